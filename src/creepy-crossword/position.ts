import type { Place } from '../core/numbers.js';
import { matches } from './letters.js';
import { answerAt, entryAt, type Direction, type Entry, type Puzzle } from './puzzle.js';

export interface Cell {
  /** Empty for a blank. */
  readonly text: string;
  /** Right for good: part of a solved word, or revealed. */
  readonly locked: boolean;
}

/** Always on a cell, and in the direction of an entry there. */
export interface Cursor extends Place {
  readonly direction: Direction;
}

export interface Position {
  readonly puzzle: Puzzle;
  readonly cells: readonly (readonly (Cell | null)[])[];
  readonly cursor: Cursor;
}

export const BLANK: Cell = { text: '', locked: false };

export function blankPosition(puzzle: Puzzle): Position {
  const { cells, direction } = puzzle.entries[0]!;
  return {
    puzzle,
    cells: puzzle.cells.map((row) => row.map((cell) => cell && BLANK)),
    cursor: { ...cells[0]!, direction },
  };
}

export function cellAt({ cells }: Position, { row, col }: Place): Cell {
  return cells[row]![col]!;
}

/** The position with these places given new cells. Rows that do not change are shared. */
export function withCells(
  position: Position,
  places: readonly Place[],
  cellFor: (place: Place) => Cell,
): Position {
  const cells = [...position.cells];
  for (const place of places)
    cells[place.row] = cells[place.row]!.map((cell, col) => (col === place.col ? cellFor(place) : cell));
  return { ...position, cells };
}

/** The entry that the cursor is in. */
export function activeEntry({ puzzle, cursor }: Position): Entry {
  return entryAt(puzzle, cursor, cursor.direction);
}

export function isSolved(position: Position, entry: Entry): boolean {
  return entry.cells.every((place) => cellAt(position, place).locked);
}

export function isRight(position: Position, entry: Entry): boolean {
  return entry.cells.every((place) =>
    matches(cellAt(position, place).text, answerAt(position.puzzle, place)),
  );
}

/** Full, and not right. */
export function isWrong(position: Position, entry: Entry): boolean {
  return entry.cells.every((place) => cellAt(position, place).text !== '') && !isRight(position, entry);
}

export function isComplete({ cells }: Position): boolean {
  return cells.every((row) => row.every((cell) => !cell || cell.locked));
}

export function hasLetters({ cells }: Position): boolean {
  return cells.some((row) => row.some((cell) => cell?.text));
}
