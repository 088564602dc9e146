import { html, nothing, type ReactiveElement } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Announcer } from './announcer.js';

/** A line that shows for a moment, and is read out. Its animation ends it, so it needs no timer. */
export class Toast {
  readonly #host: ReactiveElement;
  readonly #announcer: Announcer;
  #shown: { readonly text: string } | null = null;

  constructor(host: ReactiveElement, announcer: Announcer) {
    this.#host = host;
    this.#announcer = announcer;
  }

  show(text: string): void {
    this.#shown = { text };
    this.#announcer.say(text);
  }

  render(): unknown {
    const shown = this.#shown;
    if (!shown) return nothing;
    return keyed(
      shown,
      html`<div class="toast" aria-hidden="true" @animationend=${this.#end}>${shown.text}</div>`,
    );
  }

  readonly #end = (): void => {
    this.#shown = null;
    this.#host.requestUpdate();
  };
}
