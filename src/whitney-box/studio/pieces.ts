import { html, nothing } from 'lit';
import { windowOf } from '../../core/element/page.js';
import { clockTime } from '../../core/i18n/time.js';
import { complain } from '../../core/ui/complaint.js';
import { action, type Action } from '../../core/ui/controls.js';
import { ownersAddress } from '../../core/ui/dialogs/share-address.js';
import { copyable } from '../../core/ui/dialogs/share.js';
import type { Wiring } from '../wiring.js';
import { linkTo } from './address.js';
import { lengthMs, type Composition } from './composition.js';
import { renderDisc } from './disc.js';
import { saveAs, type FileKind } from './files.js';
import { readComposition } from './text.js';

/** The dialog of a recording, the player's own or a friend's, in which it is played, saved and shared. */
export class Pieces {
  readonly #wiring: Wiring;
  readonly #play: (text: string) => void;
  /** It is shown in place of the piece's note, as a button that grew would move the others under the finger. */
  #saving: { readonly percent: number } | null = null;

  constructor(wiring: Wiring, play: (text: string) => void) {
    this.#wiring = wiring;
    this.#play = play;
  }

  /** `choice` is between this recording and an earlier one. */
  show(text: string, title: 'recordingTitle' | 'giftTitle', choice: readonly Action[] = []): void {
    const { dialogs, words } = this.#wiring;
    let composition: Composition;
    try {
      composition = readComposition(text);
    } catch (thrown) {
      return complain(this.#wiring.dialogs, thrown);
    }
    const { instrument, tuning } = composition.passages[0]!.voicing;
    const time = clockTime(lengthMs(composition));
    const disc = renderDisc(composition);
    const closing = (given: Action): Action => ({ ...given, run: () => (dialogs.close(), given.run()) });
    const saver = (kind: FileKind): Action => ({
      label: words(kind),
      run: () => void this.#save(kind, composition),
    });
    // The buttons come before the code, so they are in the body.
    const buttons = (): Action[] => [
      closing({ label: words('play'), primary: true, run: () => this.#play(text) }),
      saver('wav'),
      saver('midi'),
      { label: words('share'), run: () => this.#share(text) },
    ];
    const question = (): unknown =>
      html`<p>${words('draftNote')}</p>
        <div class="actions either">${choice.map(closing).map(action)}</div>`;
    dialogs.open(() => ({
      title: words(title, { time }),
      body: html`<div class="piece ${choice.length > 0 ? 'draft' : ''}">
        ${disc}
        <div>
          <p class="about">
            ${this.#saving ? words('saving', this.#saving) : words(title === 'giftTitle' ? 'giftNote' : 'pieceNote', { time, instrument: words(instrument), tuning: words(tuning) })}
          </p>
          <div class="actions">${buttons().map(action)}</div>
          ${choice.length > 0 ? question() : nothing}
          <details>
            <summary>${words('showCode')}</summary>
            ${copyable(words('shareString'), text)}
          </details>
        </div>
      </div>`,
      actions: [],
    }));
  }

  #share(text: string): void {
    const { host, dialogs, words } = this.#wiring;
    // The page round a frame would not pass the recording on.
    const { parent, window } = windowOf(host);
    const link = linkTo(text, (parent === window && ownersAddress(host)?.href) || host.ownerDocument.URL);
    void dialogs.views!.share(link ? words('sharedRecording') : text, link);
  }

  async #save(kind: FileKind, composition: Composition): Promise<void> {
    if (this.#saving) return;
    const { host, announcer, words } = this.#wiring;
    const show = (share: number): void => {
      this.#saving = { percent: Math.floor(100 * share) };
      host.requestUpdate();
    };
    show(0);
    announcer.say(words('saving', { percent: 0 }));
    await saveAs(kind, composition, host.ownerDocument, show).catch((thrown) =>
      complain(this.#wiring.dialogs, thrown),
    );
    this.#saving = null;
    host.requestUpdate();
  }
}
