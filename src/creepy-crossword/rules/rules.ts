/** The rules for writing in the grid. */
import type { Place } from '../../core/numbers.js';
import { selectEntry, stepEntry } from './cursor.js';
import {
  answerGiven,
  BLANK,
  cellAt,
  inkAt,
  isComplete,
  isFull,
  isRight,
  isSolved,
  isWrong,
  pencilled,
  withCells,
  type Position,
} from './position.js';
import type { Manner } from './typing.js';
import { answerAt, entriesAt, placesIn, type Entry, type Puzzle } from '../../puzzles/puzzle.js';

export const SCOPES = ['letter', 'word', 'puzzle'] as const;
export type Scope = (typeof SCOPES)[number];

export interface Verdict {
  readonly position: Position;
  /** Words that have just locked. */
  readonly solved: readonly Entry[];
  /** Words that have just been found full and wrong. */
  readonly wrong: readonly Entry[];
}

/** For a change that calls for no judging. */
export function unjudged(position: Position): Verdict {
  return { position, solved: [], wrong: [] };
}

/** A letter that was right already is the player's own, and `revealing` leaves no mark on it. */
export function lock(position: Position, places: readonly Place[], revealing?: boolean): Position {
  return withCells(
    position,
    places.filter((place) => !cellAt(position, place).locked),
    (place) => {
      const text = answerGiven(position, place);
      return text
        ? { text, locked: true }
        : { text: answerAt(position.puzzle, place), locked: true, ...(revealing && { mark: 'revealed' }) };
    },
  );
}

export function entriesThrough(puzzle: Puzzle, places: readonly Place[]): Entry[] {
  return [...new Set(places.flatMap((place) => entriesAt(puzzle, place)))];
}

/** Locks those of these words that are right. */
function lockRight(before: Position, after: Position, entries: readonly Entry[]): Omit<Verdict, 'wrong'> {
  const solved = entries.filter((entry) => !isSolved(before, entry) && isRight(after, entry));
  const places = solved.flatMap(({ cells }) => cells);
  return { position: lock(after, places), solved };
}

/** Locks the words that a change to these places has made right. Without `autocheck` they wait for a full grid. */
export function settle(
  before: Position,
  after: Position,
  changed: readonly Place[],
  autocheck: boolean,
): Omit<Verdict, 'wrong'> {
  const { puzzle } = after;
  if (isFull(after)) return lockRight(before, after, puzzle.entries);
  const touched = entriesThrough(puzzle, changed);
  return lockRight(before, after, autocheck ? touched : touched.filter((entry) => isSolved(after, entry)));
}

/** The words that are judged when these gaps are filled. Without `autocheck` any gap may be the grid's last. */
function entriesOverGaps({ puzzle }: Position, gaps: readonly Place[], autocheck: boolean): readonly Entry[] {
  return autocheck || gaps.length === 0 ? entriesThrough(puzzle, gaps) : puzzle.entries;
}

function wrongAmong(position: Position, judged: readonly Entry[], autocheck: boolean): Entry[] {
  return autocheck || isFull(position) ? judged.filter((entry) => isWrong(position, entry)) : [];
}

/** The first step of the cursor's entry, after this one, that waits for a letter; or -1. */
function gapAfter(position: Position, step: number, pencil?: boolean, entry = position.entry): number {
  return entry.cells.findIndex(
    (place, index) => index > step && !(pencil ? cellAt(position, place).text : inkAt(position, place)),
  );
}

/** Where typing begins in an entry that the cursor has just come to. */
export function landing(position: Position, { skip, pencil }: Manner): Position {
  return skip ? selectEntry(position, position.entry, Math.max(0, gapAfter(position, -1, pencil))) : position;
}

/** Unless the player skips them, the cursor steps through filled and locked cells, so typing a whole answer always works. */
function moveOn(position: Position, manner: Manner, filledGap?: boolean): Position {
  const { autocheck, pencil, skip } = manner;
  const { entry, step } = position;
  const ahead = skip ? gapAfter(position, step, pencil) : -1;
  if (ahead >= 0) return selectEntry(position, entry, ahead);
  if (step < entry.cells.length - 1 && !(skip && filledGap)) return selectEntry(position, entry, step + 1);
  if (isComplete(position)) return position;
  // Staying in a wrong word would tell the player that it is wrong.
  const told = !pencil && !position.puzzle.contest && (autocheck || isFull(position));
  const isDone = (_: Position, each: Entry): boolean =>
    told ? isSolved(position, each) : gapAfter(position, -1, pencil, each) < 0;
  // A full word that is wrong is typed again from its start.
  const next = isDone(position, entry)
    ? landing(stepEntry(position, 1, isDone), manner)
    : selectEntry(position, entry, Math.max(0, gapAfter(position, -1, pencil)));
  return isSolved(position, entry) ? next : { ...next, leaptFrom: { entry, step } };
}

