import type { Store } from '../storage/store.js';
import type { GameTypes, Play } from './game.js';

/** The settings from which puzzles are generated. */
export interface Recipe {
  /** `daily` has already become a date. No seed is the empty one. */
  readonly seed: string;
  readonly gridSize: number | null;
}

/** The puzzles on offer: built in, generated or the owner's own. */
export interface Levels<T extends GameTypes> {
  /** The owner's puzzle as text, which keeps its progress apart from any other's. */
  readonly identity?: string;
  /** Given when there are fewer levels than the game allows. */
  readonly last?: number;
  deal(level: number): T['position'];
  /** Does any slow part of `deal` ahead, a slice at a time. `stored` is the player's work there, which may spare it. */
  prepare?(level: number, stored?: object, signal?: AbortSignal): Promise<void> | undefined;
  /** Given for an owner's file, so that storage holds only the player's work, and the owner can correct the file. */
  readonly work?: {
    /** The work in a position, as JSON. */
    extract(level: number, play: Play<T>): object;
    /** Whether the work was done on this level's puzzle, perhaps before a correction. */
    fits(level: number, work: object): boolean;
    /** The level's puzzle as it now stands, with work that fits it. */
    resume(level: number, work: object): Play<T>;
    /** Cuts down, in its own time, what version 1 stored of the owner's other files. */
    tidy?(store: Store): void;
  };
}
