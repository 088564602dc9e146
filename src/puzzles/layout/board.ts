import type { Place } from '../../core/numbers.js';
import type { Random } from '../../core/random.js';
import { DIRECTIONS, MAX_SIDE, type Direction } from '../puzzle.js';

/** Where a word lies: twice the index of its first cell, plus 1 if it runs down. */
export type Spot = number;
export const NOWHERE: Spot = -1;

/** The first and last row, then the first and last column. */
export type Box = [top: number, bottom: number, left: number, right: number];

export type Placed<Word> = Word & { start: Place; direction: Direction };

/** A margin all round means that every cell has four neighbours. So rows and columns count from 1 here. */
const STRIDE = MAX_SIDE + 2;
/** From a spot to the next along a word, across and down. */
const STEPS = [2, 2 * STRIDE] as const;
/** Luck is worth up to this many crossings when spots are compared. */
const LUCK = 0.9;

const rowOf = (spot: Spot): number => ((spot >> 1) / STRIDE) | 0;
const colOf = (spot: Spot): number => (spot >> 1) % STRIDE;
const spotAt = (row: number, col: number): Spot => 2 * (row * STRIDE + col);

/** Words on a grid, known by their indexes. The spots that it offers make no accidental word. */
export class Board {
  /** Each word's letters, as numbers from 1. */
  readonly words: readonly (readonly number[])[];
  readonly spots: Spot[];
  /** Words are laid only within this. */
  box: Box;
  /** The words that are on the board. */
  count = 0;
  crossings = 0;
  /** Cells looked at so far. Searches end by this and not by the clock, so that every machine finds the same grid. */
  work = 0;

  // Each of these has two slots a cell, for across and down, and is indexed as spots are.
  readonly #letters = new Int32Array(2 * STRIDE * STRIDE);
  /** The index of the word that passes through, plus 1. */
  readonly #owners = new Int16Array(2 * STRIDE * STRIDE);
  /** How many words a new one would touch by filling the cell. */
  readonly #blocks = new Int8Array(2 * STRIDE * STRIDE);
  /** By letter, the slots through which a new word would cross it. */
  readonly #hooks: Spot[][] = [[]];

