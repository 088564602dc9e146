import type { Place } from '../../core/numbers.js';
import type { Puzzle } from '../../puzzles/puzzle.js';
import type { CrosswordWords } from '../locales/en.js';

/** All that goes on a printed sheet. It holds none of the player's letters. */
export interface Sheet {
  readonly kind: 'puzzle' | 'key';
  readonly puzzle: Puzzle;
  readonly title: string;
  readonly words: CrosswordWords;
  /** It has a line for the pupil's name. */
  readonly worksheet: boolean;
  /** The answers in alphabetical order, or none. */
  readonly bank: readonly string[];
  /** The cells that spell the solution word, in its order, or none. */
  readonly solution: readonly Place[];
  /** Those of them that begin a later word. */
  readonly spaced?: readonly Place[];
}
