/** The rules for moving about the grid. None changes a letter. */
import { wrap, type Place } from '../core/numbers.js';
import { activeEntry, isSolved, type Position } from './position.js';
import { entriesStartingAt, entryAt, samePlace, type Direction, type Entry } from './puzzle.js';

/** Puts the cursor on a cell, in this direction if an entry there has it. */
export function select(
  position: Position,
  { row, col }: Place,
  wanted: Direction = position.cursor.direction,
): Position {
  const { direction } = entryAt(position.puzzle, { row, col }, wanted);
  const { cursor } = position;
  return samePlace(cursor, { row, col }) && cursor.direction === direction
    ? position
    : { ...position, cursor: { row, col, direction } };
}

export function selectEntry(position: Position, { cells, direction }: Entry): Position {
  return select(position, cells[0]!, direction);
}

export function switchDirection(position: Position): Position {
  return select(position, position.cursor, position.cursor.direction === 'across' ? 'down' : 'across');
}

/** A first tap selects a cell, and the word that starts there if only one does. */
export function tapOnto(position: Position, place: Place): Position {
  const starting = entriesStartingAt(position.puzzle, place);
  return select(position, place, starting.length === 1 ? starting[0]!.direction : undefined);
}

/** Goes to the start of the next or the previous unsolved entry; once all are solved, of any. */
export function stepEntry(position: Position, step: 1 | -1): Position {
  const { entries } = position.puzzle;
  const from = entries.indexOf(activeEntry(position));
  const order = entries.map((_, count) => entries[wrap(from + step * (count + 1), entries.length)]!);
  return selectEntry(position, order.find((entry) => !isSolved(position, entry)) ?? order[0]!);
}

/** Goes to the nearest cell that way, over any gap, and faces along the arrow where a word does. */
export function stepCell(position: Position, arrow: Place): Position {
  const { puzzle, cursor } = position;
  const direction = arrow.row === 0 ? 'across' : 'down';
  let { row, col } = cursor;
  for (;;) {
    row += arrow.row;
    col += arrow.col;
    const cell = puzzle.cells[row]?.[col];
    if (cell !== null) return select(position, cell ? { row, col } : cursor, direction);
  }
}
