/** A player's letters, small and apart from the owner's puzzle, in a form that outlasts a correction of it. */
import { checkText } from '../../core/checks.js';
import type { Place } from '../../core/numbers.js';
import { hash } from '../../core/random.js';
import { answerAt, answersAt, entriesAt, type Entry, type Puzzle } from '../../puzzles/puzzle.js';
import { blankPosition, cursorOn, type Cell, type Position } from '../rules/position.js';
import { withMarks, writeMarks } from '../rules/save-marks.js';

/** A grid is a correction of another if this share of their cells have the same answer. */
const ALIKE_CELLS = 0.8;
const LOCKED = '!';

/** Hashes of a laid-out word's answer and clue, its row and column, 1 if it runs down, and its length. */
export type SavedWord = readonly [
  answer: number,
  clue: number,
  row: number,
  col: number,
  down: number,
  length: number,
];

export interface Work {
  /** Rows joined by `/`. A cell is `.` for none, `-` for a blank, its letter, or any other text in brackets. */
  readonly letters: string;
  /** A character for each cell: `!` if it is locked, and otherwise a check on its answer. Absent when all are locked. */
  readonly checks?: string;
  /** As in a save. */
  readonly marks?: string;
  readonly handedIn?: true;
  /** The index of the cursor's entry, and its step. */
  readonly cursor: readonly number[];
  /** For a list. */
  readonly words?: readonly SavedWord[];
  /** For a day of a long list. `kept-hand.ts` writes and reads it. */
  readonly hand?: unknown;
}

interface SavedCell extends Cell {
  readonly check: string;
}

const checkOf = (answer: string): string => (hash(answer) % 36).toString(36);

/** A contest's cell has no answer to be known by, so a clue stands in, both then and once the solution is published. */
const clueAt = (puzzle: Puzzle, place: Place): string => entriesAt(puzzle, place)[0]!.clue;

/** A picture may be all of a clue. */
export const clueHash = ({ clue, picture }: Pick<Entry, 'clue' | 'picture'>): number =>
  hash(clue || (picture?.alt ?? ''));

export function answerOf(puzzle: Puzzle, { cells }: Entry): string {
  return cells.map((place) => answerAt(puzzle, place)).join('');
}

function writeCell(cell: Cell | null): string {
  if (!cell?.text) return cell ? '-' : '.';
  const escaped = cell.text.replace(/[%)/]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return /^[^-./(]$/.test(cell.text) ? cell.text : `(${escaped})`;
}

/** A key changes one row, and the work is written at every key. */
const writtenRows = new WeakMap<object, readonly [letters: string, checks: string]>();

export function workIn(position: Position, laidOut: boolean): Work {
  const { puzzle, cells, entry, step } = position;
  const knownBy = puzzle.contest ? clueAt : answerAt;
  const rows = cells.map((each, row) => {
    if (!writtenRows.has(each)) {
      const checks = each.map(
        (cell, col) => cell && (cell.locked ? LOCKED : checkOf(knownBy(puzzle, { row, col }))),
      );
      writtenRows.set(each, [each.map(writeCell).join(''), checks.join('')]);
    }
    return writtenRows.get(each)!;
  });
  const checks = rows.map(([, row]) => row).join('');
  const wordOf = (word: Entry): SavedWord => {
    const { row, col } = word.cells[0]!;
    return [
      hash(answerOf(puzzle, word)),
      clueHash(word),
      row,
      col,
      +(word.direction === 'down'),
      word.cells.length,
    ];
  };
  return {
    letters: rows.map(([row]) => row).join('/'),
    ...(/[^!]/.test(checks) && { checks }),
    ...writeMarks(position),
    cursor: [puzzle.entries.indexOf(entry), step],
    ...(laidOut && { words: puzzle.entries.map(wordOf) }),
  };
}

export function cellsIn({ letters, checks = '', marks }: Work): (SavedCell | null)[][] {
  let index = 0;
  const cells = checkText('letters', letters)
    .split('/')
    .map((row) =>
      (row.match(/\([^)]*\)|[^]/g) ?? []).map((written) => {
        if (written === '.') return null;
        const text =
          written === '-' ? '' : written.length > 1 ? decodeURIComponent(written.slice(1, -1)) : written;
        const check = checks[index++] ?? LOCKED;
        return { text, locked: check === LOCKED, check };
      }),
    );
  return withMarks(cells, marks);
}

/** The answers that a stored cell may stand for. Version 1 of storage has `C/B` as one answer. */
function storedAnswers(puzzle: Puzzle, place: Place): string[] {
  const answers = answersAt(puzzle, place);
  return [...answers, answers.join('/')];
}

export function fitsGrid(work: Work, puzzle: Puzzle): boolean {
  if (work.words) return false;
  const saved = cellsIn(work);
  let [cells, byAnswer, byClue] = [0, 0, 0];
  // A correction may add a row or a column too.
  for (let row = 0; row < Math.max(saved.length, puzzle.height); row++) {
    for (let col = 0; col < Math.max(saved[0]!.length, puzzle.width); col++) {
      const [was, is] = [saved[row]?.[col], puzzle.cells[row]?.[col]];
      if (was || is) cells++;
      if (!was || !is) continue;
      const answers = storedAnswers(puzzle, { row, col });
      if (answers.some((each) => (was.locked ? was.text === each : was.check === checkOf(each)))) byAnswer++;
      if (was.locked ? is.given : was.check === checkOf(clueAt(puzzle, { row, col }))) byClue++;
    }
  }
  return Math.max(byAnswer, byClue) >= ALIKE_CELLS * cells;
}

/** Writes a stored cell at a place in the puzzle as it now is. */
export type Put = (place: Place, was: Cell | null | undefined) => void;

/**
 * The puzzle with the work's letters, each where it was unless `arrange` puts them elsewhere. One that was locked stays
 * so only while it is still the answer.
 */
export function resume(work: Work, puzzle: Puzzle, arrange?: (put: Put) => void): Position {
  const [saved, blank] = [cellsIn(work), blankPosition(puzzle)];
  const cells = blank.cells.map((row) => [...row]);
  const put: Put = (place, was) => {
    const is = cells[place.row]![place.col];
    if (!was?.text || !is || is.locked) return;
    const answers = answersAt(puzzle, place);
    const text = was.text === answers.join('/') ? answers[0]! : was.text;
    const locked = was.locked && answers.includes(text);
    // A correction may have made a wrong letter right, or a revealed one wrong.
    const stale = was.mark === 'revealed' ? !locked : was.mark === 'wrong' ? answers.includes(text) : locked;
    if (locked || !is.text)
      cells[place.row]![place.col] = { text, locked, ...(was.mark && !stale && { mark: was.mark }) };
  };
  if (arrange) arrange(put);
  else cells.forEach((each, row) => each.forEach((_, col) => put({ row, col }, saved[row]?.[col])));

  const [index = 0, step = 0] = work.cursor;
  const entry = puzzle.entries[index];
  return {
    ...blank,
    cells,
    ...(entry?.cells[step] && cursorOn(entry, step)),
    ...(work.handedIn === true && { handedIn: true }),
  };
}
