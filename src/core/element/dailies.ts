import type { ReactiveController, TemplateResult } from 'lit';
import { addDays } from '../dailies/dates.js';
import type { Day } from '../dailies/days.js';
import { Diary } from '../dailies/diary.js';
import { EVERY_DAY, type Schedule } from '../dailies/schedule.js';
import { linkOf, streakOf } from '../dailies/streak.js';
import { minuteOf, today } from '../dailies/today.js';
import type { GameTypes } from '../engine/game.js';
import { bestsOf, type GameResults } from '../engine/results.js';
import { writeDate } from '../i18n/dates.js';
import { learnLateStrings } from '../i18n/late-strings.js';
import { Slot } from '../storage/slot.js';
import type { Action } from '../ui/controls.js';
import { Calendar } from '../ui/dailies/calendar.js';
import { renderStreak, sharedLines } from '../ui/dailies/streak.js';
import { dailyStyles } from '../ui/dailies/styles.js';
import type { Dialog, DialogContext, Dialogs } from '../ui/dialogs.js';
import type { DialogViews } from '../ui/dialogs/views.js';

/** An earlier day's puzzle that was left less long ago than this is reopened, and not only offered. */
const SITTING_MINUTES = 60;
/** A timer may run a little ahead of the date. */
const LATE_MS = 500;

/** Takes a daily from day to day, and shows its calendar and its streak. Only a daily loads it. */
export class Dailies implements ReactiveController {
  readonly context: DialogContext;
  readonly dialogs: Dialogs;
  /** There is one while a day is open, or has failed to open. */
  diary?: Diary<GameTypes>;
  /** The date on which the open day was chosen. */
  #chosenOn = '';
  #toldOf?: string;
  #attachedTo: unknown;
  #midnight?: ReturnType<typeof setTimeout>;
  #calendar?: { readonly opened: Dialogs['opened']; readonly calendar: Calendar };

  constructor(dialogs: Dialogs) {
    this.context = dialogs.context;
    this.dialogs = dialogs;
    learnLateStrings();
    this.context.sheets.add(dailyStyles);
    this.context.host.addController(this);
  }

  /** A game that is in view at midnight learns of it by the one timer that it keeps at rest. */
  hostUpdated(): void {
    const isWatched = this.isAttached && this.context.presence.visible;
    if (!isWatched) return this.hostDisconnected();
    const wait = (): number => new Date(`${addDays(today(), 1)}T00:00`).getTime() - new Date().getTime();
    this.#midnight ??= setTimeout(this.#onMidnight, wait() + LATE_MS);
  }

  hostDisconnected(): void {
    clearTimeout(this.#midnight);
    this.#midnight = undefined;
  }

  /** A win that is on show is not snatched away: its dialog comes to offer the new day. */
  readonly #onMidnight = (): void => {
    this.#midnight = undefined;
    this.context.host.requestUpdate();
    if (this.isAttached && !this.dialogs.current) this.shown();
  };

  /** The diary is of what the loader has open now. */
  get isAttached(): boolean {
    const { loader, engine } = this.context;
    return this.diary !== undefined && this.#attachedTo === (loader.progress ?? engine.error);
  }

  get schedule(): Schedule {
    return this.context.loader.schedule ?? EVERY_DAY;
  }

  /** The day that is open. */
  get date(): string {
    return this.context.loader.address!.seed;
  }

  /** The day whose puzzle is the one to play now. */
  get newest(): string {
    return this.schedule.latest(today()) ?? this.date;
  }

  get results(): Partial<GameResults> {
    const { days, note } = this.diary!;
    const solved = [...days.values()].flatMap((day) =>
      day.best ? { date: day.date, ...bestsOf(day.best), inStreak: linkOf(day) > 0 } : [],
    );
    // The day may have been solved on a puzzle that the owner has since replaced.
    return {
      days: solved.sort((a, b) => (a.date < b.date ? -1 : 1)),
      streak: streakOf(days, this.schedule, new Date()),
      ...(note?.win && this.context.loader.date && { complete: true }),
    };
  }

  /** Follows the loader to whatever it now has open. */
  attach(): void {
    const { game, engine, loader, host } = this.context;
    const { progress, address } = loader;
    const failed = loader.schedule && engine.error;
    const [schedule, open] = [this.schedule, address?.daily && (progress ?? failed)];
    const source = {
      progress,
      schedule,
      get slot(): Slot {
        return progress?.slot ?? new Slot(loader.storeFor(address!), address!, undefined);
      },
    };
    this.diary = open ? new Diary(game, source, () => new Date()) : undefined;
    this.#attachedTo = open;
    this.#chosenOn = today();
    // The player's own network is no fault of the publisher's.
    if (failed && failed.code !== 'network') this.diary!.excuse();
    host.requestUpdate();
  }

