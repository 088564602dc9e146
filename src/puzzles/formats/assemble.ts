import { upTo, type Place } from '../../core/numbers.js';
import { runsLeftward } from '../letters.js';
import {
  acrossFirst,
  keyOf,
  along,
  type Direction,
  type Entry,
  type Puzzle,
  type Square,
} from '../puzzle.js';
import type { Word } from './words.js';

export interface PlacedWord extends Omit<Word, 'written'> {
  readonly start: Place;
  readonly direction: Direction;
}

/** The first row and column that have a cell. */
export function cornerOf(placed: readonly PlacedWord[]): Place {
  const least = (axis: keyof Place): number =>
    placed.reduce((low, { start }) => Math.min(low, start[axis]), Infinity);
  return { row: least('row'), col: least('col') };
}

/** Makes a numbered grid, without its empty margins, of words that agree where they cross. */
export function assemble(placed: readonly PlacedWord[]): Omit<Puzzle, 'title' | 'author'> {
  const corner = cornerOf(placed);
  const squares = new Map<number, Square>();
  let [width, height] = [0, 0];
  const laid = placed.map((word) => {
    const start = { row: word.start.row - corner.row, col: word.start.col - corner.col };
    const cells = word.words.flat().map((answer, step) => {
      const place = along(start, word.direction, step);
      height = Math.max(height, place.row + 1);
      width = Math.max(width, place.col + 1);
      squares.set(keyOf(place), { answer });
      return place;
    });
    return { word, cells, key: keyOf(start) };
  });

  laid.sort((a, b) => a.key - b.key);
  const starts = [...new Set(laid.map(({ key }) => key))];
  const entries = laid.map(({ word, cells, key }): Entry => {
    const { direction, clue, enumeration, punctuated, explanation, picture } = word;
    return {
      number: String(starts.indexOf(key) + 1),
      direction,
      clue,
      enumeration,
      cells,
      ...(punctuated && { punctuated }),
      ...(explanation && { explanation }),
      ...(picture && { picture }),
    };
  });
  return {
    ...(runsLeftward(placed.flatMap(({ words }) => words.flat())) && { rightToLeft: true }),
    width,
    height,
    cells: upTo(height).map((row) => upTo(width).map((col) => squares.get(keyOf({ row, col })) ?? null)),
    entries: acrossFirst(entries),
  };
}
