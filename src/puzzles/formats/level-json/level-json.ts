import { PuzzleError } from '../../../core/errors.js';
import { isRecord, quote } from '../../../core/json.js';
import type { Place } from '../../../core/numbers.js';
import { cellsOf, languageOf } from '../../cells.js';
import { inSlices, mapping, type Steps } from '../../../core/job.js';
import { DIRECTIONS, MAX_SIDE, type Direction } from '../../puzzle.js';
import { assemble, type PlacedWord } from '../assemble.js';
import type { ReadContext } from '../context.js';
import type { Level } from '../level.js';
import { checkPlaces } from './crossings.js';
import { MAX_LEVELS, tooLarge } from '../limits.js';
import { pictured, UNDESCRIBED } from '../pictured.js';
import { textOf, wholeNumber } from '../values.js';
import {
  GARBLED,
  GARBLED_WHY,
  LOST_LETTER,
  MAX_WRITTEN_LENGTH,
  NUMBERS_SIGN,
  singleLettersOf,
  strayIn,
  visible,
  wordsIn,
  type Word,
} from '../words.js';

export interface LevelEntry {
  /** Left out of every entry, the words are laid out. */
  readonly grid_position?:
    Place | readonly [row: number, col: number] | { readonly x: number; readonly y: number };
  readonly direction?: Direction;
  /** It may be left out where an `image` has an `alt`. */
  readonly clue_text?: string;
  readonly answer_string: string;
  /** Shown once the entry is solved or revealed. */
  readonly explanation?: string;
  /** A picture's address: `https:`, `http:`, `data:image/` or relative. */
  readonly image?: string;
  /** The picture in words, for a player who cannot see it. */
  readonly alt?: string;
}

export interface TitledLevel {
  readonly title?: string;
  readonly author?: string;
  readonly copyright?: string;
  readonly notes?: string;
  readonly entries: readonly LevelEntry[];
}

/** Level JSON, once parsed: one crossword or several. */
export type LevelData =
  readonly LevelEntry[] | TitledLevel | { readonly version?: 1; readonly levels: readonly TitledLevel[] };

const FORMAT_VERSION = 1;
const EMOJI = /(?: ?\p{ExtPict}[\p{EMod}\p{VS}]?)+$/u;

/** An object's fields with their names in small letters and run together, so `gridPosition` is `grid_position`. */
function fieldsOf(given: unknown): Record<string, unknown> {
  const fields = isRecord(given) ? Object.entries(given) : [];
  return Object.fromEntries(fields.map(([key, value]) => [key.toLowerCase().replace(/[_ -]/g, ''), value]));
}

function readPlace(given: unknown): Place | undefined {
  const { x, y, row = y, column = x, col = column } = fieldsOf(given);
  const [first, second, ...more] = Array.isArray(given)
    ? given.map(wholeNumber)
    : [row, col].map(wholeNumber);
  return first === undefined || second === undefined || more.length ? undefined : { row: first, col: second };
}

function answerIn(entry: unknown): unknown {
  const { word, answer = word, answerstring = answer } = fieldsOf(entry);
  return answerstring;
}