export function typeLetter(before: Position, letter: string, manner: Manner = { autocheck: true }): Verdict {
  const { autocheck, pencil } = manner;
  const { cursor, entry, step } = before;
  // Pencilling a word must not take the ink out of a crossing that agrees with it.
  const stays = cellAt(before, cursor).locked || (pencil && inkAt(before, cursor) === letter);
  const written = withCells(before, stays ? [] : [cursor], () => ({
    text: letter,
    locked: false,
    ...(pencil && { mark: 'pencil' }),
  }));
  const { position, solved } = settle(before, written, [cursor], autocheck);

  // A correction is not judged letter by letter: only a letter that fills a gap or ends the word is.
  const ended = step === entry.cells.length - 1 ? [entry] : [];
  const gap = !inkAt(before, cursor);
  const judged = gap ? entriesOverGaps(before, [cursor], autocheck) : ended;
  return {
    position: moveOn(position, manner, pencil ? !cellAt(before, cursor).text : gap),
    solved,
    wrong: wrongAmong({ ...position, open: undefined }, judged, autocheck),
  };
}

/** Goes over every pencilled letter in ink. */
export function ink(before: Position, autocheck = true): Verdict {
  const gaps = pencilled(before);
  if (gaps.length === 0) return unjudged(before);
  const inked = withCells(before, gaps, (place) => ({ text: cellAt(before, place).text, locked: false }));
  const { position, solved } = settle(before, inked, gaps, autocheck);
  return {
    position,
    solved,
    wrong: wrongAmong(position, entriesOverGaps(before, gaps, autocheck), autocheck),
  };
}

/** Delete: clears the cursor's cell. */
export function clear(position: Position): Position {
  const { text, locked } = cellAt(position, position.cursor);
  return locked || text === ''
    ? position
    : { ...withCells(position, [position.cursor], () => BLANK), leaptFrom: undefined };
}

/** Backspace: clears the cursor's cell, or else steps back along the word and clears that one. */
export function erase(given: Position): Position {
  const { entry, step } = given.leaptFrom ?? given;
  const position = selectEntry(given, entry, step);
  const cleared = clear(position);
  return cleared !== position || step === 0 ? cleared : clear(selectEntry(position, entry, step - 1));
}

/** Empties the grid but for what was given or revealed, so that no hint is forgotten. */
export function wipe(position: Position): Position {
  const own = placesIn(position.cells).filter(({ row, col }) => {
    const { text, mark } = cellAt(position, { row, col });
    return text && mark !== 'revealed' && !position.puzzle.cells[row]![col]!.given;
  });
  return withCells(position, own, () => BLANK);
}

export function cellsIn({ entry, cursor, puzzle }: Position, scope: Scope): readonly Place[] {
  return scope === 'letter' ? [cursor] : scope === 'word' ? entry.cells : placesIn(puzzle.cells);
}

/** Marks the wrong letters, locks the right words, and finds those that are full and wrong. Pencil is passed over. */
export function check(before: Position, scope: Scope = 'puzzle'): Verdict {
  const { puzzle, entry } = before;
  if (puzzle.contest) return unjudged(before);
  const entries = scope === 'letter' ? [] : scope === 'word' ? [entry] : puzzle.entries;
  const mistakes = cellsIn(before, scope).filter((place) => {
    const { text, locked, mark } = cellAt(before, place);
    return text && !locked && !mark && !answerGiven(before, place);
  });
  const marked = withCells(before, mistakes, (place) => ({ ...cellAt(before, place), mark: 'wrong' }));
  return { ...lockRight(before, marked, entries), wrong: entries.filter((each) => isWrong(before, each)) };
}

/** Gives the same position when there was nothing left to reveal. */
export function reveal(before: Position, scope: Scope, autocheck = true): Verdict {
  const covered = cellsIn(before, scope);
  const shown = lock(before, covered, true);
  if (shown === before) return unjudged(before);

  const { position, solved } = settle(before, shown, covered, autocheck);
  if (isComplete(position))
    return {
      position: scope === 'puzzle' ? { ...position, allRevealed: true } : position,
      solved,
      wrong: [],
    };
  const gaps = covered.filter((place) => !inkAt(before, place));
  return {
    position: isSolved(position, before.entry) ? stepEntry(position, 1) : moveOn(position, { autocheck }),
    solved,
    wrong: wrongAmong(position, entriesOverGaps(before, gaps, autocheck), autocheck),
  };
}
