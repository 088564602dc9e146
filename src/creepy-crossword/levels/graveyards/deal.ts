import { seededRandom } from '../../../core/random.js';
import type { Placed } from '../../../puzzles/layout/board.js';
import type { Steps } from '../../../core/job.js';
import { pack } from '../../../puzzles/layout/pack.js';
import type { Pun } from './bank.js';
import { echoesAmong } from './echoes.js';

/** The grid that a level or a day asks for. */
export interface Order {
  /** It seeds the layout, and tells this grid from every other of the same levels. */
  readonly name: string;
  readonly side: number;
  /** The most words that it may take. */
  readonly words: number;
  /** From 1, for easy clues, down to -1 for hard ones. */
  readonly ease: number;
}

/** Grids that take their puns in turn, each from what those before have left. The last is the one to be played. */
export interface Deal {
  readonly puns: readonly Pun[];
  readonly orders: readonly Order[];
}

/** From this ease up, a grid has no clue of the hardest grade. */
const GENTLE = 0.8;
const HARDEST = 3;
/** A word is worth its length squared over this, or the short ones would crowd out the long. */
const LENGTH_SCALE = 20;
/** What a grade nearer to the order's wish adds to a word's worth. */
const GRADE_VALUE = 1.3;
/** About what a word takes up in a full grid, with the gaps round it. */
const CELLS_PER_WORD = 10;
/** With more cells than this for each letter of its words, a grid is under half full. */
const MOST_CELLS_PER_LETTER = 1.65;

export function gridful(side: number): number {
  return Math.floor((side * side) / CELLS_PER_WORD) + 1;
}

/** The side that is ordered, or a smaller one if even the longest puns would leave it sparse. */
function sideFor(puns: readonly Pun[], { side, words }: Order): number {
  const lengths = puns.map(({ letters }) => letters.length).filter((length) => length <= side);
  const letters = lengths
    .sort((a, b) => b - a)
    .slice(0, words)
    .reduce((sum, length) => sum + length);
  return Math.min(side, Math.floor(Math.sqrt(letters * MOST_CELLS_PER_LETTER)));
}

function* layOut(puns: readonly Pun[], order: Order): Steps<Placed<Pun>[]> {
  const { name, words, ease } = order;
  const suitable = puns.filter(({ grade }) => ease < GENTLE || grade < HARDEST);
  const side = sideFor(suitable, order);
  const pool = suitable.filter(({ letters }) => letters.length <= side);
  const worths = pool.map(
    ({ letters, grade }) =>
      letters.length ** 2 / LENGTH_SCALE + GRADE_VALUE * (Math.abs(ease) + ease * (2 - grade)),
  );
  return yield* pack(
    pool,
    { side, most: words, worths, rivals: yield* echoesAmong(pool) },
    seededRandom(name),
  );
}

/** Lays out a deal's last grid. `laid` holds the grids that are done, by name, and gains the new ones. */
export function* lastGridOf({ puns, orders }: Deal, laid: Map<string, Placed<Pun>[]>): Steps<Placed<Pun>[]> {
  let grid: Placed<Pun>[] = [];
  for (const order of orders) {
    const taken = new Set(grid.map(({ answer }) => answer));
    puns = puns.filter(({ answer }) => !taken.has(answer));
    grid = laid.get(order.name) ?? (yield* layOut(puns, order));
    laid.set(order.name, grid);
  }
  return grid;
}
