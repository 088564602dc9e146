import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Words } from '../i18n/strings.js';
import { action, control, type Action } from './controls.js';
import { ICONS } from './icons.js';

export interface Dialog {
  readonly title: string;
  readonly body?: TemplateResult | string;
  /** Each closes the dialog before it runs, unless it `stays`. */
  readonly actions: readonly Action[];
}

/** Which dialog is open. One shows at a time, inside the element; the page around it stays usable. */
export class Dialogs {
  readonly #host: ReactiveElement;
  readonly #words: Words;
  readonly #win: () => Dialog | null;
  #opened: (() => Dialog) | null = null;
  #winDismissed = false;

  /** `win` gives the win dialog while the game is won and should say so. */
  constructor(host: ReactiveElement, words: Words, win: () => Dialog | null) {
    this.#host = host;
    this.#words = words;
    this.#win = win;
  }

  get current(): Dialog | null {
    const win = this.#win();
    if (!win) this.#winDismissed = false;
    return this.#opened?.() ?? (this.#winDismissed ? null : win);
  }

  /** The player has opened a dialog, and must answer it. The win dialog leaves the buttons round it in use. */
  get blocking(): boolean {
    return this.#opened !== null;
  }

  /** The win dialog's main action, once the player has closed the dialog to look at the board. */
  get leftover(): Action | undefined {
    return this.current ? undefined : this.#win()?.actions.find(({ primary }) => primary);
  }

  open(dialog: () => Dialog): void {
    this.#opened = dialog;
    this.#host.requestUpdate();
  }

  /** Asks before something is lost. */
  confirm(label: string, note: string, run: () => void): void {
    const cancel = { label: this.#words('cancel'), primary: true, run: (): void => {} };
    this.open(() => ({ title: label, body: note, actions: [cancel, { label, run }] }));
  }

  close(): void {
    if (!this.#opened) this.#winDismissed = true;
    this.closeOpened();
  }

  /** Closes any dialog but the win dialog. */
  closeOpened(): void {
    this.#opened = null;
    this.#host.requestUpdate();
  }

  /** For when the round goes, and with it the reason for whatever was open. */
  forget(): void {
    this.#opened = null;
    this.#winDismissed = false;
  }

  render(): unknown {
    const dialog = this.current;
    if (!dialog) return nothing;
    const closing = (given: Action): TemplateResult =>
      action({
        ...given,
        run: () => {
          if (!given.stays) this.close();
          given.run();
        },
      });
    return keyed(
      this.#opened,
      html`${this.#opened ? html`<div class="scrim" @click=${(): void => this.close()}></div>` : nothing}
        <div
          class="dialog ${this.#opened ? '' : 'win'}"
          part="dialog"
          role="dialog"
          aria-labelledby="dialog-title"
          aria-describedby=${typeof dialog.body === 'string' || !this.#opened ? 'dialog-body' : nothing}
        >
          <div id="dialog-title" class="title">${dialog.title}</div>
          <div id="dialog-body" class="body">${dialog.body}</div>
          <div class="actions">${dialog.actions.map(closing)}</div>
          ${control({ label: this.#words('close'), icon: ICONS.close, run: () => this.close() })}
        </div>`,
    );
  }
}
