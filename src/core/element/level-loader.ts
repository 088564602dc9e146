import type { ReactiveController, ReactiveElement } from 'lit';
import type { Schedule } from '../dailies/schedule.js';
import { minuteOf, today } from '../dailies/today.js';
import type { Engine } from '../engine/engine.js';
import type { Game, GameTypes } from '../engine/game.js';
import type { Levels, Recipe } from '../engine/levels.js';
import { messageOf, PuzzleError } from '../errors.js';
import { nextTask } from '../next-task.js';
import { digest, puzzleName, type Address } from '../storage/keys.js';
import type { migrating } from '../storage/migration.js';
import { ProgressStore } from '../storage/progress-store.js';
import { CLEARED } from '../storage/slot.js';
import { KEY_PREFIX, type Store } from '../storage/store.js';
import type { Dialogs } from '../ui/dialogs.js';
import { addressOf } from './address.js';
import { browserStore } from './browser-store.js';
import type { CommonSettings } from './common-settings.js';
import type { Dailies } from './dailies.js';
import { windowOf } from './page.js';
import { puzzleContents, watchSettings } from './settings.js';

/** The settings from which levels are opened. */
export interface Request extends Recipe {
  /** The level to start on. */
  readonly level: number;
  /** For a publisher's series: makes the game a daily of these dates, and gives the one to open, if there is any yet. */
  follow(schedule: Schedule): string | undefined;
}

export interface LoaderOptions<T extends GameTypes> {
  readonly game: Game<T>;
  readonly engine: Engine<T>;
  openLevels(request: Request, signal: AbortSignal): Levels<T> | Promise<Levels<T>>;
  variantAt(address: Address): string | undefined;
  /** Settles when the page's language has come. */
  worded(): Promise<void> | undefined;
  /** Words an error's message for the player. */
  explain(message: string): string;
  dialogs(): Dialogs;
}

/** No game has opened yet, so the code that does so has still to be compiled. */
let cold = true;

/** The first opening is slow, and so shares no task with running the script or with reading a puzzle. */
async function afterTask(work: unknown): Promise<void> {
  await work;
  await nextTask();
  cold = false;
}

