/** The rules for writing in the grid. */
import type { Place } from '../core/numbers.js';
import { select, stepEntry } from './cursor.js';
import {
  activeEntry,
  BLANK,
  cellAt,
  isComplete,
  isRight,
  isSolved,
  isWrong,
  withCells,
  type Position,
} from './position.js';
import { answerAt, entriesAt, indexIn, placesOf, type Entry } from './puzzle.js';

export const SCOPES = ['letter', 'word', 'puzzle'] as const;
export type Scope = (typeof SCOPES)[number];

export interface Outcome {
  readonly position: Position;
  /** Words that have just locked. */
  readonly solved: readonly Entry[];
  /** Words that have just been found full and wrong. */
  readonly wrong: readonly Entry[];
}

function lock(position: Position, places: readonly Place[]): Position {
  return withCells(position, places, (place) => ({ text: answerAt(position.puzzle, place), locked: true }));
}

/** Locks the words that a change to these places has made right. */
function settle(before: Position, after: Position, changed: readonly Place[]): Omit<Outcome, 'wrong'> {
  const touched = new Set(changed.flatMap((place) => entriesAt(after.puzzle, place)));
  const right = [...touched].filter((entry) => isRight(after, entry));
  const position = lock(
    after,
    right.flatMap(({ cells }) => cells),
  );
  return { position, solved: right.filter((entry) => !isSolved(before, entry)) };
}

/** The cursor steps through locked cells like any other, so typing a whole answer always works. */
function moveOn(position: Position, entry: Entry): Position {
  const next = entry.cells[indexIn(entry, position.cursor) + 1];
  if (next) return select(position, next);
  if (isComplete(position)) return position;
  if (isSolved(position, entry)) return stepEntry(position, 1);
  return select(
    position,
    entry.cells.find((place) => cellAt(position, place).text === '') ?? position.cursor,
  );
}

export function typeLetter(before: Position, letter: string): Outcome {
  const { cursor, puzzle } = before;
  const entry = activeEntry(before);
  const cell = cellAt(before, cursor);
  const written = cell.locked ? before : withCells(before, [cursor], () => ({ text: letter, locked: false }));
  const { position, solved } = settle(before, written, [cursor]);

  // A correction is not judged letter by letter: only a letter that fills a gap or ends the word is.
  const atEnd = indexIn(entry, cursor) === entry.cells.length - 1;
  const judged = cell.text === '' ? entriesAt(puzzle, cursor) : atEnd ? [entry] : [];
  return {
    position: moveOn(position, entry),
    solved,
    wrong: judged.filter((each) => isWrong(position, each)),
  };
}

/** Delete: clears the cursor's cell. */
export function clear(position: Position): Position {
  const { text, locked } = cellAt(position, position.cursor);
  return locked || text === '' ? position : withCells(position, [position.cursor], () => BLANK);
}

/** Backspace: clears the cursor's cell, or else steps back along the word and clears that one. */
export function erase(position: Position): Position {
  const cleared = clear(position);
  if (cleared !== position) return cleared;
  const entry = activeEntry(position);
  const previous = entry.cells[indexIn(entry, position.cursor) - 1];
  return previous ? clear(select(position, previous)) : position;
}

export function check(position: Position): Outcome {
  return { position, solved: [], wrong: position.puzzle.entries.filter((entry) => isWrong(position, entry)) };
}

/** Gives the same position when there was nothing left to reveal. */
export function reveal(before: Position, scope: Scope): Outcome {
  const entry = activeEntry(before);
  const covered =
    scope === 'letter' ? [before.cursor] : scope === 'word' ? entry.cells : placesOf(before.puzzle);
  const hidden = covered.filter((place) => !cellAt(before, place).locked);
  if (hidden.length === 0) return { position: before, solved: [], wrong: [] };

  const { position, solved } = settle(before, lock(before, hidden), hidden);
  if (isComplete(position)) return { position, solved, wrong: [] };
  return {
    position: isSolved(position, entry) ? stepEntry(position, 1) : moveOn(position, entry),
    solved,
    wrong: [],
  };
}
