import type { CSSResult, LitElement, ReactiveController } from 'lit';
import { windowOf } from '../element/page.js';

/** An element's style sheets. Each belongs to the document that made it, and is dropped when the element moves to another. */
export class Sheets implements ReactiveController {
  readonly #host: LitElement;
  #later: CSSResult[] = [];

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  /** Adds styles that have loaded late. A game's own still win over them. */
  add(style: CSSResult): void {
    this.#later.unshift(style);
    this.#adopt([style]);
  }

  hostConnected(): void {
    const { shadowRoot, constructor } = this.#host;
    if (shadowRoot!.adoptedStyleSheets.length === 0)
      this.#adopt([...this.#later, ...((constructor as typeof LitElement).elementStyles as CSSResult[])]);
  }

  #adopt(styles: readonly CSSResult[]): void {
    const root = this.#host.shadowRoot!;
    const sheets = styles.map(({ cssText }) => {
      const sheet = new (windowOf(this.#host).CSSStyleSheet)();
      sheet.replaceSync(cssText);
      return sheet;
    });
    root.adoptedStyleSheets = [...sheets, ...root.adoptedStyleSheets];
  }
}