/** Gives the engine the levels that the settings ask for, and the progress that belongs to this page. */
export class LevelLoader<T extends GameTypes> implements ReactiveController {
  readonly #host: ReactiveElement & CommonSettings;
  readonly #options: LoaderOptions<T>;
  #start!: (loading: Promise<void>) => void;
  /** Settles when what is being opened is open or has failed. */
  loading: Promise<void> | null = new Promise((resolve) => (this.#start = resolve));
  /** Of a series, the dates that have an issue. */
  schedule?: Schedule;
  /** The settings last acted on; `null` before the start, and after a load that removal cut short. */
  #asked: { address: Address; storage: string; puzzle: unknown[] } | null = null;
  progress: ProgressStore<T> | null = null;
  #request?: AbortController;
  #connection?: AbortController;
  #migrating?: typeof migrating;
  #dailies?: Dailies;
  readonly #memory = new Map<string, string | null>();
  /** The keys that the game on screen has been carried from, which hold only its own past. */
  #left: string[] = [];

  constructor(host: ReactiveElement & CommonSettings, options: LoaderOptions<T>) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
    watchSettings(host, () => this.update());
  }

  get address(): Address | undefined {
    return this.#asked?.address;
  }

  /** What looks after the days of a daily that is open, or of a series whose issue has failed. */
  get dailies(): Dailies | undefined {
    return this.#dailies?.isAttached ? this.#dailies : undefined;
  }

  /** The date, as YYYY-MM-DD, of a daily that is one puzzle, and so goes by it. */
  get date(): string | undefined {
    const { address, progress } = this;
    return address?.daily && (progress ? progress.lastLevel <= address.level : this.dailies)
      ? address.seed
      : undefined;
  }

  hostConnected(): void {
    const { signal } = (this.#connection = new AbortController());
    const host = this.#host;
    const listen = <Kind extends Event>(types: string, listener: (event: Kind) => void): void => {
      for (const type of types.split(' '))
        windowOf(host).addEventListener(type, listener as EventListener, { signal, capture: true });
    };
    listen('visibilitychange pageshow', () => host.ownerDocument.hidden || this.shown());
    listen('popstate hashchange', () => this.update(true));
    listen('storage', ({ key, newValue }: StorageEvent) => {
      if (key !== this.progress?.slot.key) return;
      if (newValue === CLEARED) this.#options.engine.clear(true);
      else if (!host.ownerDocument.hidden) this.#options.engine.refresh();
    });

    if (!this.#asked) this.#start((this.loading = this.#begin(signal)));
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    // An element that is only being moved is back by then.
    queueMicrotask(() => {
      if (this.#host.isConnected || !this.loading || this.progress) return;
      this.#request?.abort();
      this.#asked = this.loading = null;
    });
  }

  /** The player is looking again: other tabs may have played on, and the day may have changed. */
  shown(): void {
    this.#options.engine.refresh(true);
    this.dailies?.shown();
  }

  /**
   * Follows the settings and the page's address. Where only the address has changed, the game on screen carries on
   * under it, unless progress is waiting there or the visitor has `navigated` to it.
   */
  update(navigated?: boolean): void {
    const { game, engine } = this.#options;
    const [before, progress] = [this.#asked, this.progress];
    if (!before) return;
    const was = before.address;
    // Midnight alone changes nothing: a daily is not snatched away.
    const asked = this.#ask(was.daily ? was.seed : today());
    const { address, storage, puzzle } = asked;
    const differ = (...names: (keyof Address)[]): boolean =>
      names.some((name) => address[name] !== was[name]);
    const moved = differ('owner', 'lastLevel') || storage !== before.storage;
    const sameLevels =
      !differ('seed', 'daily', 'gridSize', 'single', 'variant') &&
      puzzle.length === before.puzzle.length &&
      puzzle.every((content, index) => content === before.puzzle[index]);
    if (sameLevels && !moved && !differ('level')) return;
    if (!sameLevels || !progress) return this.load();

    this.#asked = asked;
    const { level } = engine.require();
    // An app binds `level` to the level being played.
    if (!moved && level === address.level) return progress.alias(level);

    const store = this.storeFor(address);
    const there = new ProgressStore(game, progress.levels, store, address, minuteOf);
    const waiting = there.slot.read().length > 0 && !this.#left.includes(there.slot.key);
    if (moved && (waiting || (navigated && differ('owner')))) return this.#open(there);

    this.#left.push(progress.slot.key);
    progress.moveTo(store, address);
    this.#dailies?.attach();
    // The last level may have held the game back from its starting one.
    const restarts = differ('level') || (level === was.lastLevel && level < was.level);
    engine.direct(restarts ? (progress.firstLevel = address.level) : level);
  }

  /** Opens the levels anew; for a daily, those of this day. A `patient` load lets built-in levels take a while. */
  load(day?: string, patient?: boolean): void {
    const { game, engine, openLevels, explain, dialogs } = this.#options;
    this.#request?.abort();
    const { signal } = (this.#request = new AbortController());
    this.schedule = undefined;
    let { address } = (this.#asked = this.#ask(day ?? today()));
    this.progress = this.loading = null;
    engine.close();

    const fetchDailies = (): unknown =>
      address.daily &&
      !this.#dailies &&
      import('./dailies.js').then(
        ({ Dailies }) => (this.#dailies ??= new Dailies(dialogs())),
        () => {},
      );
    const follow = (schedule: Schedule): string | undefined => {
      const date = schedule.latest(day ?? today());
      if (date && !signal.aborted) {
        this.schedule = schedule;
        ({ address } = this.#asked = this.#ask(date));
        fetchDailies();
      }
      return date;
    };
    // Each stage follows the last at once where it can, so that a setting takes effect as it is assigned.
    const then = <Value>(value: Value | Promise<Value>, next: (value: Value) => unknown): unknown =>
      value instanceof Promise ? value.then((each) => signal.aborted || next(each)) : next(value);
    const fail = (thrown: unknown): unknown =>
      signal.aborted ||
      then(this.schedule && fetchDailies(), () => {
        this.progress = null;
        const code = thrown instanceof PuzzleError ? thrown.code : 'unexpected';
        const [{ level }, own] = [address, this.#asked!.puzzle.join()];
        const puzzle = puzzleName(address, own && digest(own), level, 1);
        engine.close(Object.freeze({ code, message: explain(messageOf(thrown)) }), { level, puzzle });
        this.#dailies?.opened(!day);
      });
    try {
      fetchDailies();
      const opening = openLevels({ ...address, follow }, signal);
      const pending = then(opening, (levels) => {
        const progress = new ProgressStore(game, levels, this.storeFor(address), address, minuteOf);
        const waits = patient || levels !== opening;
        const prepared = waits ? progress.prepare(signal) : undefined;
        return then(patient && cold ? afterTask(prepared) : prepared, () =>
          // A listener for `game-start` is to find the streak.
          then(waits && fetchDailies(), () => {
            this.#open(progress);
            return then(fetchDailies(), () => this.#dailies?.opened(!day));
          }),
        );
      });
      if (pending instanceof Promise)
        this.loading = pending.catch(fail).then(() => void (signal.aborted || (this.loading = null)));
    } catch (thrown) {
      fail(thrown);
    }
  }

  async #begin(connection: AbortSignal): Promise<void> {
    const host = this.#host;
    const document = host.ownerDocument;
    // lit has yet to apply early properties, and the rest of the page may yet set a puzzle or add a listener.
    await host.updateComplete;
    if (document.readyState === 'loading')
      await new Promise((resolve) => document.addEventListener('readystatechange', resolve, { once: true }));
    while (this.#options.worded()) await this.#options.worded();
    const isOld = (key: string): boolean => key.startsWith(KEY_PREFIX) && key.endsWith(']');
    if ([...browserStore('local').keys(), ...browserStore('session').keys()].some(isOld))
      this.#migrating ??= (await import('../storage/migration.js').catch(() => null))?.migrating;
    if (!connection.aborted) this.load(undefined, true);
  }

  storeFor(address: Address): Store {
    const { storage, ownerDocument } = this.#host;
    const store = browserStore(storage, (address.daily || address.variant !== undefined) && this.#memory);
    return (
      this.#migrating?.(store, this.#options.game, address, new URL(ownerDocument.URL).pathname) ?? store
    );
  }

  #ask(day: string): { address: Address; storage: CommonSettings['storage']; puzzle: unknown[] } {
    const host = this.#host;
    const address = addressOf(host, this.#options.game, day, this.schedule?.name);
    return {
      address: { ...address, variant: this.#options.variantAt(address) },
      storage: host.storage,
      puzzle: puzzleContents(host),
    };
  }

  #open(progress: ProgressStore<T>): void {
    this.progress = progress;
    this.#left = [];
    this.#options.engine.open(progress);
    this.#dailies?.attach();
  }
}
