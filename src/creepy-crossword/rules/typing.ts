import type { Place } from '../../core/numbers.js';
import type { Alphabet } from '../../puzzles/english.js';
import type { Entry } from '../../puzzles/puzzle.js';
import type { Position } from './position.js';
import type { Reading } from './rebus.js';

/** How the player likes to write. */
export interface Manner {
  readonly autocheck: boolean;
  readonly pencil?: boolean;
  /** The cursor passes over cells that have a letter. */
  readonly skip?: boolean;
}

export interface Keystroke extends Manner {
  readonly letter: string;
  /** It takes the place of the letter before, which an input method has changed. */
  readonly over?: boolean;
}

/** The cell last typed in, which further keys may join. */
export interface OpenCell {
  readonly place: Place;
  readonly entry: Entry;
  readonly step: number;
  /** What was typed for it after each key, the latest first. A locked cell does not show it. */
  readonly texts: readonly string[];
  /** It was blank before. */
  readonly gap: boolean;
  /** It is on the way to its answer, so its words are not yet wrong. */
  readonly unfinished: boolean;
  /** Its words have been called wrong, which need not be said at each further key. */
  readonly told: boolean;
}

/** An alphabet, and the rules for its letters that take several keys, which English has no need to download. */
export interface Typing extends Alphabet {
  readKey?(shown: Position, earlier: readonly Reading[], key: Keystroke): Reading[];
  /** Backspace, if it is to take back the last key of such a letter. */
  takeBack?(position: Position): Position | undefined;
}
