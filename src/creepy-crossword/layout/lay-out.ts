import { PuzzleError } from '../../core/errors.js';
import { upTo } from '../../core/numbers.js';
import { pick, seededRandom, type Random } from '../../core/random.js';
import { MAX_SIDE } from '../puzzle.js';
import { Board, type Box, type Placed } from './board.js';
import { Search } from './search.js';

interface ListedWord {
  /** How an error names it. */
  readonly name: string;
  readonly letters: readonly string[];
}

const MAX_WORDS = 200;
/** In `Board.work`. Each stage of the search has its own allowance. */
const WORK_PER_PAIR_OF_WORDS = 30_000;
const MOST_WORK = 11_000_000;
/** The share of an allowance that one row or column may take before another is tried. */
const SHARE_PER_EDGE = 0.2;
/** The share spent on adding crossings once the size is settled. */
const POLISHING_SHARE = 0.12;
/** A grid that is emptier than this may take this many allowances to shrink, as luck decides much with few words. */
const LOOSE_FILL = 0.465;
const OVERTIME = 4;
/** Shared between the words, so that a long list gets none. */
const MOST_OVERTIME = 1_000_000_000;
/** The most that the longer side may be over the shorter, unless a word needs it. */
const SQUARISH = 1.3;

function check(words: readonly ListedWord[], side: number): void {
  if (words.length > MAX_WORDS) {
    throw new PuzzleError(
      'too-large',
      `The list has ${words.length} words, over the limit of ${MAX_WORDS} to lay out.`,
    );
  }
  const names = new Map<string, string>();
  for (const { name, letters } of words) {
    const fault = (code: string, why: string): PuzzleError =>
      new PuzzleError(code, `In the list, ${name} ${why}.`);
    if (letters.length < 2) throw fault('short-word', 'needs two letters or more');
    if (letters.length > MAX_SIDE)
      throw fault('too-large', `has ${letters.length} letters, over the limit of ${MAX_SIDE} cells a side`);
    if (letters.length > side)
      throw fault('no-room', `has ${letters.length} letters, too many for a grid-size of ${side}`);
    const key = letters.join(' ');
    if (names.has(key)) throw fault('duplicate-word', `repeats ${names.get(key)}`);
    names.set(key, name);
  }
}

/** The fewest pieces that there could be: words that are linked by no chain of shared letters can never meet. */
function countFamilies(words: readonly ListedWord[]): number {
  let families: Set<string>[] = [];
  for (const { letters } of words) {
    const related = families.filter((family) => letters.some((letter) => family.has(letter)));
    families = families.filter((family) => !related.includes(family));
    families.push(new Set([...letters, ...related.flatMap((family) => [...family])]));
  }
  return families.length;
}

/** The boxes to try next, each with the line of cells that it gives up: one edge is cut, and another may be let out. */
function tighterBoxes(bounds: Box, side: number, longest: number): [box: Box, line: Box][] {
  const shapeOf = ([top, bottom, left, right]: Box): [short: number, long: number] => {
    const sides = [bottom - top + 1, right - left + 1];
    return [Math.min(...sides), Math.max(...sides)];
  };
  const [short, long] = shapeOf(bounds);
  const isTighter = (box: Box): boolean => {
    const [newShort, newLong] = shapeOf(box);
    if (newShort < 1 || newLong < longest || Math.min(...box) < 1 || Math.max(...box) > side) return false;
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

/** Tightens the box again and again, for as long as the words that it cuts can be fitted in elsewhere. */
function shrink(board: Board, search: Search, random: Random, work: number): void {
  const [start, side] = [board.work, board.box[1]];
  const longest = Math.max(...board.words.map(({ length }) => length));
  const letters = board.words.flat().length;
  for (;;) {
    const [top, bottom, left, right] = (board.box = board.bounds);
    const fill = (letters - board.crossings) / ((bottom - top + 1) * (right - left + 1));
    const allowance = fill < LOOSE_FILL ? Math.min(work * OVERTIME, MOST_OVERTIME / board.words.length) : 0;
    const remaining = start + Math.max(work, allowance) - board.work;
    const choices = tighterBoxes(board.box, side, longest);
    if (choices.length === 0 || remaining <= 0) return;

    const before = [...board.spots];
    const [box, line] = pick(random, choices);
    board.box = box;
    search.clear(line);
    if (!search.fitAll(Math.min(work * SHARE_PER_EDGE, remaining))) board.restore(before);
  }
}

/**
 * Gives every word a place in a compact grid, in one piece if it can. The words keep their order, and rows and columns
 * count from 0. The same words and options give the same grid everywhere.
 */
export function layOut<Word extends ListedWord>(
  words: readonly Word[],
  { seed, gridSize }: { readonly seed: string; readonly gridSize: number | null },
): Placed<Word>[] {
  const side = Math.min(gridSize ?? MAX_SIDE, MAX_SIDE);
  check(words, side);
  if (words.length === 0) return [];

  const random = seededRandom(seed);
  const board = new Board(
    words.map(({ letters }) => letters),
    side,
  );
  const search = new Search(board, random);
  const work = Math.min(WORK_PER_PAIR_OF_WORDS * words.length * words.length, MOST_WORK);
  search.mostPieces = countFamilies(words);
  // Giving up means a grid in pieces, or none. In a grid-size, a short list can be as hard to fit as a long one.
  const patience = OVERTIME * (gridSize === null ? work : MOST_WORK);
  for (let round = 1; !search.fitAll(patience / (round * round)); round++) {
    const { left } = search;
    if (search.mostPieces >= words.length) {
      const others = left.length > 1 ? ` and ${left.length - 1} more` : '';
      throw new PuzzleError(
        'no-room',
        `In the list, there is no room for ${words[left[0]!]!.name}${others} in a grid of ${side} cells a side.`,
      );
    }
    search.mostPieces += Math.ceil(Math.max(left.length, search.mostPieces) / 4);
  }
  search.mostPieces = board.pieces([]).length;
  shrink(board, search, random, work);
  search.improve(work * POLISHING_SHARE, () => search.left.length === 0);
  return board.placed(words);
}
