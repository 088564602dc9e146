import type { ReactiveController, ReactiveElement } from 'lit';
import type { Engine } from '../engine/engine.js';
import type { Game, GameTypes } from '../engine/game.js';
import type { Levels, Recipe } from '../engine/levels.js';
import { messageOf, PuzzleError } from '../errors.js';
import { localDate, reviewDays, type Day } from '../storage/dailies.js';
import type { Address } from '../storage/keys.js';
import { ProgressStore } from '../storage/progress-store.js';
import { CLEARED } from '../storage/slot.js';
import { addressOf } from './address.js';
import { browserStore } from './browser-store.js';
import type { CommonSettings } from './common-settings.js';
import { windowOf } from './page.js';
import { puzzleContents, watchSettings } from './settings.js';

/** An earlier day's puzzle that was left less long ago than this is reopened, and not only offered. */
const SITTING_MINUTES = 60;

const minute = (): number => Math.floor(new Date().getTime() / 60_000);
export const today = (): string => localDate(new Date());

export interface LoaderOptions<T extends GameTypes> {
  readonly game: Game<T>;
  readonly engine: Engine<T>;
  openLevels(recipe: Recipe, signal: AbortSignal): Levels<T> | Promise<Levels<T>>;
  /** Words an error's message for the player. */
  explain(message: string): string;
  /** Today's puzzle is open, and the player left this day's unfinished. */
  offer(day: string): void;
  /** The day has changed under an unfinished puzzle. */
  overtaken(): void;
}

