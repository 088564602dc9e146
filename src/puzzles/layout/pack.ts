import type { Random } from '../../core/random.js';
import { Board, NOWHERE, type Placed } from './board.js';
import type { Steps } from '../../core/job.js';
import { Search } from './search.js';

/** In `Board.work`, for each cell of a side. */
const WORK_PER_SIDE = 350_000;
const MOST_WORK = 8_000_000;
const GOOD_FILL = 0.46;
const MOST_TRIES = 4;

/** The lists are in step with the words. */
export interface Packing {
  readonly side: number;
  /** No more words than this go in. */
  readonly most: number;
  /** What each word is worth, where a crossing is worth 2. */
  readonly worths: readonly number[];
  /** For each word, the indexes of those that may not go in with it. */
  readonly rivals: readonly (readonly number[])[];
}

// One piece with no loop has one crossing fewer than it has words.
const hasLoop = (board: Board): boolean => board.crossings >= board.count;

/** The part of its box that a grid fills, less 1 if it has no loop. */
function meritOf(board: Board): number {
  const [top, bottom, left, right] = board.bounds;
  const laid = board.words.filter((_, word) => board.spots[word] !== NOWHERE);
  const cells = laid.flat().length - board.crossings;
  return cells / ((bottom - top + 1) * (right - left + 1)) - (hasLoop(board) ? 0 : 1);
}

function* packOnce(
  words: readonly (readonly string[])[],
  { side, most, worths, rivals }: Packing,
  random: Random,
): Steps<Board> {
  const board = new Board(words, side);
  const admits = (word: number): boolean =>
    board.count < most && rivals[word]!.every((rival) => board.spots[rival] === NOWHERE);
  const search = new Search(board, random, worths, admits);
  yield* search.improve(Math.min(WORK_PER_SIDE * side, MOST_WORK), () => hasLoop(board));
  return board;
}

/** Fills a square with the worthiest of some words, none longer than its side, in one piece and with loops. */
export function* pack<Word extends { readonly letters: readonly string[] }>(
  words: readonly Word[],
  packing: Packing,
  random: Random,
): Steps<Placed<Word>[]> {
  const spellings = words.map(({ letters }) => letters);
  let best = yield* packOnce(spellings, packing, random);
  // With few words to choose from, a search can settle on a poor grid.
  for (let tries = 1; tries < MOST_TRIES && meritOf(best) < GOOD_FILL; tries++) {
    const board = yield* packOnce(spellings, packing, random);
    if (meritOf(board) > meritOf(best)) best = board;
  }
  return best.placed(words);
}
