import { seededRandom } from '../../core/random.js';
import { allowanceFor } from './allowance.js';
import type { Placed } from './board.js';
import { fit } from './fit.js';
import type { Steps } from '../../core/job.js';
import { narrow } from './narrow.js';
import { checkWords, type ListedWord } from './refusals.js';
import { Search } from './search.js';
import { sideFor, sizeOf, transposed } from './shape.js';
import { shrink } from './shrink.js';
import { vary, varyLoosely } from './vary.js';

/** The share of an allowance spent on adding crossings once the size is settled. */
const POLISHING_SHARE = 0.12;
/** So few words have one tightest grid, which every seed would find. It is kept for the list that has no seed. */
const FEW_WORDS = 10;
const LOOSENING_SHARE = 0.25;

export interface LayoutOptions {
  readonly seed: string;
  readonly gridSize: number | null;
  /** The words were chosen to fit the grid-size with ease, so a long search for one piece would be in vain. */
  readonly roomy?: boolean;
}

/**
 * Gives every word a place in a compact grid that is no wider than tall, in one piece if it can. The words keep their
 * order, and rows and columns count from 0. The same words and options give the same grid everywhere. The seed chooses
 * the grid, but never whether there is one.
 */
export function* layOut<Word extends ListedWord>(
  words: readonly Word[],
  { seed, gridSize, roomy }: LayoutOptions,
): Steps<Placed<Word>[]> {
  const side = sideFor(gridSize);
  checkWords(words, side);
  if (words.length === 0) return [];

  const { board, words: onBoard } = yield* fit(words, gridSize, roomy);
  const random = seededRandom(seed);
  const search = new Search(board, random);
  const work = allowanceFor(words.length);
  search.mostPieces = board.pieces([]).length;
  const start = board.work;
  if (!(yield* narrow(board, search, side, work))) yield* vary(board, search, random, work);
  search.mostPieces = board.pieces([]).length;
  yield* shrink(board, search, random, side, start, work);
  yield* search.improve(work * POLISHING_SHARE, () => search.left.length === 0);
  if (seed !== '' && words.length <= FEW_WORDS)
    yield* varyLoosely(board, search, side, work * LOOSENING_SHARE);

  const [rows, columns] = sizeOf(board.bounds);
  // A square may lie either way, which gives the tightest of lists a second arrangement.
  const isTurned = rows === columns ? random() < 0.5 : rows < columns;
  const placed = board.placed(onBoard).map((word) => (isTurned ? transposed(word) : word));
  return words.map((word) => placed[onBoard.indexOf(word)]!);
}
