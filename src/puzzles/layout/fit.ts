import { seededRandom } from '../../core/random.js';
import { allowanceFor, LARGEST_ALLOWANCE } from './allowance.js';
import { Board, type Box } from './board.js';
import type { Steps } from '../../core/job.js';
import { noRoomFor, type ListedWord } from './refusals.js';
import { Search } from './search.js';
import { sideFor } from './shape.js';

/** A board that holds every word, and the list that is in step with it. */
export interface Fit<Word> {
  readonly board: Board;
  readonly words: readonly Word[];
}

interface Attempt<Word = unknown> extends Fit<Word> {
  readonly search: Search;
}

/** How many allowances it takes to give up on one piece. */
const PATIENCE = 4;
/** How many it takes to give up on a list that came within one word of fitting. A wider miss gets fewer. */
const LAST_PATIENCE = 20;
/** In one long search the words that are often out come to outweigh all else, so their worth is set back this often. */
const WORK_PER_ROUND = 3_000_000;
const NO_CELLS: Box = [1, 0, 1, 0];

/** By code units, as collations differ between browsers. */
const bySpelling = (a: ListedWord, b: ListedWord): number =>
  a.letters.join(' ') < b.letters.join(' ') ? -1 : 1;

/** The fewest pieces that there could be: words that are linked by no chain of shared letters can never meet. */
function countFamilies(words: Board['words']): number {
  let families: Set<number>[] = [];
  for (const letters of words) {
    const related = families.filter((family) => letters.some((letter) => family.has(letter)));
    families = families.filter((family) => !related.includes(family));
    families.push(new Set([...letters, ...related.flatMap((family) => [...family])]));
  }
  return families.length;
}

/** Allows more and more pieces, with less and less patience. Gives their number, or Infinity for no fit. */
function* fitInFewPieces({ board, search }: Attempt, patience: number): Steps<number> {
  search.mostPieces = countFamilies(board.words);
  for (let round = 1; !(yield* search.fitAll(patience / (round * round))); round++) {
    if (search.mostPieces >= board.words.length) return Infinity;
    search.mostPieces += Math.ceil(Math.max(search.left.length, search.mostPieces) / 4);
  }
  return board.pieces([]).length;
}

/** Gives the words that were left out by the nearest miss, or none if all went in. */
function* fitInAnyPieces<Word>({ board, search, words }: Attempt<Word>): Steps<Word[]> {
  const start = board.work;
  let nearest = search.left;
  search.mostPieces = board.words.length;
  while (board.work - start < (LARGEST_ALLOWANCE * LAST_PATIENCE) / nearest.length) {
    for (const pause of search.fitAll(WORK_PER_ROUND)) {
      const { left } = search;
      if (left.length < nearest.length) nearest = left;
      yield pause;
    }
    if (search.left.length === 0) return [];
  }
  return nearest.map((word) => words[word]!);
}

/** Breaks up the smallest piece, for as long as its words can be hung on the others. */
function* joinPieces({ board, search }: Attempt, patience: number): Steps {
  const [end, fewest] = [board.work + patience, countFamilies(board.words)];
  while ((search.mostPieces = board.pieces([]).length - 1) >= fewest) {
    const before = [...board.spots];
    search.clear(NO_CELLS);
    while (!(yield* search.fitAll(WORK_PER_ROUND))) if (board.work > end) return board.restore(before);
  }
}

function attemptOn<Word extends ListedWord>(words: readonly Word[], side: number): Attempt<Word> {
  const board = new Board(
    words.map(({ letters }) => letters),
    side,
  );
  return { words, board, search: new Search(board, seededRandom('')) };
}

/**
 * Gets every word into a square, in as few pieces as it can, or throws `no-room`. It alone decides whether a list fits,
 * and so it takes no seed.
 */
export function* fit<Word extends ListedWord>(
  words: readonly Word[],
  gridSize: number | null,
  roomy?: boolean,
): Steps<Fit<Word>> {
  const side = sideFor(gridSize);
  // In a grid-size, a short list can be as hard to fit as a long one.
  const patience = PATIENCE * (gridSize === null || roomy ? allowanceFor(words.length) : LARGEST_ALLOWANCE);
  const sorted = attemptOn([...words].sort(bySpelling), side);
  const pieces = yield* fitInFewPieces(sorted, patience);
  if (pieces === countFamilies(sorted.board.words) || (gridSize === null && pieces < Infinity)) return sorted;

  // At the very limit a fit is luck, and published pages rely on the luck that their lists have as they are written.
  const asWritten = attemptOn(words, side);
  const best = (yield* fitInFewPieces(asWritten, patience)) < pieces ? asWritten : sorted;
  const left = best.search.left.length > 0 ? yield* fitInAnyPieces(best) : [];
  if (left.length > 0) throw noRoomFor(left, side);
  yield* joinPieces(best, patience);
  return best;
}