  /** A day has opened, or failed to. If the player left another unfinished, `returning` reopens that or offers it. */
  opened(returning: boolean): void {
    if (!this.isAttached) this.attach();
    const { loader, words, engine } = this.context;
    if (!engine.error) this.diary?.tidy();
    const left = returning && this.#left;
    if (!left) return;
    if (minuteOf() - left.at < SITTING_MINUTES) return loader.load(left.date, true);
    // A failure has its own way to the calendar.
    if (engine.error) return;
    const actions = [
      { label: this.#newestLabel, run: (): void => this.#settle() },
      { ...this.#finish(left), primary: true },
    ];
    this.dialogs.open(() => ({ title: words('name'), body: words('unfinishedNote'), actions }));
  }

  /** The player is looking again, and the date may have changed. */
  shown(): void {
    const { loader, words, engine } = this.context;
    // A file that was missing may have come.
    if (engine.error && this.date === this.newest) return loader.load(undefined, true);
    if (this.#chosenOn === today()) return;
    const isBusy = this.diary!.isBusy;
    // A series may have gained an issue that its index did not yet list.
    if (!isBusy && (this.toNewest || loader.schedule)) return loader.load(undefined, true);
    if (this.newest > this.date && this.#toldOf !== this.newest) this.dialogs.toast(words('newDay'));
    this.#toldOf = this.newest;
  }

  async open(date: string): Promise<void> {
    const { loader } = this.context;
    loader.load(date, true);
    await loader.loading;
    this.#settle();
  }

  /** The way from another day to the newest. */
  get toNewest(): Action | null {
    const { newest } = this;
    return newest === this.date ? null : { label: this.#newestLabel, run: () => this.open(newest) };
  }

  /** The ways to the newest day, and back to the last that was left unfinished. */
  get shortcuts(): (Action | null)[] {
    const left = this.#recent.find(
      ({ date, unfinished }) => unfinished && date !== this.date && date !== this.newest,
    );
    return [this.toNewest, left ? this.#finish(left) : null];
  }

  get toCalendar(): Action {
    const run = (): void => this.dialogs.open((views) => this.calendar(views));
    return { label: this.context.words('calendar'), part: 'calendar', run };
  }

  /** Each time that it is opened, it starts at the day on screen. */
  calendar(views: DialogViews): Dialog {
    const { opened } = this.dialogs;
    if (this.#calendar?.opened !== opened) this.#calendar = { opened, calendar: new Calendar(this) };
    return views.extended(this.#calendar.calendar.dialog(views), true);
  }

  /** A day's only puzzle goes by its date. One of several levels has the date too, unless that is today and goes without saying. */
  headingFor(level: string, saysToday = false): string {
    const { loader, words } = this.context;
    const date = words('daily', { date: this.nameOf(this.date) });
    return loader.date
      ? date
      : saysToday || this.date !== today()
        ? words('datedLevel', { date, level })
        : level;
  }

  /** A date as a heading has it. */
  nameOf(date: string): string {
    const year = date.slice(0, 4) === today().slice(0, 4) ? undefined : 'numeric';
    return writeDate(date, this.context.words.wording.edition.tag, { day: 'numeric', month: 'short', year });
  }

  renderStreak(): TemplateResult {
    return renderStreak(this);
  }

  sharedLines(): string[] {
    return sharedLines(this);
  }

  get #newestLabel(): string {
    return this.context.words(this.newest === today() ? 'today' : 'newest');
  }

  #finish({ date }: Day): Action {
    return {
      label: this.context.words('finishDay', { date: this.nameOf(date) }),
      run: () => this.open(date),
    };
  }

  /** The days that may be played and have been, with the one last worked on first. */
  get #recent(): Day[] {
    const [days, now] = [[...(this.diary?.days.values() ?? [])], today()];
    return days
      .filter(({ date, at, played }) => (at || played) && date <= now && this.schedule.latest(date) === date)
      .sort((a, b) => b.at - a.at || (a.date < b.date ? 1 : -1));
  }

  /** The day last worked on, if it is another and unfinished. */
  get #left(): Day | undefined {
    const [last] = this.#recent;
    return last?.unfinished && last.date !== this.date ? last : undefined;
  }

  /** Stores the day on screen as the one last played, so that a reload neither leaves it nor asks again. */
  #settle(): void {
    const { loader, engine } = this.context;
    if (!engine.round || !(this.#left || engine.round.begun)) return;
    loader.progress!.put(engine.round, true);
    loader.progress!.push();
  }
}
