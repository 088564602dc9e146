import type { Place } from '../../core/numbers.js';
import { ENGLISH, fills } from '../../puzzles/english.js';
import {
  answersAt,
  entriesAt,
  placesIn,
  type Direction,
  type Entry,
  type Puzzle,
} from '../../puzzles/puzzle.js';
import type { Reading } from './rebus.js';
import type { OpenCell, Typing } from './typing.js';

export interface Cell {
  /** Empty for a blank. */
  readonly text: string;
  /** Right for good: given, revealed, or part of a solved word. */
  readonly locked: boolean;
  /** Only pencilled in, so it neither locks nor counts; given by a hint; or found wrong by a check. */
  readonly mark?: 'pencil' | 'revealed' | 'wrong';
}

/** Always on a cell, and in the direction of an entry there. */
export interface Cursor extends Place {
  readonly direction: Direction;
}

export interface Position {
  readonly puzzle: Puzzle;
  readonly cells: readonly (readonly (Cell | null)[])[];
  readonly cursor: Cursor;
  /** The cursor's entry and its index there. A linked entry may overlap another, or cross itself. */
  readonly entry: Entry;
  readonly step: number;
  /** While a rebus is being typed, the ways to read the last keys. The first is this position. */
  readonly readings?: readonly Reading[];
  /** The cells at the last verdict, which without autocheck are all that the player knows to be wrong. */
  readonly judged?: Position['cells'];
  /** How letters were read at the last move. English, if it did not say. */
  readonly typing?: Typing;
  readonly open?: OpenCell;
  /** The letter just typed, if the cursor has leapt away from it. Backspace goes back there. */
  readonly leaptFrom?: Pick<Position, 'entry' | 'step'>;
  /** The whole puzzle has just been revealed. */
  readonly allRevealed?: true;
  /** The attempt is over. */
  readonly handedIn?: true;
}

export const BLANK: Cell = { text: '', locked: false };

export function cursorOn(
  entry: Entry,
  step: number,
): Pick<Position, 'cursor' | 'entry' | 'step' | 'leaptFrom'> {
  const { row, col } = entry.cells[step]!;
  return { cursor: { row, col, direction: entry.direction }, entry, step, leaptFrom: undefined };
}

export function blankPosition(puzzle: Puzzle): Position {
  const cells = puzzle.cells.map((row) =>
    row.map((square) => square && (square.given ? { text: square.answer, locked: true } : BLANK)),
  );
  const first = puzzle.entries.find((entry) => !isSolved({ cells }, entry)) ?? puzzle.entries[0]!;
  return { puzzle, cells, ...cursorOn(first, 0) };
}

export function cellAt({ cells }: Pick<Position, 'cells'>, { row, col }: Place): Cell {
  return cells[row]![col]!;
}

/** A cell's letter, unless that is only in pencil. */
export function inkAt(position: Position, place: Place): string {
  const { text, mark } = cellAt(position, place);
  return mark === 'pencil' ? '' : text;
}

export function pencilled(position: Position): Place[] {
  return placesIn(position.cells).filter((place) => cellAt(position, place).mark === 'pencil');
}

/** The position with these places given new cells. Rows that do not change are shared. */
export function withCells(
  position: Position,
  places: readonly Place[],
  cellFor: (place: Place) => Cell,
): Position {
  if (places.length === 0) return position;
  const cells = [...position.cells];
  for (const place of places)
    cells[place.row] = cells[place.row]!.map((cell, col) => (col === place.col ? cellFor(place) : cell));
  return { ...position, cells };
}

export function isSolved(position: Pick<Position, 'cells'>, entry: Entry): boolean {
  return entry.cells.every((place) => cellAt(position, place).locked);
}

export function isFilled(position: Position, entry: Entry): boolean {
  return entry.cells.every((place) => inkAt(position, place));
}

/** The answer that a cell's text will do for, if any. */
export function answerGiven(position: Position, place: Place): string | undefined {
  const { puzzle, typing = ENGLISH } = position;
  const text = inkAt(position, place);
  const answers = answersAt(puzzle, place);
  return answers.includes(text) ? text : answers.find((answer) => fills(typing, text, answer));
}

export function isRight(position: Position, entry: Entry): boolean {
  return entry.cells.every((place) => answerGiven(position, place));
}

/** Full and not right, with no letter half typed. */
export function isWrong(position: Position, entry: Entry): boolean {
  const { puzzle, open } = position;
  if (puzzle.contest || (open?.unfinished && entriesAt(puzzle, open.place).includes(entry))) return false;
  return isFilled(position, entry) && !isRight(position, entry);
}

export type Standing = 'open' | 'filled' | 'wrong' | 'solved';

/** What the player has been told of each entry. */
export function standingsIn(position: Position, autocheck: boolean): Standing[] {
  const cells = autocheck || isFull(position) ? position.cells : position.judged;
  const wasJudged = (place: Place): boolean =>
    cellAt(position, place).text === cellAt({ cells: cells! }, place).text;
  return position.puzzle.entries.map((entry) => {
    if (isSolved(position, entry)) return 'solved';
    if (!isWrong(position, entry)) return isFilled(position, entry) ? 'filled' : 'open';
    const marked = entry.cells.some((place) => cellAt(position, place).mark === 'wrong');
    return marked || (cells && entry.cells.every(wasJudged)) ? 'wrong' : 'filled';
  });
}

export function isComplete({ cells }: Position): boolean {
  return cells.every((row) => row.every((cell) => !cell || cell.locked));
}

/** No letter can change any more. */
export function isOver(position: Position): boolean {
  return position.handedIn ?? isComplete(position);
}

/** Every cell has a letter in ink, right or wrong. */
export function isFull({ cells }: Position): boolean {
  return cells.every((row) => row.every((cell) => !cell || (cell.text && cell.mark !== 'pencil')));
}

/** There are letters besides those that were given. */
export function hasLetters({ puzzle, cells }: Position): boolean {
  return cells.some((each, row) => each.some((cell, col) => cell?.text && !puzzle.cells[row]![col]!.given));
}
