import type { Random } from '../../core/random.js';
import { NOWHERE, type Board, type Box } from './board.js';
import type { Steps } from '../../core/job.js';

/** Values are in letters. */
const CROSSING_VALUE = 2;
/** A step may lose up to this much and still be kept, which gets the search out of dead ends. */
const SLACK = 7;
/** What a word gains for each step that leaves it out, when all must go in. */
const IMPATIENCE = 0.03;
/** A step is not tried if it would break off more words than this. */
const MOST_BROKEN_OFF = 8;
/** Cells a side. */
const WIDEST_HOLE = 4;
/** Words are tried in order of their value times a luck that runs from this to this plus 1. */
const LEAST_LUCK = 0.3;
/** What a step costs in `Board.work` for each word in the list, whatever else it does. */
const WORK_PER_WORD = 8;

/** Packs a board by knocking a hole in it, filling it afresh, and keeping the result unless it is clearly worse. */
export class Search {
  /** How many separate pieces the grid may be in. */
  mostPieces = 1;
  readonly #board: Board;
  readonly #random: Random;
  readonly #worths: readonly number[];
  readonly #admits: (word: number) => boolean;
  #values: number[] = [];

  /** `admits` says whether a word may join those that are on the board. */
  constructor(
    board: Board,
    random: Random,
    worths: readonly number[] = board.words.map(({ length }) => length),
    admits: (word: number) => boolean = () => true,
  ) {
    this.#board = board;
    this.#random = random;
    this.#worths = worths;
    this.#admits = admits;
  }

  /** The words that are not on the board. */
  get left(): number[] {
    const { spots } = this.#board;
    const left: number[] = [];
    for (let word = 0; word < spots.length; word++) if (spots[word] === NOWHERE) left.push(word);
    return left;
  }

  /** Tries to get every word in, for no more than this much work. */
  *fitAll(work: number): Steps<boolean> {
    const board = this.#board;
    const end = board.work + work;
    this.#values = [...this.#worths];
    this.#refill(board.pieces([]).length);
    for (let left; (left = this.left).length > 0; this.#step()) {
      if (board.work > end) return false;
      for (const word of left) this.#values[word]! += IMPATIENCE;
      yield;
    }
    return true;
  }

  /** Looks for more letters and crossings. Ends on the best grid that passed the test, or the last if none did. */
  *improve(work: number, passes: () => boolean): Steps {
    const board = this.#board;
    const end = board.work + work;
    let best = [...board.spots];
    let most = 0;
    this.#values = [...this.#worths];
    for (; board.work < end; this.#step()) {
      const value = passes() ? this.#value() : 0;
      if (value > most || most === 0) [most, best] = [value, [...board.spots]];
      yield;
    }
    board.restore(best);
  }

  /** Lifts the words that have a cell in a box, and any that break off with them. Gives the number of pieces left. */
  clear(box: Box, mostBrokenOff: number = Infinity): number | null {
    const board = this.#board;
    const hit = board.wordsToClear(box);
    const pieces = board.pieces(hit);
    const brokenOff = pieces.splice(this.mostPieces).flat();
    if (brokenOff.length > mostBrokenOff) return null;
    for (const word of [...hit, ...brokenOff]) board.lift(word);
    return pieces.length;
  }

  #value(): number {
    const { spots, crossings } = this.#board;
    return this.#values.reduce(
      (sum, value, word) => (spots[word] === NOWHERE ? sum : sum + value),
      CROSSING_VALUE * crossings,
    );
  }

  #step(): void {
    const board = this.#board;
    const random = this.#random;
    const within = (min: number, max: number): number => min + Math.floor(random() * (max - min + 1));
    const near = within(0, board.spots.length - 1);
    const [top, bottom, left, right] = board.spots[near] === NOWHERE ? board.box : board.boxOf(near);
    const [height, width] = [within(1, WIDEST_HOLE), within(1, WIDEST_HOLE)];
    const [row, col] = [within(top - height + 1, bottom), within(left - width + 1, right)];
    const before = [...board.spots];
    const least = this.#value() - SLACK * random();
    board.work += WORK_PER_WORD * before.length;
    const pieces = this.clear([row, row + height - 1, col, col + width - 1], MOST_BROKEN_OFF);
    if (pieces === null) return;
    this.#refill(pieces);
    if (this.#value() < least) board.restore(before);
  }

  #refill(pieces: number): void {
    const board = this.#board;
    const random = this.#random;
    let left = this.left
      .map((word) => ({ word, rank: this.#values[word]! * (LEAST_LUCK + random()) }))
      .sort((a, b) => b.rank - a.rank)
      .map(({ word }) => word);
    const layCrossing = (fewest: number): void => {
      left = left.filter((word) => {
        const spot = this.#admits(word) ? board.crossingSpot(word, fewest, random) : NOWHERE;
        if (spot !== NOWHERE) board.lay(word, spot);
        return spot === NOWHERE;
      });
    };
    // Spots that close a loop are rare, so they are taken before another word can spoil them.
    layCrossing(2);
    while (left.length > 0) {
      const { length } = left;
      layCrossing(1);
      if (left.length < length) continue;
      if (pieces++ >= this.mostPieces) return;
      const [word] = left.splice(0, 1) as [number];
      const spot = board.looseSpot(word, random);
      if (spot === NOWHERE) return;
      board.lay(word, spot);
    }
  }
}