/** `positioned` says that it must have a place. Its author has then counted a cell for each letter. */
function readWord(
  given: unknown,
  index: number,
  where: string,
  positioned: boolean,
  lang: string | undefined,
  context: ReadContext,
): Word | (Word & PlacedWord) {
  const {
    clue,
    cluetext = clue,
    picture,
    image = picture,
    alttext,
    alt = alttext,
    ...rest
  } = fieldsOf(given);
  const written = textOf(answerIn(given));
  const name = `entry ${index + 1}${written && ` (${quote(written)})`}`;
  const fault = (why: string): PuzzleError => new PuzzleError('bad-entry', `${where}, ${name} ${why}.`);
  if (!isRecord(given)) throw fault(`must be an object, not ${quote(given)}`);
  const needs = (field: string, value: unknown, what: string): PuzzleError =>
    fault(value === undefined ? `has no ${field}` : `needs ${what} as its ${field}, not ${quote(value)}`);

  if (written.length > MAX_WRITTEN_LENGTH) throw tooLarge(`${where}, ${name}`, `${MAX_SIDE} cells a side`);
  if (GARBLED.test(written)) throw new PuzzleError('bad-encoding', `${where}, ${name} ${GARBLED_WHY}.`);
  const answer = visible(written).replace(EMOJI, '');
  const stray = strayIn(answer);
  if (stray) throw fault(`has ${quote(stray)} in its answer, which is not a letter or a digit`);
  const spelling = wordsIn(answer, lang, positioned ? singleLettersOf : cellsOf);
  if (singleLettersOf(answer, lang).length < 2)
    throw needs('answer_string', answerIn(given), 'two letters or more');
  if (!textOf(cluetext) && !textOf(alt))
    throw image ? fault(UNDESCRIBED) : needs('clue_text', cluetext, 'some text');
  const pictures = image ? [{ src: textOf(image), alt: textOf(alt) }] : [];
  const shown = pictured({ text: textOf(cluetext) || (image ? '' : textOf(alt)), pictures }, name, context);
  // Version 1 allows these signs, so the clue shows where they go.
  const signed = NUMBERS_SIGN.test(answer) || LOST_LETTER.test(answer);
  const signs = signed ? `(${answer.replace(/[\p{L}\p{N}]\p{M}*/gu, '_')}) ` : '';
  const unplaced = {
    name,
    written,
    ...spelling,
    ...shown,
    clue: (signs + shown.clue).trim(),
    explanation: textOf(rest.explanation),
  };
  if (!positioned) return unplaced;

  const start = readPlace(positionOf(given));
  if (!start) throw needs('grid_position', positionOf(given), 'a row and a col, whole numbers from 0,');
  const direction = DIRECTIONS.find((each) => each === textOf(rest.direction).toLowerCase());
  if (!direction) throw needs('direction', rest.direction, '"across" or "down"');
  return { ...unplaced, start, direction };
}

/** A spreadsheet's export has the row and the column beside the other fields. */
function positionOf(entry: unknown): unknown {
  const { gridposition, position, row, y } = fieldsOf(entry);
  return gridposition ?? position ?? ((row ?? y) === undefined ? undefined : entry);
}

function* readLevel(given: unknown, where: string, context: ReadContext): Steps<Level> {
  const { title, author, copyright, notes, entries = given } = fieldsOf(given);
  if (!Array.isArray(entries)) {
    throw new PuzzleError('unknown-format', `${where}, a list of entries was expected, not ${quote(given)}.`);
  }
  if (entries.length === 0) throw new PuzzleError('empty', `${where}, the list of entries is empty.`);
  const positioned = (yield* mapping(entries, positionOf)).some((position) => position !== undefined);
  // Words that cross at an I were placed by one language's capitals, so only the owner may choose another's.
  const lang = languageOf(
    positioned ? [] : yield* mapping(entries, (entry) => textOf(answerIn(entry))),
    context.lang,
  );
  const words = yield* mapping(entries, (entry, index) =>
    readWord(entry, index, where, positioned, lang, context),
  );
  return {
    title: textOf(title),
    author: textOf(author),
    ...(textOf(copyright) && { copyright: textOf(copyright) }),
    ...(textOf(notes) && { notes: textOf(notes) }),
    ...(lang && { lang }),
    ...(positioned ? assemble(checkPlaces(words as (Word & PlacedWord)[], where)) : { words }),
  };
}

/** Data without a `version` is version 1. */
export function* readingLevels(data: unknown, context: ReadContext): Steps<Level[]> {
  const { version = FORMAT_VERSION, levels } = fieldsOf(data);
  if (wholeNumber(version) !== FORMAT_VERSION) {
    throw new PuzzleError(
      'bad-version',
      `The puzzle has version ${quote(version)}, and this reads version ${FORMAT_VERSION}.`,
    );
  }
  if (levels === undefined) return [yield* readLevel(data, 'In the puzzle', context)];
  if (!Array.isArray(levels) || levels.length === 0) {
    throw new PuzzleError(
      'empty',
      `In the puzzle, levels must be a list of one level or more, not ${quote(levels)}.`,
    );
  }
  if (levels.length > MAX_LEVELS) throw tooLarge('The puzzle', `${MAX_LEVELS} levels`);
  const read: Level[] = [];
  for (const level of levels) read.push(yield* readLevel(level, `In level ${read.length + 1}`, context));
  return read;
}

export function readLevels(data: unknown, context: ReadContext): Promise<Level[]> {
  return inSlices(readingLevels(data, context));
}
