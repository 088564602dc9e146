import { checkChoice, checkInteger, checkRecord, checkText } from '../../core/checks.js';
import { indexRange } from '../../core/numbers.js';
import { BLANK, blankPosition, cursorOn, type Cell, type Position } from './position.js';
import { directionsAt, samePlace, type Puzzle, type Square } from '../../puzzles/puzzle.js';
import { withMarks, writeMarks } from './save-marks.js';
import { readGrid, readPlace, readSavedPuzzle, writeSavedPuzzle } from './save-puzzle.js';

const writtenRows = new WeakMap<object, unknown>();

/** A locked cell is saved as `true`, or by its index among the other answers that it takes; any other as its text. */
function writeCell(cell: Cell | null, square: Square | null): unknown {
  if (!cell?.locked) return cell?.text ?? '';
  const other = square!.also?.indexOf(cell.text) ?? -1;
  return other < 0 || other;
}

function writeRow(row: Position['cells'][number], squares: Puzzle['cells'][number]): unknown {
  if (!writtenRows.has(row))
    writtenRows.set(
      row,
      row.map((cell, col) => writeCell(cell, squares[col]!)),
    );
  return writtenRows.get(row);
}

export function writePosition(position: Position): object {
  const { puzzle, cells, cursor, entry, step } = position;
  return {
    ...writeSavedPuzzle(puzzle),
    letters: cells.map((row, index) => writeRow(row, puzzle.cells[index]!)),
    ...writeMarks(position),
    cursor: {
      cell: [cursor.row, cursor.col],
      direction: cursor.direction,
      entry: puzzle.entries.indexOf(entry),
      step,
    },
  };
}

function readCursor(position: Position, saved: unknown): Position {
  const { puzzle } = position;
  const cursor = checkRecord('cursor', saved);
  const place = readPlace(cursor.cell, puzzle.cells);
  checkChoice("the cursor's direction", cursor.direction, directionsAt(puzzle, place));
  const entry =
    puzzle.entries[checkInteger("the cursor's entry", cursor.entry, indexRange(puzzle.entries.length))]!;
  const step = checkInteger("the cursor's step", cursor.step, indexRange(entry.cells.length));
  if (!samePlace(entry.cells[step]!, place)) throw new RangeError('the cursor is not in its entry');
  return { ...position, ...cursorOn(entry, step) };
}

export function readPosition(record: Record<string, unknown>): Position {
  const puzzle = readSavedPuzzle(record);
  const letters = readGrid('letters', record.letters);
  const cells = puzzle.cells.map((squares, row) =>
    squares.map((square, col) => {
      const letter = letters[row]?.[col];
      if (!square) return null;
      const answer =
        letter === true || square.given ? square.answer : typeof letter === 'number' && square.also?.[letter];
      if (answer) return { text: answer, locked: true };
      return letter === '' ? BLANK : { text: checkText('a letter', letter), locked: false };
    }),
  );
  const position = { ...blankPosition(puzzle), cells: withMarks(cells, record.marks) };
  return readCursor(record.handedIn === true ? { ...position, handedIn: true } : position, record.cursor);
}
