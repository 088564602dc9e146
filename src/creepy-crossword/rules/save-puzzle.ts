/** The puzzle inside a save. What most puzzles lack is left out, and may be absent when it is read. */
import { checkChoice, checkInteger, checkList, checkRecord, checkText } from '../../core/checks.js';
import { indexRange, upTo, type Place } from '../../core/numbers.js';
import { isSafe } from '../../puzzles/formats/pictures.js';
import {
  along,
  DIRECTIONS,
  entriesAt,
  MAX_SIDE,
  placesIn,
  samePlace,
  SIDES,
  STYLES,
  type Direction,
  type Emphasis,
  type Entry,
  type Picture,
  type Puzzle,
  type Square,
} from '../../puzzles/puzzle.js';

const SIDE = { min: 1, max: MAX_SIDE };

const written = new WeakMap<Puzzle, object>();

/** A cell that has only its answer is saved as that text. */
function writeSquare(square: Square | null): Square | string {
  return square && Object.keys(square).length > 1 ? square : (square?.answer ?? '');
}

function runOf(start: Place, direction: Direction, length: number): Place[] {
  return upTo(length).map((step) => along(start, direction, step));
}

/** A straight entry with a plain clue is saved as a short list, since the whole save is written at every key. */
function writeEntry(entry: Entry): unknown {
  const { number, direction, clue, enumeration, cells, punctuated, emphasis, explanation, picture } = entry;
  const start = cells[0]!;
  const straight = runOf(start, direction, cells.length).every((place, step) =>
    samePlace(place, cells[step]!),
  );
  return straight && !punctuated && !emphasis && !explanation && !picture
    ? [number, direction, clue, enumeration, start.row, start.col, cells.length]
    : { ...entry, cells: cells.map(({ row, col }) => [row, col]) };
}

export function writeSavedPuzzle(puzzle: Puzzle): object {
  if (!written.has(puzzle)) {
    const { title, author, copyright, notes, lang, rightToLeft, contest, blocks, cells, entries } = puzzle;
    written.set(puzzle, {
      title,
      author,
      copyright,
      notes,
      lang,
      rightToLeft,
      contest,
      blocks: blocks?.map(({ row, col }) => [row, col]),
      answers: cells.map((row) => row.map(writeSquare)),
      entries: entries.map(writeEntry),
    });
  }
  return written.get(puzzle)!;
}

type Check<Value> = (name: string, value: unknown) => Value;

/** Those of these fields that the record has, each checked. */
function optional<Fields>(
  record: Record<string, unknown>,
  checks: { [Name in keyof Fields]: Check<Fields[Name]> },
): Partial<Fields> {
  return Object.fromEntries(
    Object.entries<Check<unknown>>(checks).flatMap(([name, check]) =>
      record[name] === undefined ? [] : [[name, check(name, record[name])]],
    ),
  ) as Partial<Fields>;
}

const checkTrue: Check<true> = (name, value) => checkChoice(name, value, [true]);

