/** The rules for moving about the grid. None changes a letter. */
import { wrap, type Place } from '../../core/numbers.js';
import { cursorOn, isSolved, type Position } from './position.js';
import { entriesAt, entriesStartingAt, indexIn, type Direction, type Entry } from '../../puzzles/puzzle.js';

/** Puts the cursor on one of an entry's cells: its first, unless another is named. */
export function selectEntry(position: Position, entry: Entry, step = 0): Position {
  return entry === position.entry && step === position.step
    ? position
    : { ...position, ...cursorOn(entry, step) };
}

/** Puts the cursor on a cell, in this direction if an entry there has it. */
export function select(
  position: Position,
  place: Place,
  wanted: Direction = position.cursor.direction,
): Position {
  const through = entriesAt(position.puzzle, place);
  // Only linked clues make two that run one way.
  const likeliest = [
    ...entriesStartingAt(position.puzzle, place),
    ...through.filter((entry) => entry === position.entry),
    ...through,
  ];
  const entry = likeliest.find(({ direction }) => direction === wanted) ?? likeliest[0]!;
  return selectEntry(position, entry, indexIn(entry, place));
}

/** Turns to the next entry through the cursor's cell, if there is another. */
export function switchDirection(position: Position): Position {
  const through = entriesAt(position.puzzle, position.cursor);
  const entry = through[(through.indexOf(position.entry) + 1) % through.length]!;
  return entry === position.entry ? position : selectEntry(position, entry, indexIn(entry, position.cursor));
}

/** A first tap selects a cell, and the word that starts there if only one does. */
export function tapOnto(position: Position, place: Place): Position {
  const starting = entriesStartingAt(position.puzzle, place);
  return select(position, place, starting.length === 1 ? starting[0]!.direction : undefined);
}

/** Goes to the start of the next or the previous entry that is not done; once all are, of any. */
export function stepEntry(
  position: Position,
  by: 1 | -1,
  isDone: (position: Position, entry: Entry) => boolean = isSolved,
): Position {
  const { entries } = position.puzzle;
  const from = entries.indexOf(position.entry);
  const ahead = (count: number): Entry => entries[wrap(from + by * count, entries.length)]!;
  let count = 1;
  while (count <= entries.length && isDone(position, ahead(count))) count++;
  return selectEntry(position, ahead(count));
}

/** Goes to the nearest cell that way as it is drawn, over any gap, and faces along the arrow where a word does. */
export function stepCell(position: Position, arrow: Place): Position {
  const { puzzle, cursor } = position;
  const direction = arrow.row === 0 ? 'across' : 'down';
  let { row, col } = cursor;
  for (;;) {
    row += arrow.row;
    col += puzzle.rightToLeft ? -arrow.col : arrow.col;
    const cell = puzzle.cells[row]?.[col];
    if (cell !== null) return select(position, cell ? { row, col } : cursor, direction);
  }
}
