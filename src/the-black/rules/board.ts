import { PuzzleError } from '../../core/errors.js';
import { quote } from '../../core/json.js';
import { upTo, type Place, type Range } from '../../core/numbers.js';

/** A tile's index in row order. */
export type Tile = number;

export interface Board {
  /** Tiles a side. */
  readonly size: number;
  readonly white: readonly boolean[];
}

export const SIZES: Range = { min: 3, max: 9 };

export function blackBoard(size: number): Board {
  return { size, white: Array<boolean>(size * size).fill(false) };
}

export function isBlack(board: Board): boolean {
  return !board.white.includes(true);
}

export function placeOf(size: number, tile: Tile): Place {
  return { row: Math.floor(tile / size), col: tile % size };
}

/** The tile and those of its four neighbours that are on the board. */
export function crossAround(size: number, tile: Tile): Tile[] {
  const { row, col } = placeOf(size, tile);
  const cross = [tile];
  if (row > 0) cross.push(tile - size);
  if (col > 0) cross.push(tile - 1);
  if (col < size - 1) cross.push(tile + 1);
  if (row < size - 1) cross.push(tile + size);
  return cross;
}

/** The board after pressing these tiles, in any order: each turns over with its neighbours. */
export function afterPresses(board: Board, tiles: readonly Tile[]): Board {
  const white = [...board.white];
  for (const tile of tiles)
    for (const turned of crossAround(board.size, tile)) white[turned] = !white[turned];
  return { size: board.size, white };
}

/** One string a row, with 1 for white. */
export function rowsOf({ size, white }: Board): string[] {
  const digits = white.map(Number).join('');
  return upTo(size).map((row) => digits.slice(row * size, (row + 1) * size));
}

/** Reads rows of 0 and 1 that are joined by slashes or line breaks. */
export function readBoard(text: string): Board {
  const rows = text
    .split(/[/\r\n]/)
    .map((row) => row.replace(/\s/g, ''))
    .filter(Boolean);
  const size = rows.length;
  const refuse = (why: string): never => {
    throw new PuzzleError('bad-board', `The board ${why}`);
  };
  rows.forEach((row, index) => {
    if (/[^01]/.test(row))
      refuse(`may hold only 0 and 1, with "/" between rows, but row ${index + 1} is ${quote(row)}.`);
  });
  if (size < SIZES.min || size > SIZES.max)
    refuse(`must have ${SIZES.min} to ${SIZES.max} rows, not ${size}.`);
  rows.forEach((row, index) => {
    if (row.length !== size)
      refuse(`must be square, but it has ${size} rows and row ${index + 1} has ${row.length} tiles.`);
  });
  return { size, white: [...rows.join('')].map((digit) => digit === '1') };
}
