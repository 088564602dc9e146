import { checkChoice, checkInteger, checkList, checkRecord, checkText } from '../core/checks.js';
import { indexRange, type Place } from '../core/numbers.js';
import { BLANK, type Position } from './position.js';
import { DIRECTIONS, entriesAt, MAX_SIDE, placesOf, type Entry, type Puzzle } from './puzzle.js';

/** A locked cell is saved as `true`, since its text is the answer; any other as its text. */
export function writePosition({ puzzle, cells, cursor }: Position): unknown {
  const { title, author } = puzzle;
  return {
    title,
    author,
    answers: puzzle.cells.map((row) => row.map((cell) => cell?.answer ?? '')),
    entries: puzzle.entries.map((entry) => ({
      ...entry,
      cells: entry.cells.map(({ row, col }) => [row, col]),
    })),
    letters: cells.map((row) => row.map((cell) => cell?.locked || (cell?.text ?? ''))),
    cursor: { cell: [cursor.row, cursor.col], direction: cursor.direction },
  };
}

function readGrid(name: string, saved: unknown): unknown[][] {
  const rows = checkList(name, saved).map((row) => checkList(`a row of ${name}`, row));
  const side = { min: 1, max: MAX_SIDE };
  const width = checkInteger(`the width of ${name}`, rows[0]?.length, side);
  checkInteger(`the height of ${name}`, rows.length, side);
  if (rows.some((row) => row.length !== width)) throw new RangeError(`the rows of ${name} differ in length`);
  return rows;
}

function readPlace(saved: unknown, cells: Puzzle['cells']): Place {
  const pair = checkList('a cell', saved);
  const row = checkInteger('a row', pair[0], indexRange(cells.length));
  const col = checkInteger('a column', pair[1], indexRange(cells[0]!.length));
  if (!cells[row]![col]) throw new RangeError(`there is no cell at row ${row}, column ${col}`);
  return { row, col };
}

function readEntry(saved: unknown, grid: Puzzle['cells']): Entry {
  const { number, direction, clue, enumeration, cells } = checkRecord('an entry', saved);
  const places = checkList("an entry's cells", cells).map((cell) => readPlace(cell, grid));
  if (places.length === 0) throw new RangeError('an entry has no cells');
  return {
    number: checkText('number', number),
    direction: checkChoice('direction', direction, DIRECTIONS),
    clue: checkText('clue', clue),
    enumeration: checkText('enumeration', enumeration),
    cells: places,
  };
}

function readPuzzle({ title, author, answers, entries }: Record<string, unknown>): Puzzle {
  const cells = readGrid('answers', answers).map((row) =>
    row.map((answer) => (answer === '' ? null : { answer: checkText('an answer', answer) })),
  );
  const puzzle = {
    title: checkText('title', title),
    author: checkText('author', author),
    width: cells[0]!.length,
    height: cells.length,
    cells,
    entries: checkList('entries', entries).map((entry) => readEntry(entry, cells)),
  };
  if (placesOf(puzzle).some((place) => entriesAt(puzzle, place).length === 0))
    throw new RangeError('a cell is in no entry');
  return puzzle;
}

export function readPosition(saved: unknown): Position {
  const record = checkRecord('position', saved);
  const puzzle = readPuzzle(record);
  const letters = readGrid('letters', record.letters);
  const cells = puzzle.cells.map((answers, row) =>
    answers.map((cell, col) => {
      const letter = letters[row]?.[col];
      if (!cell || letter === '') return cell && BLANK;
      return letter === true
        ? { text: cell.answer, locked: true }
        : { text: checkText('a letter', letter), locked: false };
    }),
  );
  const cursor = checkRecord('cursor', record.cursor);
  const place = readPlace(cursor.cell, puzzle.cells);
  const directions = entriesAt(puzzle, place).map(({ direction }) => direction);
  return {
    puzzle,
    cells,
    cursor: { ...place, direction: checkChoice("the cursor's direction", cursor.direction, directions) },
  };
}
