/** A grid as a setter's file draws it, and the lights in it: the runs of cells that blocks and bars leave. */
import { PuzzleError } from '../../core/errors.js';
import { quote } from '../../core/json.js';
import { upTo, type Place } from '../../core/numbers.js';
import { languageOf } from '../cells.js';
import { runsLeftward } from '../letters.js';
import { along, DIRECTIONS, MAX_SIDE, placesIn, UNKNOWN, type Direction, type Square } from '../puzzle.js';
import { lettersFor } from '../scripts.js';
import type { ReadContext } from './context.js';
import { tooLarge } from './limits.js';
import { wholeNumber } from './values.js';

export interface DrawnCell {
  /** Empty where the file gives none. */
  readonly answer: string;
  readonly also?: readonly string[];
  readonly number?: string;
  readonly circle?: boolean;
  readonly shade?: string;
  readonly bars?: Square['bars'];
  readonly given?: boolean;
  /** What the solver's sheet has in it, where the file says that apart from the solution. */
  readonly start?: string;
  /** It is a contest's, so its answer is `UNKNOWN`. */
  readonly withheld?: boolean;
}

export type Look = Pick<DrawnCell, 'circle' | 'shade' | 'bars'>;

/** A black square is `null`, and a place outside a shaped grid is `undefined`. */
export type Grid = readonly (readonly (DrawnCell | null | undefined)[])[];

export interface Light {
  readonly number: string;
  readonly direction: Direction;
  readonly cells: readonly Place[];
}

/** For a cell that is shaded in no particular colour. */
export const GREY = '#c0c0c0';
const MAX_REBUS_LENGTH = 50;
/** "C/B" is a cell that takes either. A fraction is one answer. */
const EITHER = /^(?=.*\p{L})[\p{L}\p{M}\p{N}]+(\/[\p{L}\p{M}\p{N}]+)+$/u;

/** As a person counts: from 1. */
export function cellName({ row, col }: Place): string {
  return `row ${row + 1}, column ${col + 1}`;
}

/** `#rrggbb`, or nothing for no colour and for white. A colour in any other notation is grey. */
export function shadeOf(colour: string): string | undefined {
  const hex = /^#?([\da-f]{6}|[\da-f]{3}$)/i.exec(colour)?.[1]?.toLowerCase();
  const shade = hex ? `#${hex.length === 3 ? hex.replace(/./g, '$&$&') : hex}` : GREY;
  return shade === '#ffffff' || /^(|white|none|transparent)$/i.test(colour) ? undefined : shade;
}

export function checkSides(width: unknown, height: unknown): [width: number, height: number] {
  const [cols, rows] = [width, height].map(wholeNumber);
  if (!cols || !rows) {
    throw new PuzzleError(
      'bad-grid',
      `The grid needs a width and a height, not ${quote(width)} by ${quote(height)}.`,
    );
  }
  if (Math.max(cols, rows) > MAX_SIDE)
    throw tooLarge(`The grid, ${cols} by ${rows},`, `${MAX_SIDE} cells a side`);
  return [cols, rows];
}

export function capitals(text: string, lang: string | null | undefined): string {
  return (lang ? text.toLocaleUpperCase(lang) : text.toUpperCase()).normalize();
}

/** All that a cell takes, each once. */
function answersOf({ answer, also = [] }: DrawnCell, lang: string | undefined): string[] {
  const answers = new Set<string>();
  for (const written of [answer, ...also]) {
    const text = capitals(written.replace(/[\s\p{C}]/gu, ''), lang);
    for (const each of EITHER.test(text) ? text.split('/') : [text]) if (each) answers.add(each);
  }
  return [...answers];
}

/** A prize puzzle is published with nothing, or with one filler, in place of every letter that it does not give. */
function fillerIn(grid: Grid): string | undefined {
  const answers = grid.flat().flatMap((cell) => (cell && !cell.given ? cell.answer : []));
  const alike = answers.every((answer) => answer === answers[0]);
  return alike && (answers.length > 1 ? /^[-X?0]?$/ : /^$/).test(answers[0] ?? UNKNOWN)
    ? answers[0]
    : undefined;
}

function contestCell(cell: DrawnCell, filler: string, lang: string | undefined): DrawnCell {
  const shown = capitals(cell.start?.slice(0, MAX_REBUS_LENGTH) || (cell.given ? cell.answer : ''), lang);
  const given = ![filler, '', UNKNOWN].includes(shown);
  return { ...cell, answer: given ? shown : UNKNOWN, also: [], given, withheld: !given };
}

export function isContest(grid: Grid): boolean {
  return grid.some((cells) => cells.some((cell) => cell?.withheld));
}

