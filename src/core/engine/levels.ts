import type { ProgressRecord, StoredRound } from '../storage/record.js';
import type { Slot } from '../storage/slot.js';
import type { GameTypes, Play } from './game.js';
import type { Tally } from './round.js';

/** The settings from which puzzles are generated. */
export interface Recipe {
  /** `daily` has already become a date. No seed is the empty one. */
  readonly seed: string;
  readonly gridSize: number | null;
  /** The seed is the date of a daily, as YYYY-MM-DD. */
  readonly daily?: boolean;
  /** It is one puzzle a day, as the owner has named no level. */
  readonly single?: boolean;
}

/** The puzzles on offer: built in, generated or the owner's own. */
export interface Levels<T extends GameTypes> {
  /** The owner's puzzle as text, which keeps its progress apart from any other's. */
  readonly identity?: string;
  /** Given when there are fewer levels than the game allows. */
  readonly last?: number;
  /** A hash of where the owner keeps the puzzle, by which a daily's days stay together when it is replaced there. */
  readonly source?: number;
  /** Whether another day's record, which is kept under another identity, is of these levels before the owner edited them. */
  claims?(record: ProgressRecord): boolean;
  /** Whether an attempt is over, where winning does not settle that. `play` is a position, or what is stored of one. */
  ended?(play: object): boolean | undefined;
  deal(level: number): T['position'];
  /** Whether an action must wait for a download, to deal this level. If so, `retry` is called once that has come. */
  postpones?(retry: () => void, level?: number): boolean;
  /** Does any slow part of playing this level ahead, a slice at a time. The rounds in storage may spare it. */
  prepare?(
    level: number,
    stored: readonly (Tally & Partial<StoredRound>)[],
    signal?: AbortSignal,
  ): Promise<void> | undefined;
  /** Given for an owner's file, so that storage holds only the player's work, and the owner can correct the file. */
  readonly file?: {
    /** The work in a position, as JSON, if it is on this level's puzzle or on what that was before a correction. */
    extract(level: number, play: Play<T>): object | undefined;
    /** The level's puzzle as it now stands with this work, if the work is of that kind. */
    resume(level: number, work: object): Play<T> | undefined;
    /** Adds to a slot's inherited keys the one that holds the work from before a correction. */
    inherit(slot: Slot): void;
  };
}
