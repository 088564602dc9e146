import { html, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { renderSpoken } from '../i18n/english.js';

/** Tells a screen reader what has happened. */
export class Announcer implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #language: () => unknown;
  #saidIn: unknown;
  #news: string[] = [];
  #said = '';
  #count = 0;

  /** `language` gives what the text is now in. */
  constructor(host: ReactiveElement, language: () => unknown) {
    this.#language = language;
    this.#host = host;
    host.addController(this);
  }

  /** Texts from one action are read out together. */
  say(text: string): void {
    this.#news.push(text);
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    if (this.#saidIn !== this.#language()) this.#said = '';
    this.#saidIn = this.#language();
    if (this.#news.length === 0) return;
    this.#said = this.#news.join(' ');
    this.#news = [];
    this.#count++;
  }

  /** Each announcement is a new node, so that the same words twice are heard twice. */
  render(): TemplateResult {
    return html`<div class="unseen" role="status" aria-live="polite">
      ${keyed(this.#count, html`<span>${renderSpoken(this.#said)}</span>`)}
    </div>`;
  }
}
