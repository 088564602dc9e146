import type { CSSResult, LitElement, ReactiveController } from 'lit';
import { windowOf } from '../element/page.js';

/** A style sheet belongs to the document that made it, and is dropped when its element moves to another. */
export class Sheets implements ReactiveController {
  readonly #host: LitElement;

  constructor(host: LitElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    const host = this.#host;
    const root = host.shadowRoot!;
    if (root.adoptedStyleSheets?.length !== 0) return;
    root.adoptedStyleSheets = (host.constructor as typeof LitElement).elementStyles.map((style) => {
      const sheet = new (windowOf(host).CSSStyleSheet)();
      sheet.replaceSync((style as CSSResult).cssText);
      return sheet;
    });
  }
}
