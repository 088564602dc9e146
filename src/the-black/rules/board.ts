import { PuzzleError } from '../../core/errors.js';
import { quote } from '../../core/json.js';
import { upTo, type Range } from '../../core/numbers.js';
import { gridOf, type Grid, type Shape, type Tile, type Variant } from './grid.js';

/** A face is numbered by the turns from black: white comes first, and grey where there is one. */
export const FACES = ['black', 'white', 'grey'] as const;

export interface Board {
  readonly grid: Grid;
  /** The face that is up at each place. A gap counts as black. */
  readonly faces: readonly number[];
}

export const SIZES: Range = { min: 3, max: 9 };

export function blackBoard(grid: Grid): Board {
  return { grid, faces: grid.shapes.map(() => 0) };
}

/** A square with no gaps, as rows. */
export function square(size: number): string[] {
  return Array<string>(size).fill('0'.repeat(size));
}

export function isBlack({ faces }: Board): boolean {
  return !faces.some(Boolean);
}

/** The board after pressing these tiles, in any order; or `back`, before they were pressed. */
export function afterPresses({ grid, faces }: Board, tiles: readonly Tile[], back?: boolean): Board {
  const after = [...faces];
  for (const tile of tiles)
    for (const turned of grid.turns[tile]!)
      after[turned] = (after[turned]! + (back ? grid.sides - 1 : 1)) % grid.sides;
  return { grid, faces: after };
}

/** What there is at each place, row by row. */
export function inRows<Each>({ width, height }: Grid, at: (tile: Tile) => Each): Each[][] {
  return upTo(height).map((row) => upTo(width).map((col) => at(row * width + col)));
}

/** One string a row, of each tile's face, with `.` for a gap. */
export function rowsOf({ grid, faces }: Board): string[] {
  return inRows(grid, (tile) => (grid.shapes[tile] ? faces[tile] : '.')).map((row) => row.join(''));
}

/** Reads such rows, joined by slashes or line breaks. */
export function readBoard(text: string, variant: Variant = 'classic', engraved?: readonly Shape[]): Board {
  const rows = text
    .split(/[/\r\n]/)
    .map((row) => row.replace(/\s/g, '').replaceAll('…', '...'))
    .filter(Boolean);
  const refuse = (why: string): never => {
    throw new PuzzleError('bad-board', `The board ${why}.`);
  };
  const fits = (count: number, what: string): unknown =>
    (count < SIZES.min || count > SIZES.max) &&
    refuse(`must have ${SIZES.min} to ${SIZES.max} ${what}, not ${count}`);
  rows.forEach((row, index) => {
    if ((variant === 'shades' ? /[^012.]/ : /[^01.]/).test(row))
      refuse(
        `may hold only 0, 1, "." and in the variant shades 2, with "/" between rows, but row ${index + 1} is ${quote(row)}`,
      );
  });
  fits(rows.length, 'rows');
  const width = rows[0]!.length;
  rows.forEach((row, index) => {
    if (row.length !== width)
      refuse(
        `must have rows of one length, but row 1 has ${width} and row ${index + 1} has ${row.length} tiles`,
      );
  });
  fits(width, 'columns');
  return {
    grid: gridOf(variant, rows, engraved),
    faces: [...rows.join('')].map((mark) => Number(mark) || 0),
  };
}
