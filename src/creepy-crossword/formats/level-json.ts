import { PuzzleError } from '../../core/errors.js';
import { isRecord, quote } from '../../core/json.js';
import type { Place } from '../../core/numbers.js';
import { lettersOf, strayIn } from '../letters.js';
import { DIRECTIONS, type Direction, type Puzzle } from '../puzzle.js';
import { assemble, type PlacedWord } from './assemble.js';

export interface LevelEntry {
  readonly grid_position:
    Place | readonly [row: number, col: number] | { readonly x: number; readonly y: number };
  readonly direction: Direction;
  readonly clue_text: string;
  readonly answer_string: string;
}

export interface TitledLevel {
  readonly title?: string;
  readonly author?: string;
  readonly entries: readonly LevelEntry[];
}

/** Level JSON, once parsed: one crossword or several. */
export type LevelData =
  readonly LevelEntry[] | TitledLevel | { readonly version?: 1; readonly levels: readonly TitledLevel[] };

const FORMAT_VERSION = 1;
const MAX_CLUE_LENGTH = 2000;

function wholeNumber(value: unknown): number | undefined {
  const number = typeof value === 'string' && value.trim() !== '' ? Number(value) : value;
  return Number.isSafeInteger(number) && (number as number) >= 0 ? (number as number) : undefined;
}

function readPlace(given: unknown): Place | undefined {
  const pair = isRecord(given) ? [given.row ?? given.y, given.col ?? given.x] : given;
  if (!Array.isArray(pair) || pair.length !== 2) return undefined;
  const [row, col] = pair.map(wholeNumber);
  return row === undefined || col === undefined ? undefined : { row, col };
}

/** Spreadsheets export a clue or an answer of digits as a number. */
function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
}

function readWord(given: unknown, index: number, where: string): PlacedWord {
  const answer = isRecord(given) ? textOf(given.answer_string) : '';
  const name = `entry ${index + 1}${answer && ` (${quote(answer)})`}`;
  const fault = (why: string, code = 'bad-entry'): PuzzleError =>
    new PuzzleError(code, `${where}, ${name} ${why}.`);
  if (!isRecord(given)) throw fault(`must be an object, not ${quote(given)}`);
  const needs = (field: string, what: string): PuzzleError =>
    fault(
      given[field] === undefined
        ? `has no ${field}`
        : `needs ${what} as its ${field}, not ${quote(given[field])}`,
    );

  const stray = strayIn(answer);
  if (stray) throw fault(`has ${quote(stray)} in its answer_string, which is not a letter or a digit`);
  const words = answer
    .split(/[\s\p{Pd}]+/u)
    .map(lettersOf)
    .filter((letters) => letters.length > 0);
  if (words.flat().length < 2) throw needs('answer_string', 'two letters or more');

  const clue = textOf(given.clue_text);
  if (clue === '') throw needs('clue_text', 'some text');
  if (clue.length > MAX_CLUE_LENGTH)
    throw fault(`has a clue over the limit of ${MAX_CLUE_LENGTH} characters`, 'too-large');

  const direction = DIRECTIONS.find((each) => each === textOf(given.direction).toLowerCase());
  if (!direction) throw needs('direction', '"across" or "down"');
  const start = readPlace(given.grid_position);
  if (!start) throw needs('grid_position', 'a row and a col, whole numbers from 0,');

  return { name, start, direction, clue, words };
}

function readLevel(given: unknown, where: string): Puzzle {
  const { title, author, entries } = isRecord(given) ? given : { title: '', author: '', entries: given };
  if (!Array.isArray(entries)) {
    throw new PuzzleError('unknown-format', `${where}, a list of entries was expected, not ${quote(given)}.`);
  }
  if (entries.length === 0) throw new PuzzleError('empty', `${where}, the list of entries is empty.`);
  const words = Array.from(entries, (entry, index) => readWord(entry, index, where));
  return { title: textOf(title), author: textOf(author), ...assemble(words, where) };
}

/** Data without a `version` is version 1. */
export function readLevelData(data: unknown): Puzzle[] {
  const { version = FORMAT_VERSION, levels } = isRecord(data) ? data : ({} as Record<string, unknown>);
  if (wholeNumber(version) !== FORMAT_VERSION) {
    throw new PuzzleError(
      'bad-version',
      `The puzzle has version ${quote(version)}, and this reads version ${FORMAT_VERSION}.`,
    );
  }
  if (levels === undefined) return [readLevel(data, 'In the puzzle')];
  if (!Array.isArray(levels) || levels.length === 0) {
    throw new PuzzleError(
      'empty',
      `In the puzzle, levels must be a list of one level or more, not ${quote(levels)}.`,
    );
  }
  return Array.from(levels, (level, index) => readLevel(level, `In level ${index + 1}`));
}
