import { windowOf } from '../../core/element/page.js';
import type { PuzzleError } from '../../core/errors.js';
import type { Wiring } from '../wiring.js';
import { recordingIn } from './address.js';
import type { Pieces } from './pieces.js';
import { readComposition } from './text.js';

type Box = Element & { readonly recording: string | null };

/** The boxes that offer a link. On a page of several pieces each keeps its own, and only if none is free does the first give way. */
function takersBeside(box: Box): Box[] {
  const boxes = [...(box.getRootNode() as ParentNode).querySelectorAll<Box>(box.localName)];
  const free = boxes.filter(({ recording }) => !recording);
  return free.length > 0 ? free : boxes.slice(0, 1);
}

/** The piece in a friend's link. */
export class Gift {
  readonly #wiring: Wiring;
  readonly #pieces: Pieces;
  /** The link last received, and why it cannot be played, if so. */
  #received: { readonly text: string; readonly fault: string | null } | null = null;

  constructor(wiring: Wiring, pieces: Pieces) {
    this.#wiring = wiring;
    this.#pieces = pieces;
    wiring.host.addController({
      hostUpdate: () => {
        if (this.#linked !== this.#received?.text) this.#received = null;
      },
    });
  }

  /** Its share string, while the page's address holds one that is for this box and can be played. */
  get text(): string | null {
    return this.#mine?.fault === null ? this.#mine.text : null;
  }

  get refused(): boolean {
    return Boolean(this.#mine?.fault);
  }

  /** Takes the link in the page's address. The first box that offers it comes into view, and opens it or says why not. */
  receive(): void {
    const { host, dialogs, words } = this.#wiring;
    const text = this.#linked;
    if (!text || text === this.#received?.text) return;
    let fault: string | null = null;
    try {
      readComposition(text);
    } catch (thrown) {
      fault = (thrown as PuzzleError).code;
    }
    this.#received = { text, fault };
    host.requestUpdate();
    const { parent, window, innerHeight } = windowOf(host);
    // In the iframe page, that is how an owner gives their own piece.
    if (takersBeside(host)[0] !== host || (parent !== window && host.recording === text)) return;

    const { top, bottom } = host.getBoundingClientRect();
    // A box that fills its frame must not scroll the page round it.
    if (top < 0 || bottom > innerHeight + 1) host.scrollIntoView({ block: 'center' });
    if (fault) return dialogs.toast(words(fault === 'newer-recording' ? 'newerLink' : 'damagedLink'));
    this.open();
    if (parent === window || host.ownerDocument.hasFocus()) dialogs.context.focusKeeper.claim();
  }

  open(): void {
    this.#pieces.show(this.text!, 'giftTitle');
  }

  get #linked(): string | undefined {
    return recordingIn(this.#wiring.host.ownerDocument.URL);
  }

  get #mine(): { readonly text: string; readonly fault: string | null } | null {
    const { host } = this.#wiring;
    return this.#received && takersBeside(host).includes(host) ? this.#received : null;
  }
}
