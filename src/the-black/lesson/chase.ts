/** Chasing: the method that wins any classic board that has no gaps. */
import { upTo } from '../../core/numbers.js';
import { afterPresses, blackBoard, type Board } from '../rules/board.js';
import type { Grid, Tile } from '../rules/grid.js';

/** The tiles under the white ones of the highest row that has any; none if that is the bottom row. */
export function chasing({ grid: { width }, faces }: Board): Tile[] {
  const below = faces.indexOf(1) - (faces.indexOf(1) % width) + width;
  if (!faces.includes(1) || below >= faces.length) return [];
  return upTo(width).flatMap((col) => (faces[below - width + col] ? below + col : []));
}

/** The board once all its white is in the bottom row, or gone. */
function chased(board: Board): Board {
  const tiles = chasing(board);
  return tiles.length > 0 ? chased(afterPresses(board, tiles)) : board;
}

/** The columns in which a chase leaves white. */
function leftBy(board: Board): number[] {
  const { faces, grid } = chased(board);
  return upTo(grid.width).filter((col) => faces.at(col - grid.width));
}

/**
 * For some columns of the bottom row, the fewest tiles of the top row that put a white one there right at the next chase,
 * and leave the rest of those columns alone. Once they are all black, so is the board.
 */
export function keyTo(grid: Grid): Map<number, Tile[]> {
  const tries = upTo(2 ** grid.width)
    .map((bits) => upTo(grid.width).filter((col) => (bits >> col) & 1))
    .sort((a, b) => a.length - b.length)
    .map((top) => ({ top, left: leftBy(afterPresses(blackBoard(grid), top)) }));
  const columns = upTo(grid.width).filter((col) => tries.some(({ left }) => left[0] === col));
  const mends = (col: number, left: number[]): boolean =>
    columns.every((other) => left.includes(other) === (other === col));
  return new Map(columns.map((col) => [col, tries.find(({ left }) => mends(col, left))!.top]));
}

/** What the method presses next: under the white tiles or, with those all at the bottom, what the key gives. */
export function dueOn(board: Board): Tile[] {
  const under = chasing(board);
  if (under.length > 0) return under;
  const [key, left] = [keyTo(board.grid), leftBy(board)];
  return upTo(board.grid.width).filter((top) => left.filter((col) => key.get(col)?.includes(top)).length % 2);
}
