import type { Diary } from '../dailies/diary.js';
import type { Game, GameTypes } from '../engine/game.js';
import type { Levels } from '../engine/levels.js';
import { merged, NO_RESULTS, type Results } from '../engine/results.js';
import { further, type Round } from '../engine/round.js';
import type { BelongingsStore } from './belongings.js';
import type { Address } from './keys.js';
import { attempt } from '../errors.js';
import { combined, readRecord, writeRecord, writeRound, type StoredRound } from './record.js';
import { pack, unpack } from './rounds.js';
import { Slot } from './slot.js';
import type { Store } from './store.js';

const textOf = (round: StoredRound): string => JSON.stringify(writeRound(round));

/**
 * The player's progress through one set of levels, kept in step with a store that other tabs write too. Every write
 * follows a read, and changes only the levels that were worked on here. `put`, `add` and `keep` touch only memory.
 */
export class ProgressStore<T extends GameTypes> {
  readonly levels: Levels<T>;
  readonly rounds = new Map<number, Round<T>>();
  slot!: Slot;
  /** The level that starting over returns to. */
  firstLevel: number;
  /** The level last worked on, in any tab. */
  level: number;
  results: Results = NO_RESULTS;
  /** Of a daily, what keeps its days, and the note on this one. */
  diary?: Diary<T>;
  note?: unknown;
  readonly #game: Game<T>;
  readonly #minute: () => number;
  #belongings?: BelongingsStore<T>;
  #at = 0;
  /** The levels with work that the store has not taken. */
  readonly #unsaved = new Set<number>();
  /** What the store held when it was last read: all of it, each level's round, and what could not be read. */
  #text = '';
  #seen = new Map<number, string>();
  #damaged: [key: string, text: string][] = [];

  /** `minute` gives the minutes since 1970. */
  constructor(game: Game<T>, levels: Levels<T>, store: Store, address: Address, minute: () => number) {
    this.#game = game;
    this.levels = levels;
    this.#minute = minute;
    this.firstLevel = this.level = address.level;
    this.#attach(store, address);
  }

  get lastLevel(): number {
    const { lastLevel, single, level } = this.slot.address;
    const { max } = this.#game.levels;
    return Math.min(this.levels.last ?? max, lastLevel ?? max, single ? level : max);
  }

  get belongings(): T['belongings'] {
    return this.#belongings?.value;
  }

