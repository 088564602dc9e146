import { upTo } from '../../core/numbers.js';
import { pick, type Random } from '../../core/random.js';
import { MAX_SIDE } from '../puzzle.js';
import type { Board, Box } from './board.js';
import type { Steps } from '../../core/job.js';
import type { Search } from './search.js';
import { areaOf, PHONE_COLUMNS, sizeOf } from './shape.js';

/** The share of an allowance that one row or column may take before another is tried. */
const SHARE_PER_EDGE = 0.2;
/** A grid that is emptier than this may take this many allowances to shrink, as luck decides much with few words. */
const LOOSE_FILL = 0.465;
const OVERTIME = 3.5;
/** Shared between the words, so that a long list gets none. */
const MOST_OVERTIME = 1_000_000_000;
/** The most that the longer side may be over the shorter, unless a word needs it. */
const SQUARISH = 1.3;

/** The boxes to try next, each with the line of cells that it gives up: one edge is cut, and another may be let out. */
function tighterBoxes(bounds: Box, side: number, longest: number): [box: Box, line: Box][] {
  const shapeOf = (box: Box): [short: number, long: number] => {
    const sides = sizeOf(box);
    return [Math.min(...sides), Math.max(...sides)];
  };
  const [short, long] = shapeOf(bounds);
  const isTighter = (box: Box): boolean => {
    const [newShort, newLong] = shapeOf(box);
    if (newShort < 1 || newLong < longest || newLong > side) return false;
    if (Math.min(...box) < 1 || Math.max(...box) > MAX_SIDE) return false;
    if (short <= PHONE_COLUMNS && newShort > PHONE_COLUMNS) return false;
    const isSquarish = (a: number, b: number): boolean => b <= Math.max(a * SQUARISH, a + 1, longest);
    if (!isSquarish(short, long)) return newLong < long;
    return isSquarish(newShort, newLong) && newShort * newLong < short * long;
  };
  const outward = (edge: number): number => (edge & 1 ? 1 : -1);
  return upTo(4).flatMap((cut) =>
    [null, cut ^ 2, cut ^ 3].flatMap((widened) => {
      const [box, line]: [Box, Box] = [[...bounds], [...bounds]];
      line[cut ^ 1] = bounds[cut]!;
      box[cut]! -= outward(cut);
      if (widened !== null) box[widened]! += outward(widened);
      return isTighter(box) ? [[box, line] as [Box, Box]] : [];
    }),
  );
}

/**
 * Tightens the box again and again, for as long as the words that it cuts can be fitted in elsewhere. Its allowance of
 * work is counted from `start`.
 */
export function* shrink(
  board: Board,
  search: Search,
  random: Random,
  side: number,
  start: number,
  work: number,
): Steps {
  const longest = Math.max(...board.words.map(({ length }) => length));
  const letters = board.words.flat().length;
  for (;;) {
    board.box = board.bounds;
    const fill = (letters - board.crossings) / areaOf(board.box);
    const allowance = fill < LOOSE_FILL ? Math.min(work * OVERTIME, MOST_OVERTIME / board.words.length) : 0;
    const remaining = start + Math.max(work, allowance) - board.work;
    const choices = tighterBoxes(board.box, side, longest);
    if (choices.length === 0 || remaining <= 0) return;

    const before = [...board.spots];
    const [box, line] = pick(random, choices);
    board.box = box;
    search.clear(line);
    if (!(yield* search.fitAll(Math.min(work * SHARE_PER_EDGE, remaining)))) board.restore(before);
  }
}
