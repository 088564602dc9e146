import type { Board } from './board.js';
import type { Steps } from '../../core/job.js';
import type { Search } from './search.js';
import { centredBox, PHONE_COLUMNS } from './shape.js';

/** Letters for each cell of the box, counting a crossing twice: what goes in easily, and about the most that does. */
const EASY_DENSITY = 0.47;
const HIGHEST_DENSITY = 0.62;
/** A list that would need more rows than this is better off wide. */
const MOST_ROWS = 2 * PHONE_COLUMNS;
/** A list of no more words than this is worth more rows, as it is the kind that pupils are set. */
const SHORT_LIST = 16;
const MOST_ROWS_OF_SHORT_LIST = 32;
/** The share of an allowance that one height may take before rows are added. */
const SHARE_PER_HEIGHT = 0.25;
const ROWS_ADDED = 2;
/** How many allowances it takes to give up on a short list that may have all its rows. */
const PATIENCE = 4;

/** Lays the words out afresh within a phone's columns. If they do not go in, the board is left as it was. */
export function* narrow(board: Board, search: Search, side: number, work: number): Steps<boolean> {
  const { words } = board;
  const rowsAt = (density: number): number => Math.ceil(words.flat().length / (density * PHONE_COLUMNS));
  const longest = Math.max(...words.map(({ length }) => length));
  const worthwhile = words.length > SHORT_LIST ? MOST_ROWS : MOST_ROWS_OF_SHORT_LIST;
  const mostRows = Math.min(side, Math.max(worthwhile, longest));
  if (side <= PHONE_COLUMNS || rowsAt(HIGHEST_DENSITY) > mostRows) return false;

  const [before, box] = [[...board.spots], board.box];
  search.clear(box);
  for (
    let rows = Math.max(rowsAt(EASY_DENSITY), longest, PHONE_COLUMNS);
    rows < mostRows;
    rows += ROWS_ADDED
  ) {
    board.box = centredBox(rows, PHONE_COLUMNS);
    if (yield* search.fitAll(work * SHARE_PER_HEIGHT)) return true;
  }
  board.box = centredBox(mostRows, PHONE_COLUMNS);
  if (yield* search.fitAll(mostRows < MOST_ROWS_OF_SHORT_LIST ? work : PATIENCE * work)) return true;
  board.restore(before);
  board.box = box;
  return false;
}
