import { PuzzleError } from '../../core/errors.js';
import { upTo, type Place } from '../../core/numbers.js';
import { runsLeftward } from '../letters.js';
import { MAX_SIDE, type Direction, type Entry, type Puzzle } from '../puzzle.js';
import { acrossFirst, along, keyOf } from './places.js';
import type { Word } from './words.js';

export interface PlacedWord extends Word {
  readonly start: Place;
  readonly direction: Direction;
}

/** Finds places for words that have none. */
export type Placer = (words: readonly Word[]) => PlacedWord[];

/** Makes a numbered grid of words that have their places, without its empty margins. `where` begins each error. */
export function assemble(placed: readonly PlacedWord[], where: string): Omit<Puzzle, 'title' | 'author'> {
  const top = placed.reduce((least, { start }) => Math.min(least, start.row), Infinity);
  const left = placed.reduce((least, { start }) => Math.min(least, start.col), Infinity);
  const squares = new Map<number, { answer: string; through: PlacedWord[] }>();
  let [width, height] = [0, 0];

  const laid = placed.map((word) => {
    const start = { row: word.start.row - top, col: word.start.col - left };
    const cells = word.words.flat().map((_, step) => along(start, word.direction, step));
    height = Math.max(height, cells.at(-1)!.row + 1);
    width = Math.max(width, cells.at(-1)!.col + 1);
    if (Math.max(width, height) > MAX_SIDE) {
      throw new PuzzleError(
        'too-large',
        `${where}, ${word.name} takes the grid past the limit of ${MAX_SIDE} cells a side.`,
      );
    }
    word.words.flat().forEach((answer, step) => {
      const cell = cells[step]!;
      const square = squares.get(keyOf(cell)) ?? { answer, through: [] };
      const clash = square.through.find(
        (other) => square.answer !== answer || other.direction === word.direction,
      );
      if (clash) {
        const what =
          square.answer === answer
            ? `both run ${word.direction} through`
            : `put ${square.answer} and ${answer} in`;
        const place = `row ${cell.row + top}, col ${cell.col + left}`;
        throw new PuzzleError(
          'bad-crossing',
          `${where}, ${clash.name} and ${word.name} ${what} the cell at ${place}.`,
        );
      }
      squares.set(keyOf(cell), { answer, through: [...square.through, word] });
    });
    return { word, cells, key: keyOf(cells[0]!) };
  });

  laid.sort((a, b) => a.key - b.key);
  const starts = [...new Set(laid.map(({ key }) => key))];
  const entries = laid.map(({ word, cells, key }): Entry => {
    const enumeration = word.words.map((letters) => letters.length).join(', ');
    return {
      number: String(starts.indexOf(key) + 1),
      direction: word.direction,
      clue: word.clue,
      enumeration,
      cells,
    };
  });
  const cellAt = (place: Place): { answer: string } | null => {
    const square = squares.get(keyOf(place));
    return square ? { answer: square.answer } : null;
  };
  return {
    ...(runsLeftward(placed.flatMap(({ words }) => words.flat())) && { rightToLeft: true }),
    width,
    height,
    cells: upTo(height).map((row) => upTo(width).map((col) => cellAt({ row, col }))),
    entries: acrossFirst(entries),
  };
}