const checkColour: Check<string> = (name, value) => {
  if (/^#[\da-f]{6}$/i.test(checkText(name, value))) return value as string;
  throw new RangeError(`${name} must be a colour such as #c0c0c0`);
};

const checkAnswer: Check<string> = (name, value) => {
  if (checkText(name, value)) return value as string;
  throw new RangeError('a cell has no answer');
};

/** `Intl` throws a `RangeError` for what is no language tag. */
const checkLanguage: Check<string> = (name, value) => Intl.getCanonicalLocales(checkText(name, value))[0]!;

const checkPicture: Check<Picture> = (name, value) => {
  const { src, alt } = checkRecord(name, value);
  const picture = { src: checkText('src', src), alt: checkText('alt', alt) };
  if (isSafe(picture)) return picture;
  throw new RangeError(`${name} must be at an http, https or data:image address`);
};

export function readGrid(name: string, saved: unknown): unknown[][] {
  const rows = checkList(name, saved).map((row) => checkList(`a row of ${name}`, row));
  const width = checkInteger(`the width of ${name}`, rows[0]?.length, SIDE);
  checkInteger(`the height of ${name}`, rows.length, SIDE);
  if (rows.some((row) => row.length !== width)) throw new RangeError(`the rows of ${name} differ in length`);
  return rows;
}

function readPair(saved: unknown, cells: Puzzle['cells']): Place {
  const pair = checkList('a cell', saved);
  const row = checkInteger('a row', pair[0], indexRange(cells.length));
  const col = checkInteger('a column', pair[1], indexRange(cells[0]!.length));
  return { row, col };
}

export function readPlace(saved: unknown, cells: Puzzle['cells']): Place {
  const { row, col } = readPair(saved, cells);
  if (!cells[row]![col]) throw new RangeError(`there is no cell at row ${row}, column ${col}`);
  return { row, col };
}

function readSquare(saved: unknown): Square | null {
  if (typeof saved === 'string') return saved ? { answer: saved } : null;
  const square = checkRecord('a cell', saved);
  return {
    answer: checkAnswer('an answer', square.answer),
    ...optional(square, {
      also: (name, answers) => checkList(name, answers).map((each) => checkAnswer(name, each)),
      circle: checkTrue,
      shade: checkColour,
      bars: (name, sides) => checkList(name, sides).map((side) => checkChoice('a bar', side, SIDES)),
      given: checkTrue,
      number: checkText,
    }),
  };
}

function readEmphasis(saved: unknown, clue: string): Emphasis {
  const { start, end, style } = checkRecord('emphasis', saved);
  const within = { min: 0, max: clue.length };
  return {
    start: checkInteger('start', start, within),
    end: checkInteger('end', end, within),
    style: checkChoice('style', style, STYLES),
  };
}

/** The long form of an entry that was saved as a list. */
function spelledOut(
  [number, way, clue, enumeration, row, col, length]: unknown[],
  grid: Puzzle['cells'],
): object {
  const direction = checkChoice('direction', way, DIRECTIONS);
  const run = runOf(readPlace([row, col], grid), direction, checkInteger('a length', length, SIDE));
  return { number, direction, clue, enumeration, cells: run.map((place) => [place.row, place.col]) };
}

function readEntry(saved: unknown, grid: Puzzle['cells']): Entry {
  const entry = checkRecord('an entry', Array.isArray(saved) ? spelledOut(saved, grid) : saved);
  const clue = checkText('clue', entry.clue);
  const cells = checkList("an entry's cells", entry.cells).map((cell) => readPlace(cell, grid));
  if (cells.length === 0) throw new RangeError('an entry has no cells');
  return {
    number: checkText('number', entry.number),
    direction: checkChoice('direction', entry.direction, DIRECTIONS),
    clue,
    ...optional<Pick<Entry, 'punctuated' | 'emphasis' | 'explanation' | 'picture'>>(entry, {
      punctuated: checkText,
      explanation: checkText,
      picture: checkPicture,
      emphasis: (name, stretches) => checkList(name, stretches).map((each) => readEmphasis(each, clue)),
    }),
    enumeration: checkText('enumeration', entry.enumeration),
    cells,
  };
}

export function readSavedPuzzle(saved: Record<string, unknown>): Puzzle {
  const cells = readGrid('answers', saved.answers).map((row) => row.map(readSquare));
  const puzzle = {
    title: checkText('title', saved.title),
    author: checkText('author', saved.author),
    ...optional(saved, {
      copyright: checkText,
      notes: checkText,
      lang: checkLanguage,
      rightToLeft: checkTrue,
      contest: checkTrue,
      blocks: (name, places) => checkList(name, places).map((place) => readPair(place, cells)),
    }),
    width: cells[0]!.length,
    height: cells.length,
    cells,
    entries: checkList('entries', saved.entries).map((entry) => readEntry(entry, cells)),
  };
  if (placesIn(puzzle.cells).some((place) => entriesAt(puzzle, place).length === 0))
    throw new RangeError('a cell is in no entry');
  return puzzle;
}