/** Gives the engine the levels that the settings ask for, and the progress that belongs to this page. */
export class LevelLoader<T extends GameTypes> implements ReactiveController {
  readonly #host: ReactiveElement & CommonSettings;
  readonly #options: LoaderOptions<T>;
  #start!: () => void;
  /** Settles when what is being opened is open or has failed. */
  loading: Promise<void> | null = new Promise((resolve) => (this.#start = resolve));
  /** Of a daily, the days worked on. */
  #days: readonly Day[] = [];
  /** The settings last acted on; `null` before the start, and after a load that removal cut short. */
  #asked: { address: Address; storage: string; puzzle: unknown[] } | null = null;
  #progress: ProgressStore<T> | null = null;
  #request?: AbortController;
  #connection?: AbortController;
  #toldOf = '';

  constructor(host: ReactiveElement & CommonSettings, options: LoaderOptions<T>) {
    this.#host = host;
    this.#options = options;
    host.addController(this);
    watchSettings(host, () => this.update());
  }

  /** The date, as YYYY-MM-DD, of a daily. */
  get day(): string | null {
    return this.#progress?.slot.day || null;
  }

  /** The other days that may be played: today, and those left unfinished. */
  get otherDays(): string[] {
    const days = this.#days.filter(({ unfinished }) => unfinished).map(({ day }) => day);
    return [...new Set([today(), ...days])].filter((day) => this.day && day !== this.day);
  }

  /** The game is one puzzle a day. */
  get single(): boolean {
    return this.#asked?.address.single ?? false;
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
      if (key !== this.#progress?.slot.key) return;
      if (newValue === CLEARED) this.#options.engine.clear(true);
      else if (!host.ownerDocument.hidden) this.#options.engine.refresh();
    });

    // The rest of the page may yet set a puzzle or add a listener, and lit has yet to apply early properties.
    const start = (): void => {
      if (this.#asked || signal.aborted) return;
      if (host.ownerDocument.readyState === 'loading')
        return host.ownerDocument.addEventListener('readystatechange', start, { once: true });
      this.load(undefined, true);
      this.#start();
    };
    void host.updateComplete.then(start);
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    // An element that is only being moved is back by then.
    queueMicrotask(() => {
      if (this.#host.isConnected || !this.#asked || !this.loading) return;
      this.#request!.abort();
      this.#asked = this.loading = null;
    });
  }

  /** The player is looking again: other tabs may have played on, and the day may have changed. */
  shown(): void {
    const { engine, overtaken } = this.#options;
    engine.refresh(true);
    const { day } = this;
    if (!day || day === today()) return;
    const { unfinished, firstLevel } = this.#progress!;
    if (!unfinished.some(({ level }) => level >= firstLevel)) this.load(undefined, true);
    else if (this.#toldOf !== (this.#toldOf = today())) overtaken();
  }

  /**
   * Follows the settings and the page's address. Where only the address has changed, the game on screen carries on
   * under it, unless progress is waiting there or the visitor has `navigated` to it.
   */
  update(navigated?: boolean): void {
    const { game, engine } = this.#options;
    const [before, progress] = [this.#asked, this.#progress];
    if (!before) return;
    const was = before.address;
    // Midnight alone changes nothing: a daily is not snatched away.
    const asked = this.#ask(was.daily ? was.seed : today());
    const { address, storage, puzzle } = asked;
    const differ = (...names: (keyof Address)[]): boolean =>
      names.some((name) => address[name] !== was[name]);
    const moved = differ('owner', 'lastLevel') || storage !== before.storage;
    const sameLevels =
      !differ('seed', 'daily', 'gridSize') &&
      puzzle.length === before.puzzle.length &&
      puzzle.every((content, index) => content === before.puzzle[index]);
    if (sameLevels && !moved && !differ('level', 'single')) return;
    if (!sameLevels || !progress) return this.load();

    this.#asked = asked;
    const store = browserStore(storage);
    const { level } = engine.require();
    if (moved) {
      const there = new ProgressStore(game, progress.levels, store, address, minute);
      if ((navigated && differ('owner')) || there.slot.read().length > 0) return this.#open(there);
      // The last level may have held the game back from its starting one.
      const heldBack = level === was.lastLevel && level < was.level;
      progress.moveTo(store, address);
      engine.direct(heldBack ? address.level : level);
    } else if (level === address.level && !differ('single')) {
      // An app binds `level` to the level being played.
      progress.slot.alias(level);
      progress.amend(level);
    } else {
      engine.settle();
      progress.moveTo(store, address);
      engine.direct((progress.firstLevel = address.level));
    }
  }

  /** Opens the levels anew; for a daily, those of this day. A `patient` load lets built-in levels take a while. */
  load(day?: string, patient?: boolean): void {
    const { game, engine, openLevels, explain, offer } = this.#options;
    this.#request?.abort();
    const { signal } = (this.#request = new AbortController());
    const { address, storage } = (this.#asked = this.#ask(day ?? today()));
    this.#progress = this.loading = null;
    engine.close();

    const fail = (thrown: unknown): void => {
      if (signal.aborted) return;
      this.#progress = this.loading = null;
      const code = thrown instanceof PuzzleError ? thrown.code : 'unexpected';
      engine.close(Object.freeze({ code, message: explain(messageOf(thrown)) }), address.level);
    };
    const succeed = (levels: Levels<T>, slow?: boolean): Promise<void> | void => {
      if (signal.aborted) return;
      const progress = new ProgressStore(game, levels, browserStore(storage), address, minute);
      const [last] = (this.#days = address.daily ? reviewDays(game, progress.slot) : []);
      const left = !day && last?.unfinished && last.day !== address.seed ? last : null;
      if (left && minute() - left.at < SITTING_MINUTES) return this.load(left.day, patient);
      const open = (): void => {
        if (signal.aborted) return;
        this.loading = null;
        this.#open(progress);
        levels.work?.tidy?.(progress.slot.store);
        if (left) offer(left.day);
      };
      return slow && levels.prepare ? progress.prepare(signal).then(open) : open();
    };
    try {
      const levels = openLevels(address, signal);
      const pending =
        levels instanceof Promise ? levels.then((each) => succeed(each, true)) : succeed(levels, patient);
      if (pending) this.loading = pending.catch(fail);
    } catch (thrown) {
      fail(thrown);
    }
  }

  #ask(day: string): { address: Address; storage: CommonSettings['storage']; puzzle: unknown[] } {
    const host = this.#host;
    return {
      address: addressOf(host, this.#options.game, day),
      storage: host.storage,
      puzzle: puzzleContents(host),
    };
  }

  #open(progress: ProgressStore<T>): void {
    this.#progress = progress;
    this.#options.engine.open(progress);
  }
}
