import { PuzzleError, type ErrorCode } from '../../core/errors.js';
import { seededRandom } from '../../core/random.js';
import { MAX_SIDE } from '../puzzle.js';
import { Board, type Placed } from './board.js';
import type { Steps } from './job.js';
import { Search } from './search.js';
import { shrink } from './shrink.js';

interface ListedWord {
  /** How an error names it. */
  readonly name: string;
  readonly letters: readonly string[];
}

/** In `Board.work`. Each stage of the search has its own allowance. */
const WORK_PER_PAIR_OF_WORDS = 30_000;
const MOST_WORK = 11_000_000;
/** The share spent on adding crossings once the size is settled. */
const POLISHING_SHARE = 0.12;
/** How many allowances it takes to give up on getting every word in. */
const PATIENCE = 4;

function check(words: readonly ListedWord[], side: number): void {
  const names = new Map<string, string>();
  for (const { name, letters } of words) {
    const fault = (code: ErrorCode, why: string): PuzzleError =>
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

/**
 * Gives every word a place in a compact grid, in one piece if it can. The words keep their order, and rows and columns
 * count from 0. The same words and options give the same grid everywhere.
 */
export function* layOut<Word extends ListedWord>(
  words: readonly Word[],
  { seed, gridSize }: { readonly seed: string; readonly gridSize: number | null },
): Steps<Placed<Word>[]> {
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
  const patience = PATIENCE * (gridSize === null ? work : MOST_WORK);
  for (let round = 1; !(yield* search.fitAll(patience / (round * round))); round++) {
    const { left } = search;
    if (search.mostPieces >= words.length) {
      const others = left.length > 1 ? ` and ${left.length - 1} more` : '';
      throw new PuzzleError(
        'no-room',
        `In the list, no room was found for ${words[left[0]!]!.name}${others} in a grid of ${side} cells a side. ${side < MAX_SIDE ? 'Raise grid-size, or try another seed' : 'Use fewer words'}.`,
      );
    }
    search.mostPieces += Math.ceil(Math.max(left.length, search.mostPieces) / 4);
  }
  search.mostPieces = board.pieces([]).length;
  yield* shrink(board, search, random, work);
  yield* search.improve(work * POLISHING_SHARE, () => search.left.length === 0);
  return board.placed(words);
}
