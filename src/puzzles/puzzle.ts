import type { Place, Range } from '../core/numbers.js';

export type Direction = 'across' | 'down';
export type Side = 'top' | 'right' | 'bottom' | 'left';

/** A stretch of a clue, from `start` up to `end` in UTF-16 units, that is set in a style. */
export interface Emphasis {
  readonly start: number;
  readonly end: number;
  readonly style: 'italic' | 'bold' | 'subscript' | 'superscript';
}

export interface Square {
  /** In capitals and NFC. Several letters make a rebus. */
  readonly answer: string;
  /** Other answers that the cell takes, as in a puzzle with two solutions. */
  readonly also?: readonly string[];
  readonly circle?: true;
  /** A colour, as `#rrggbb`. */
  readonly shade?: string;
  /** The sides that have a bar. One between two cells is on the right or bottom of the first. */
  readonly bars?: readonly Side[];
  /** The answer shows from the start. */
  readonly given?: true;
  /** The number in its corner, where that is not its entry's: in each part of a linked clue, for one. */
  readonly number?: string;
}

export interface Picture {
  /** An `https:`, `http:` or `data:image/` address, or one relative to the puzzle's file. */
  readonly src: string;
  readonly alt: string;
}

export interface Entry {
  readonly number: string;
  readonly direction: Direction;
  /** Plain text. */
  readonly clue: string;
  readonly emphasis?: readonly Emphasis[];
  /** The lengths of the answer's words, such as "8" or "5, 3". */
  readonly enumeration: string;
  /** The answer in capitals, if it has punctuation that neither cells nor lengths show, as in L’ÉCOLE. */
  readonly punctuated?: string;
  readonly cells: readonly Place[];
  /** Why the answer is right, as plain text. */
  readonly explanation?: string;
  readonly picture?: Picture;
}

/** A crossword, whatever format it came in. */
export interface Puzzle {
  readonly title: string;
  readonly author: string;
  readonly copyright?: string;
  readonly notes?: string;
  /** The answers' language, where it was given or they show it. */
  readonly lang?: string;
  /** Column 0 is drawn at the right. */
  readonly rightToLeft?: true;
  readonly width: number;
  readonly height: number;
  /** By row and column; `null` where there is no cell. */
  readonly cells: readonly (readonly (Square | null)[])[];
  /** The black squares: none in a list that was laid out. Absent where the source does not say. */
  readonly blocks?: readonly Place[];
  /** @internal A contest's file, which has no solution. Every answer but a given one is `UNKNOWN`. */
  readonly contest?: true;
  /** Across before down, each in order of number. */
  readonly entries: readonly Entry[];
}

/** Stands for an answer that a contest withholds. No key types it. */
export const UNKNOWN = '?';
export const DIRECTIONS = ['across', 'down'] as const;
/** Clockwise. */
export const SIDES = ['top', 'right', 'bottom', 'left'] as const;
export const STYLES = ['italic', 'bold', 'subscript', 'superscript'] as const;
/** Cells a side. */
export const MAX_SIDE = 50;
/** For the longest side of a grid that is laid out. */
export const GRID_SIZES: Range = { min: 9, max: MAX_SIDE };

export function samePlace(a: Place, b: Place): boolean {
  return a.row === b.row && a.col === b.col;
}

/** The place some steps on, or back. */
export function along({ row, col }: Place, direction: Direction, step = 1): Place {
  return direction === 'across' ? { row, col: col + step } : { row: row + step, col };
}

const crossings = new WeakMap<Puzzle, Entry[][][]>();

/** The entries that pass through a place: none where there is no cell. */
export function entriesAt(puzzle: Puzzle, { row, col }: Place): readonly Entry[] {
  let grid = crossings.get(puzzle);
  if (!grid) {
    grid = puzzle.cells.map((cells) => cells.map((): Entry[] => []));
    for (const entry of puzzle.entries) {
      for (const cell of entry.cells) {
        const through = grid[cell.row]?.[cell.col];
        // A linked entry may cross itself.
        if (through?.at(-1) !== entry) through?.push(entry);
      }
    }
    crossings.set(puzzle, grid);
  }
  return grid[row]?.[col] ?? [];
}

/** The ways that entries run through a place. */
export function directionsAt(puzzle: Puzzle, place: Place): Direction[] {
  return DIRECTIONS.filter((each) => entriesAt(puzzle, place).some(({ direction }) => direction === each));
}

export function entriesStartingAt(puzzle: Puzzle, place: Place): readonly Entry[] {
  return entriesAt(puzzle, place).filter(({ cells }) => samePlace(cells[0]!, place));
}

/** The number in a cell's corner, if it has one. */
export function numberAt(puzzle: Puzzle, place: Place): string | undefined {
  return puzzle.cells[place.row]![place.col]!.number ?? entriesStartingAt(puzzle, place)[0]?.number;
}

/** This step of the entry begins the second or a later word of its answer. */
export function beginsWord({ enumeration }: Entry, step: number): boolean {
  let letters = 0;
  return (enumeration.match(/\d+/g) ?? []).some((length) => (letters += Number(length)) === step);
}

export function indexIn(entry: Entry, place: Place): number {
  return entry.cells.findIndex((cell) => samePlace(cell, place));
}

/** The place of every cell, in row order. */
export function placesIn(grid: readonly (readonly unknown[])[]): Place[] {
  return grid.flatMap((cells, row) => cells.flatMap((cell, col) => (cell ? [{ row, col }] : [])));
}

export function answerAt(puzzle: Puzzle, { row, col }: Place): string {
  return puzzle.cells[row]![col]!.answer;
}

/** The cell's answer, and then any others that it takes. */
export function answersAt(puzzle: Puzzle, { row, col }: Place): string[] {
  const { answer, also = [] } = puzzle.cells[row]![col]!;
  return [answer, ...also];
}

/** Where a column is drawn, counted from the left. It is its own inverse. */
export function drawnCol({ width, rightToLeft }: Puzzle, col: number): number {
  return rightToLeft ? width - 1 - col : col;
}

/** Where a bar is drawn. One on the `right` is towards the next column, whichever way that lies. */
export function drawnSide({ rightToLeft }: Puzzle, side: Side): Side {
  if (!rightToLeft) return side;
  return side === 'left' ? 'right' : side === 'right' ? 'left' : side;
}

/** A number that no other place has. */
export function keyOf({ row, col }: Place): number {
  return row * MAX_SIDE + col;
}

export function acrossFirst(entries: readonly Entry[]): Entry[] {
  return DIRECTIONS.flatMap((direction) => entries.filter((entry) => entry.direction === direction));
}
