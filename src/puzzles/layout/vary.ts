import { upTo } from '../../core/numbers.js';
import { pick, type Random } from '../../core/random.js';
import type { Board } from './board.js';
import type { Steps } from '../../core/job.js';
import type { Search } from './search.js';
import { areaOf, centredBox, sizeOf } from './shape.js';

/** How far round a word the grid is cleared, in cells, when the whole cannot be laid again. */
const REACHES = [3, 2, 1, 1, 0, 0];
const SHARE_PER_PART = 0.25;
const SPARE_ROWS = 2;
/** A grid with fewer columns than this gets a spare one too. */
const ROOMY_COLUMNS = 9;
const MOST_TRIES = 8;

/** Lays the words out afresh, or as many parts of the grid as will go back in if it is too tight for that. */
export function* vary(board: Board, search: Search, random: Random, work: number): Steps {
  let before = [...board.spots];
  search.clear(board.box);
  if (yield* search.fitAll(work)) return;
  board.restore(before);
  for (const reach of REACHES) {
    before = [...board.spots];
    const [top, bottom, left, right] = board.boxOf(pick(random, upTo(before.length)));
    search.clear([top - reach, bottom + reach, left - reach, right + reach]);
    if (!(yield* search.fitAll(work * SHARE_PER_PART))) board.restore(before);
  }
}

/** Lays the words out afresh in a slightly larger box, which has room for other arrangements. */
export function* varyLoosely(board: Board, search: Search, side: number, work: number): Steps {
  const size = sizeOf(board.bounds);
  const [short, long] = [Math.min(...size), Math.max(...size)];
  const end = board.work + work;
  const columns = Math.max(short, Math.min(short + 1, ROOMY_COLUMNS, side));
  search.mostPieces = board.pieces([]).length;
  board.box = centredBox(Math.min(long + SPARE_ROWS, side), columns);
  // One that takes none of the spare room is most likely the tightest again.
  for (let tries = 0; tries < MOST_TRIES && areaOf(board.bounds) <= short * long; tries++) {
    const before = [...board.spots];
    search.clear(board.bounds);
    if (!(yield* search.fitAll(end - board.work))) return board.restore(before);
  }
}
