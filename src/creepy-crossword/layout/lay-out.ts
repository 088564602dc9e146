import { PuzzleError } from '../../core/errors.js';
import type { Place } from '../../core/numbers.js';
import { pick, seededRandom, type Random } from '../../core/random.js';
import { MAX_SIDE, type Direction } from '../puzzle.js';
import { Board, placeOf, type Box } from './board.js';
import { Search } from './search.js';

interface ListedWord {
  /** How an error names it. */
  readonly name: string;
  readonly letters: readonly string[];
}

const MAX_WORDS = 200;
/** In `Board.work`, of which a laptop does about 100 million a second. Each stage of the search has its own allowance. */
const WORK_PER_WORD = 600_000;
const MOST_WORK = 11_000_000;
/** The share of an allowance that one row or column may take before another is tried. */
const SHARE_PER_EDGE = 0.2;
/** The share spent on adding crossings once the size is settled. */
const POLISHING_SHARE = 0.12;
/** The longer side over the shorter, beyond which only the longer is cut. */
const SQUARISH = 1.2;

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

function boundsOf(board: Board): Box {
  const boxes = board.words.map((_, word) => board.boxOf(word));
  return [Math.min, Math.max, Math.min, Math.max].map((extreme, edge) =>
    extreme(...boxes.map((box) => box[edge]!)),
  ) as Box;
}

/** Cuts off one edge row or column after another, for as long as the words on it can be fitted in elsewhere. */
function shrink(board: Board, search: Search, random: Random, work: number): void {
  const end = board.work + work;
  const longest = Math.max(...board.words.map(({ length }) => length));
  for (;;) {
    const box = (board.box = boundsOf(board));
    const sides = [box[1] - box[0] + 1, box[3] - box[2] + 1];
    const edges = [0, 1, 2, 3].filter((edge) => {
      const [cut, other] = [sides[edge >> 1]! - 1, sides[1 - (edge >> 1)]!];
      if (cut === 0 || Math.max(cut, other) < longest) return false;
      return other === longest || other <= Math.max(cut * SQUARISH, cut + 1);
    });
    if (edges.length === 0 || board.work > end) return;

    const before = [...board.spots];
    const edge = pick(random, edges);
    const line: Box = [...box];
    line[edge ^ 1] = box[edge]!;
    box[edge]! += edge & 1 ? -1 : 1;
    search.clear(line);
    if (!search.fitAll(Math.min(work * SHARE_PER_EDGE, end - board.work))) board.restore(before);
  }
}

/**
 * Gives every word a place in a compact grid, in one piece if it can. The words keep their order, and rows and columns
 * count from 0. The same words and options give the same grid everywhere.
 */
export function layOut<Word extends ListedWord>(
  words: readonly Word[],
  { seed, gridSize }: { readonly seed: string; readonly gridSize: number | null },
): (Word & { start: Place; direction: Direction })[] {
  const side = Math.min(gridSize ?? MAX_SIDE, MAX_SIDE);
  check(words, side);
  if (words.length === 0) return [];

  const random = seededRandom(seed);
  const board = new Board(
    words.map(({ letters }) => letters),
    side,
  );
  const search = new Search(board, random);
  const work = Math.min(WORK_PER_WORD * words.length, MOST_WORK);
  search.mostPieces = countFamilies(words);
  for (let round = 1; !search.fitAll(work / round); round++) {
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

  const [top, , left] = boundsOf(board);
  return words.map((word, index) => {
    const { start, direction } = placeOf(board.spots[index]!);
    return { ...word, start: { row: start.row + 1 - top, col: start.col + 1 - left }, direction };
  });
}