  constructor(words: readonly (readonly string[])[], side: number) {
    const numbers = new Map<string, number>();
    this.words = words.map((letters) =>
      letters.map((letter) => {
        if (!numbers.has(letter)) numbers.set(letter, this.#hooks.push([]) - 1);
        return numbers.get(letter)!;
      }),
    );
    this.spots = words.map(() => NOWHERE);
    this.box = [1, side, 1, side];
  }

  lay(word: number, spot: Spot): void {
    this.spots[word] = spot;
    this.#mark(word, 1);
  }

  lift(word: number): void {
    this.#mark(word, -1);
    this.spots[word] = NOWHERE;
  }

  /** Goes back to a copy of `spots`. */
  restore(spots: readonly Spot[]): void {
    this.spots.forEach((spot, word) => spot !== spots[word] && spot !== NOWHERE && this.lift(word));
    spots.forEach((spot, word) => spot !== this.spots[word] && this.lay(word, spot));
  }

  /** The spot where a word crosses the most others, and at least `fewest`. */
  crossingSpot(word: number, fewest: number, random: Random): Spot {
    const letters = this.words[word]!;
    const owners = this.#owners;
    let best = NOWHERE;
    let most = 0;
    for (let index = 0; index < letters.length; index++) {
      const hooks = this.#hooks[letters[index]!]!;
      this.work += hooks.length + 1;
      for (let each = 0; each < hooks.length; each++) {
        const hook = hooks[each]!;
        if (owners[hook]) continue;
        const spot = hook - index * STEPS[hook & 1]!;
        const crossings = this.#crossingsAt(letters, spot);
        if (crossings < fewest) continue;
        const score = crossings + LUCK * random();
        if (score > most) {
          most = score;
          best = spot;
        }
      }
    }
    return best;
  }

  /** Any spot where a word would fit. */
  looseSpot(word: number, random: Random): Spot {
    const [top, bottom, left, right] = this.box;
    let best = NOWHERE;
    let found = 0;
    for (let row = top; row <= bottom; row++) {
      for (let spot = spotAt(row, left); spot <= spotAt(row, right) + 1; spot++) {
        if (this.#crossingsAt(this.words[word]!, spot) >= 0 && random() * ++found < 1) best = spot;
      }
    }
    return best;
  }

  /** The cells that a word covers. */
  boxOf(word: number): Box {
    const spot = this.spots[word]!;
    const end = spot + (this.words[word]!.length - 1) * STEPS[spot & 1]!;
    return [rowOf(spot), rowOf(end), colOf(spot), colOf(end)];
  }

  /** The cells that the words cover between them. */
  get bounds(): Box {
    const boxes = this.spots.flatMap((spot, word) => (spot === NOWHERE ? [] : [this.boxOf(word)]));
    return [Math.min, Math.max, Math.min, Math.max].map((extreme, edge) =>
      extreme(...boxes.map((box) => box[edge]!)),
    ) as Box;
  }

  /** Of a list that is in step with `words`, those that are on the board, with their places counted from 0. */
  placed<Word>(list: readonly Word[]): Placed<Word>[] {
    const [top, , left] = this.bounds;
    return list.flatMap((word, index) => {
      const spot = this.spots[index]!;
      const start = { row: rowOf(spot) - top, col: colOf(spot) - left };
      return spot === NOWHERE ? [] : [{ ...word, start, direction: DIRECTIONS[spot & 1]! }];
    });
  }

  /**
   * The words that have a cell in a box, which may reach past the grid, and those that must go if they do: of two
   * that cross a word side by side, one would be left touching the other.
   */
  wordsToClear([top, bottom, left, right]: Box): number[] {
    const found: number[] = [];
    for (let row = Math.max(top, 1); row <= Math.min(bottom, MAX_SIDE); row++) {
      const last = spotAt(row, Math.min(right, MAX_SIDE)) + 1;
      for (let slot = spotAt(row, Math.max(left, 1)); slot <= last; slot++) {
        const word = this.#owners[slot]! - 1;
        if (word >= 0 && !found.includes(word)) found.push(word);
      }
    }
    for (const word of found) {
      let previous = -1;
      for (let index = 0; index < this.words[word]!.length; index++) {
        const other = this.#crosser(word, index);
        if (other >= 0 && previous >= 0 && !found.includes(other) && !found.includes(previous))
          found.push(other);
        previous = other;
      }
    }
    return found;
  }

  /** The groups of words that hang together if those in `without` are passed over, largest first. */
  pieces(without: readonly number[]): number[][] {
    const seen = this.spots.map((spot) => spot === NOWHERE);
    for (const word of without) seen[word] = true;
    const pieces: number[][] = [];
    for (let first = 0; (first = seen.indexOf(false, first)) >= 0;) {
      const piece = [first];
      seen[first] = true;
      for (const word of piece) {
        const { length } = this.words[word]!;
        this.work += length;
        for (let index = 0; index < length; index++) {
          const other = this.#crosser(word, index);
          if (other < 0 || seen[other]) continue;
          seen[other] = true;
          piece.push(other);
        }
      }
      pieces.push(piece);
    }
    return pieces.sort((a, b) => b.length - a.length);
  }

  /** The word that crosses another at one of its letters, or -1. */
  #crosser(word: number, index: number): number {
    const spot = this.spots[word]!;
    return this.#owners[(spot ^ 1) + index * STEPS[spot & 1]!]! - 1;
  }

  /** How many words these letters would cross here, or -1 if they do not fit. */
  #crossingsAt(letters: readonly number[], spot: Spot): number {
    const { box } = this;
    const down = spot & 1;
    const step = STEPS[down]!;
    const from = down ? rowOf(spot) : colOf(spot);
    const grid = this.#letters;
    this.work += 3;
    if (from < box[down ? 0 : 2] || from + letters.length - 1 > box[down ? 1 : 3]) return -1;
    if (grid[spot - step] || grid[spot + letters.length * step]) return -1;
    let crossings = 0;
    for (let index = 0; index < letters.length; index++, spot += step) {
      const there = grid[spot];
      if (there ? there !== letters[index] || this.#owners[spot] : this.#blocks[spot]) return -1;
      if (there) crossings++;
    }
    return crossings;
  }

  #mark(word: number, change: 1 | -1): void {
    const letters = this.words[word]!;
    const blocks = this.#blocks;
    let slot = this.spots[word]!;
    const step = STEPS[slot & 1]!;
    const aside = STEPS[~slot & 1]!;
    this.work += 8 * letters.length;
    this.count += change;
    for (const end of [slot - step, slot + letters.length * step]) {
      blocks[end]! += change;
      blocks[end ^ 1]! += change;
    }
    for (const letter of letters) {
      const hooks = this.#hooks[letter]!;
      const hook = slot ^ 1;
      blocks[slot - aside]! += change;
      blocks[slot + aside]! += change;
      this.#owners[slot] = change > 0 ? word + 1 : 0;
      if (this.#owners[hook]) this.crossings += change;
      else this.#letters[slot] = this.#letters[hook] = change > 0 ? letter : 0;
      if (change > 0) hooks.push(hook);
      else {
        hooks[hooks.lastIndexOf(hook)] = hooks.at(-1)!;
        hooks.pop();
      }
      slot += step;
    }
  }
}
