import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { action, control, type Action } from '../controls.js';
import type { Dialog, DialogContext, Dialogs } from '../dialogs.js';
import type { Ending } from '../ending.js';
import type { GameTypes } from '../../engine/game.js';
import { dayOffer } from './days.js';
import { levelPicker } from './picker.js';
import { RepeatGuard } from './repeat-guard.js';
import { share } from './share.js';
import { dialogStyles } from './styles.js';
import { winDialog } from './win.js';

/** A toast of more characters than this stays twice as long. */
const SHORT_TOAST = 36;
const CLOSE_ICON = 'M6.5 6.5l11 11M17.5 6.5l-11 11';

/** Draws the dialogs and the toast, and makes the dialogs that every game has. */
export class DialogViews {
  readonly #dialogs: Dialogs;
  readonly #context: DialogContext;
  readonly #ending: Ending<GameTypes>;

  constructor(dialogs: Dialogs, context: DialogContext, ending: Ending<GameTypes>) {
    this.#ending = ending;
    this.#dialogs = dialogs;
    this.#context = context;
    context.sheets.add(dialogStyles);
    new RepeatGuard(context.host);
  }

  win(): Dialog | null {
    const win = this.#context.win();
    const { host, engine, words, levelName } = this.#context;
    const share = (): unknown => {
      const round = engine.require();
      return this.share(
        this.#ending.shareText({ host, round, words, title: levelName(round.level) }),
        host.ownerDocument.URL,
      );
    };
    return win && winDialog(this.#context, win, share);
  }

  celebrate(): boolean {
    const { complete } = this.#context.engine;
    if (complete) this.#ending.finale(this.#context);
    return complete;
  }

  picker(): Dialog {
    return levelPicker(this.#context, this.#dialogs);
  }

  offer(day: string): Dialog {
    return dayOffer(this.#context, day);
  }

  /** Asks before something is lost. */
  confirm(label: string, note: string, run: () => void): Dialog {
    const cancel = { label: this.#context.words('cancel'), primary: true, run: (): void => {} };
    return { title: label, body: note, actions: [cancel, { label, run }] };
  }

  share(text: string, address: string | null): Promise<void> {
    return share(text, address, this.#context.words, this.#dialogs);
  }

  render(): TemplateResult {
    const { current, opened, toasted } = this.#dialogs;
    // The toast's animation ends it, so it needs no timer.
    const toast = html`<div
      class="toast ${toasted && toasted.text.length > SHORT_TOAST ? 'long' : ''}"
      aria-hidden="true"
      .textContent=${toasted?.text}
      @animationend=${this.#endToast}
    ></div>`;
    return html`${current && keyed(opened, this.#renderDialog(current))}${toasted && keyed(toasted, toast)}`;
  }

  #renderDialog({ title, body, actions }: Dialog): TemplateResult {
    const { opened } = this.#dialogs;
    const close = (): void => this.#dialogs.close();
    const closing = (given: Action): TemplateResult =>
      action({
        ...given,
        run: () => {
          if (!given.stays) close();
          given.run();
        },
      });
    return html`${opened ? html`<div class="scrim" @click=${close}></div>` : nothing}
      <div
        class="dialog ${opened ? '' : 'win'}"
        part="dialog"
        role="dialog"
        aria-labelledby="dialog-title"
        aria-describedby=${typeof body === 'string' || !opened ? 'dialog-body' : nothing}
      >
        <div id="dialog-title" class="title">${title}</div>
        <div id="dialog-body" class="body">${body}</div>
        <div class="actions">${actions.map(closing)}</div>
        ${control({ label: this.#context.words('close'), icon: CLOSE_ICON, run: close })}
      </div>`;
  }

  readonly #endToast = (): void => {
    this.#dialogs.toasted = null;
    this.#context.host.requestUpdate();
  };
}
