import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { GameTypes } from '../../engine/game.js';
import { learnLateStrings } from '../../i18n/late-strings.js';
import { action, control, type Action } from '../controls.js';
import type { Dialog, DialogContext, Dialogs } from '../dialogs.js';
import type { Ending, Journey, Telling } from '../ending.js';
import { dialogFocus } from './dialog-focus.js';
import { endingSlot, hasEnding } from './ending-slot.js';
import { levelPicker, startOver } from './picker.js';
import { RepeatGuard } from './repeat-guard.js';
import { share } from './share.js';
import { shareAddress } from './share-address.js';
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
  /** The dialog that waits for the finale: `null` for the win's, or one that a game has opened in its place. */
  #waiting?: Dialogs['opened'];

  constructor(dialogs: Dialogs, context: DialogContext, ending: Ending<GameTypes>) {
    this.#ending = ending;
    this.#dialogs = dialogs;
    this.#context = context;
    learnLateStrings();
    // The sheet that is added first wins.
    if (ending.styles) context.sheets.add(ending.styles);
    context.sheets.add(dialogStyles);
    context.focusKeeper.followDialogs = dialogFocus(context.host);
    new RepeatGuard(context.host);
  }

  win(): Dialog | null {
    const { engine, host } = this.#context;
    const figures = engine.won && !host.noDialog ? this.#ending.figures(this.#telling) : null;
    return figures && winDialog(this.#context, figures, () => this.share(this.#result()), this.#journeyEnded);
  }

  /** Plays the finale if one is due, and says whether it did. */
  celebrate(): boolean {
    const due = this.#context.engine.complete || this.#journeyEnded !== undefined;
    if (due) this.#ending.finale(this.#context);
    this.#waiting = due ? this.#dialogs.opened : undefined;
    return due;
  }

  /** What the heading leads to: a daily's calendar, or else the levels. */
  menu(): Dialog {
    const { date, dailies } = this.#context.loader;
    return date && dailies ? dailies.calendar(this) : this.extended(this.#picker(), false);
  }

  /** The level picker or the calendar, with whatever the game adds to it. */
  extended(dialog: Dialog, isCalendar: boolean): Dialog {
    return this.#ending.menu?.(dialog, isCalendar) ?? dialog;
  }

  #picker(): Dialog {
    const { dailies } = this.#context.loader;
    const actions = [
      startOver(this.#context, this.#dialogs),
      this.toEnding,
      dailies?.toCalendar,
      ...(dailies?.shortcuts ?? []),
    ];
    return levelPicker(
      this.#context,
      this.#dialogs,
      actions.flatMap((each) => each ?? []),
      this.#ending.journey?.(this.#context),
    );
  }

  /** The way back to the owner's ending, which playing again would otherwise put out of reach. */
  get toEnding(): Action | null {
    const { host, words } = this.#context;
    const run = (): void => this.#dialogs.open(() => ({ title: words('complete'), actions: [], ends: true }));
    return hasEnding(host) && !host.noDialog && host.results.complete
      ? { label: words('ending'), run }
      : null;
  }

  /** Asks before something is lost. */
  confirm(label: string, note: string, run: () => void): Dialog {
    const cancel = { label: this.#context.words('cancel'), primary: true, run: (): void => {} };
    return { title: label, body: note, actions: [cancel, { label, run }] };
  }

  /** Offers a text to be shared: with the game's address, with another, or with none. */
  share(text: string, address?: string | null): Promise<void> {
    const { host, words } = this.#context;
    const betrays = (page: URL): boolean | undefined => this.#ending.betrays?.(page, this.#telling);
    return share(text, address === undefined ? shareAddress(host, betrays) : address, words, this.#dialogs);
  }

  render(): TemplateResult {
    const { current, opened, toasted } = this.#dialogs;
    if (opened !== this.#waiting || !current) this.#waiting = undefined;
    // The toast's animation ends it, so it needs no timer.
    const toast = html`<div
      class="toast ${toasted && toasted.text.length > SHORT_TOAST ? 'long' : ''}"
      aria-hidden="true"
      .textContent=${toasted?.text}
      @animationend=${this.#endToast}
    ></div>`;
    return html`${current && keyed(opened, this.#renderDialog(current))}${toasted && keyed(toasted, toast)}`;
  }

  /** The journey that ends with this level, unless the whole game does. */
  get #journeyEnded(): Journey | undefined {
    const { engine } = this.#context;
    const journey = this.#ending.journey?.(this.#context);
    return journey?.last === engine.require().level && !engine.complete ? journey : undefined;
  }

  get #telling(): Telling<GameTypes> {
    const { host, engine, words, levelName, loader } = this.#context;
    const round = engine.require();
    const dated = loader.dailies?.headingFor(words('level', { level: round.level }), true);
    return { host, round, words, title: dated ?? levelName(round.level), dated: dated !== undefined };
  }

  /** A daily's has a picture, and owns up to the hints of attempts that were reset. */
  #result(): string {
    const { dailies } = this.#context.loader;
    const telling = this.#telling;
    if (!dailies) return this.#ending.shareText(telling);
    const hints = Math.max(telling.round.hints, dailies.diary!.note?.hints ?? 0);
    const round = { ...telling.round, hints };
    return [
      this.#ending.shareText({ ...telling, round }),
      this.#ending.picture(round),
      ...dailies.sharedLines(),
    ].join('\n');
  }

  /** A daily's streak and the owner's ending, as far as they have been earned. */
  #renderClosing(isEnd: boolean): unknown {
    const { dailies } = this.#context.loader;
    return html`${isEnd ? endingSlot() : nothing}${dailies?.diary!.note?.win ? dailies.renderStreak() : nothing}`;
  }

  #renderDialog({ title, choices, body, actions, ends }: Dialog): TemplateResult {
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
        class="dialog ${opened ? '' : 'win'} ${opened === this.#waiting ? 'last' : ''} ${ends && hasEnding(this.#context.host) ? 'ended' : ''}"
        part="dialog"
        role="dialog"
        aria-labelledby="dialog-title"
        aria-describedby=${typeof body === 'string' || !opened ? 'dialog-body' : nothing}
      >
        <div id="dialog-title" class="title">${title}</div>
        ${choices}
        <div id="dialog-body" class="body">
          ${body}${ends === undefined ? nothing : this.#renderClosing(ends)}
        </div>
        <div class="actions">${actions.map(closing)}</div>
        ${control({ label: this.#context.words('close'), icon: CLOSE_ICON, run: close })}
      </div>`;
  }

  readonly #endToast = (): void => {
    this.#dialogs.toasted = null;
    this.#context.host.requestUpdate();
  };
}