/** Makes a grid with a letter in every cell, or a contest's, or says why there is none. */
export function drawGrid(
  width: number,
  height: number,
  context: ReadContext,
  cellAt: (place: Place) => DrawnCell | null | undefined,
): Grid {
  const drawn = upTo(height).map((row) =>
    upTo(width).map((col) => {
      const cell = cellAt({ row, col });
      if (cell && (cell.answer + (cell.also?.join('') ?? '')).length > MAX_REBUS_LENGTH)
        throw tooLarge(`The cell at ${cellName({ row, col })}`, `${MAX_REBUS_LENGTH} letters`);
      return cell;
    }),
  );
  const lang = languageOf(answersIn(drawn), context.lang);
  const grid = drawn.map((cells) =>
    cells.map((cell) => {
      if (!cell) return cell;
      const [answer = '', ...also] = answersOf(cell, lang);
      return { ...cell, answer, also };
    }),
  );
  const answers = answersIn(grid);
  const blank = answers.includes('') ? placesIn(grid)[answers.indexOf('')] : undefined;
  if (answers.length === 0) throw new PuzzleError('bad-grid', 'The grid has no cells.');
  const filler = fillerIn(grid);
  if (filler === undefined) {
    if (blank) throw noSolution(blank);
    return grid;
  }
  if (!context.contest) throw noSolution();
  return grid.map((cells) => cells.map((cell) => cell && contestCell(cell, filler, lang)));
}

export const AS_CONTEST = 'With the hand-in attribute, it plays as a contest.';

export function noSolution(place?: Place): PuzzleError {
  const where = place ? ` for the cell at ${cellName(place)}` : '';
  return new PuzzleError(
    'no-solution',
    `The puzzle has no solution${where}, so it cannot be checked or won.${place ? '' : ` ${AS_CONTEST}`}`,
  );
}

export function drawnAt(grid: Grid, { row, col }: Place): DrawnCell | undefined {
  return grid[row]?.[col] ?? undefined;
}

/** Each cell's first answer, in row order. */
export function answersIn(grid: Grid): string[] {
  const answers = [];
  for (const cells of grid) for (const cell of cells) if (cell) answers.push(cell.answer);
  return answers;
}

export function isLeftward(grid: Grid, lang: string | null): boolean {
  return runsLeftward(isContest(grid) ? lettersFor(lang) : answersIn(grid));
}

/** Whether a Hebrew or Arabic grid is stored as it looks, numbered from the right. Our column 0 is its last. */
export function isMirrored(grid: Grid, lang: string | null): boolean {
  const rows = grid.map((cells) => cells.flatMap((cell) => Number(cell?.number) || []));
  const [first, second] = rows.find((numbers) => numbers.length > 1) ?? [];
  return first! > second! && isLeftward(grid, lang);
}

export function mirror(grid: Grid): Grid {
  const flipped = { top: 'top', right: 'left', bottom: 'bottom', left: 'right' } as const;
  return grid.map((cells) =>
    cells.map((cell) => cell && { ...cell, bars: cell.bars?.map((side) => flipped[side]) }).reverse(),
  );
}

/** Whether a word runs on from this place to the next. */
export function runsOn(grid: Grid, place: Place, direction: Direction): boolean {
  const [cell, next] = [drawnAt(grid, place), drawnAt(grid, along(place, direction))];
  const [after, before] =
    direction === 'across' ? (['right', 'left'] as const) : (['bottom', 'top'] as const);
  return Boolean(cell && next && !cell.bars?.includes(after) && !next.bars?.includes(before));
}

export function runFrom(grid: Grid, start: Place, direction: Direction): Place[] {
  const cells = [start];
  while (runsOn(grid, cells.at(-1)!, direction)) cells.push(along(cells.at(-1)!, direction));
  return cells;
}

/** Every run of two cells or more, numbered in the usual way, and across before down at each number. */
export function lightsOf(grid: Grid): Light[] {
  let count = 0;
  return placesIn(grid).flatMap((place) => {
    const directions = DIRECTIONS.filter(
      (direction) => runsOn(grid, place, direction) && !runsOn(grid, along(place, direction, -1), direction),
    );
    if (directions.length > 0) count++;
    return directions.map((direction) => ({
      number: `${count}`,
      direction,
      cells: runFrom(grid, place, direction),
    }));
  });
}

/** The grid with the usual numbers, if it has none of its own. */
export function numbered(grid: Grid): Grid {
  if (grid.flat().some((cell) => cell?.number)) return grid;
  const copy = grid.map((cells) => [...cells]);
  for (const { number, cells } of lightsOf(grid)) {
    const { row, col } = cells[0]!;
    copy[row]![col] = { ...grid[row]![col]!, number };
  }
  return copy;
}
