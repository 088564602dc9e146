import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Entry, Picture } from '../../puzzles/puzzle.js';
import { nameOf } from '../board/labels.js';
import type { Wiring } from '../wiring.js';

/** Picture clues. An address is only ever an image's source, and one that fails gives way to its `alt`. */
export class Pictures {
  readonly #wiring: Wiring;
  readonly #failed = new Set<string>();

  constructor(wiring: Wiring) {
    this.#wiring = wiring;
  }

  get failures(): number {
    return this.#failed.size;
  }

  /** The picture's words: seen if it has failed, and otherwise only heard. */
  renderAlt({ picture, clue }: Entry): unknown {
    if (!picture?.alt || picture.alt === clue) return nothing;
    return html`<span class=${this.#failed.has(picture.src) ? 'alt' : 'unseen'} dir="auto"
      >${picture.alt}
    </span>`;
  }

  /** A small copy, which a tap enlarges. */
  render(entry: Entry, tabStop: boolean): unknown {
    const { picture } = entry;
    if (!picture || this.#failed.has(picture.src)) return nothing;
    const { words, dialogs } = this.#wiring;
    const title = nameOf(entry, words);
    const enlarge = (): void => {
      // From the dialog of clues, closing the picture leads back there.
      const before = dialogs.opened;
      const actions = before
        ? [{ label: words('clues'), primary: true, run: () => dialogs.open(before) }]
        : [];
      dialogs.open(() => ({
        title,
        body: html`<div class="enlarged">${this.#image(picture)}</div>`,
        actions,
      }));
    };
    return html`<button
      type="button"
      class="picture"
      tabindex=${tabStop ? 0 : -1}
      aria-label=${words('enlarge', { entry: title })}
      @click=${enlarge}
    >
      ${keyed(picture, this.#image(picture))}
    </button>`;
  }

  #image({ src, alt }: Picture): TemplateResult {
    const fail = (): void => {
      this.#failed.add(src);
      this.#wiring.game.requestUpdate();
    };
    return html`<img referrerpolicy="no-referrer" draggable="false" alt=${alt} src=${src} @error=${fail} />`;
  }
}