  get unfinished(): Round<T>[] {
    return [...this.rounds.values()].filter(
      ({ begun, position }) =>
        begun && (!this.#game.isWon(position) || this.levels.ended?.(position as object) === false),
    );
  }

  /** Does the slow part of opening, a slice at a time. */
  prepare(signal?: AbortSignal): Promise<void> | undefined {
    const [first] = this.slot.read();
    const { level = this.level, rounds = [] } = (first && this.slot.recordAt(this.#game, first[0])) ?? {};
    return this.levels.prepare?.(Math.min(level, this.lastLevel), rounds, signal);
  }

  /** Holds a round, and notes its level as reached; or as solved, and the next as reached. */
  put(round: Round<T>, isWork?: boolean): void {
    const { level, moves } = round;
    const best = this.#game.isWon(round.position) ? { rating: this.#game.rate?.(round) ?? 0, moves } : null;
    this.add([[level, best]]);
    if (best && level < this.lastLevel) this.add([[level + 1, null]]);
    if (isWork) {
      this.rounds.delete(level);
      this.#unsaved.add((this.level = level));
      this.#at = this.#minute();
    }
    if (isWork || this.rounds.has(level)) this.rounds.set(level, round);
  }

  add(more: Parameters<typeof merged>[1]): void {
    this.results = merged(this.results, more);
  }

  /** Says whether they differ from before. */
  keep(belongings: T['belongings']): boolean {
    return !!this.#belongings?.keep(belongings);
  }

  /** Adds and stores the belongings that the player had under other settings. */
  bring(belongings: T['belongings']): void {
    this.#belongings?.bring(belongings);
  }

  /** A round from a save, on the owner's puzzle as it now stands. */
  corrected(round: Round<T>): Round<T> {
    return unpack(this.#game, this.levels, pack(this.#game, this.levels, round))!;
  }

  /** Makes this the round to reopen. As it is not the player's doing, it is stored only beside what is. */
  point(round: Round<T>): void {
    this.level = round.level;
    if (!this.#text && this.unfinished.length === 0) return;
    this.put(round, true);
    this.push();
  }

  /** Carries on at another address or in another store, along with whatever is there. */
  moveTo(store: Store, address: Address): void {
    const { belongings } = this;
    for (const { level, begun } of this.rounds.values()) if (begun) this.#unsaved.add(level);
    this.#attach(store, address);
    this.pull();
    this.bring(belongings);
  }

  /** Takes up what other tabs have stored, and says whether there was any. A store that has been emptied costs nothing. */
  pull(): boolean {
    const texts = this.slot.read();
    const belongingsChanged = !!this.#belongings?.pull();
    if (texts.join() === this.#text) return belongingsChanged;
    this.#text = texts.join();
    const before = this.#seen;
    this.#seen = new Map();
    this.#damaged = [];

    const records = texts.flatMap((entry) => {
      const record = attempt(() => readRecord(this.#game, entry[1]));
      if (!record) this.#damaged.push(entry);
      return record ?? [];
    });
    if (records.length === 0) return belongingsChanged;
    const { level, at, results, rounds, note } = records.reduce(combined);
    for (const stored of rounds) {
      this.#seen.set(stored.level, textOf(stored));
      try {
        if (textOf(stored) !== before.get(stored.level)) this.#takeUp(stored);
      } catch {
        this.#damaged = texts;
      }
    }
    // Another tab has solved these and left them.
    for (const left of before.keys())
      if (!this.#seen.has(left) && !this.#unsaved.has(left)) this.rounds.delete(left);
    if (this.#unsaved.size === 0) [this.level, this.#at] = [level, at];
    this.note = (this.#unsaved.size > 0 && this.note) || (note ?? this.note);
    this.add(results);
    return true;
  }

  /** Stores the work done here, and says whether the store took it all. */
  push(): boolean {
    this.pull();
    const written = this.#unsaved.size === 0 || this.#write();
    return (this.#belongings?.push() ?? true) && written;
  }

  /** Stores a level's time and cursor, which are no reason to begin a record, to bring one back or to claim one. */
  amend(level: number): void {
    if (this.#unsaved.size > 0) this.push();
    else this.pull();
    if (this.#seen.has(level) && this.#at > 0 && this.#damaged.length === 0) this.#write();
  }

  /** An app has made the level being played its starting level. Any progress that began there joins this. */
  alias(level: number): void {
    this.slot.alias(level);
    this.pull();
    this.amend((this.level = level));
  }

  /** Forgets everything; in the store too, unless that has been done `elsewhere`. */
  clear(elsewhere?: boolean): void {
    this.pull();
    if (!elsewhere && this.#setAside()) {
      this.diary?.clear();
      this.slot.clear(this.results.keys());
    }
    this.note = undefined;
    this.rounds.clear();
    this.#unsaved.clear();
    this.results = NO_RESULTS;
    this.level = this.firstLevel;
    this.#attach(this.slot.store, this.slot.address);
  }

  #attach(store: Store, address: Address): void {
    const slot = (this.slot = new Slot(store, address, this.levels.identity));
    const { belongings } = this.#game;
    this.#belongings = belongings && new belongings.Store(this.#game, slot);
    this.#text = '';
    this.#seen = new Map();
    this.#damaged = [];
    this.levels.file?.inherit(slot);
  }

  #takeUp(stored: StoredRound): void {
    const theirs = unpack(this.#game, this.levels, stored);
    const ours = this.#unsaved.has(stored.level) && this.rounds.get(stored.level);
    if (theirs) this.rounds.set(stored.level, ours ? further(ours, theirs) : theirs);
  }

  #setAside(): boolean {
    return this.#damaged.every(([key, text]) => this.slot.setAside(key, text));
  }

  #write(): boolean {
    const { level, results, unfinished, note } = this;
    // An owner's solved levels are small, and tell a corrected file from another.
    const kept = [...this.rounds.values()].filter(
      (round) => round.level === level || (this.levels.file ? round.begun : unfinished.includes(round)),
    );
    const rounds = kept.map((round) => pack(this.#game, this.levels, round));
    if (!this.#setAside() || !this.slot.write(writeRecord({ level, at: this.#at, results, rounds, note })))
      return false;
    this.#unsaved.clear();
    this.#damaged = [];
    this.#text = this.slot.read().join();
    this.#seen = new Map(rounds.map((round) => [round.level, textOf(round)]));
    return true;
  }
}
