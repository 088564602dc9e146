import type { Random } from '../../core/random.js';
import { Board, type Placed } from './board.js';
import type { Steps } from './job.js';
import { Search } from './search.js';

/** In `Board.work`, for each cell of a side. */
const WORK_PER_SIDE = 350_000;
const MOST_WORK = 8_000_000;
/** A word is worth its length squared over this, or the short ones would crowd out the long. */
const LENGTH_SCALE = 11;

/** Fills a square with as much of a pool of words as will go in, in one piece and with loops. */
export function* pack<Word extends { readonly letters: readonly string[] }>(
  pool: readonly Word[],
  side: number,
  random: Random,
): Steps<Placed<Word>[]> {
  const words = pool.filter(({ letters }) => letters.length <= side);
  const board = new Board(
    words.map(({ letters }) => letters),
    side,
  );
  const search = new Search(board, random, (length) => (length * length) / LENGTH_SCALE);
  // One piece with no loop has one crossing fewer than it has words.
  const hasLoop = (): boolean => board.crossings >= words.length - search.left.length;
  yield* search.improve(Math.min(WORK_PER_SIDE * side, MOST_WORK), hasLoop);
  return board.placed(words);
}
