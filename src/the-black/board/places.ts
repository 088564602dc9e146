import type { Point } from '../../core/numbers.js';
import { placeOf, type Grid, type Tile } from '../rules/grid.js';

/** Where a tile lies, in cells from the board's centre, with Y away from the player. */
export function homeOf(grid: Grid, tile: Tile): Point {
  const { row, col } = placeOf(grid, tile);
  return { x: col - (grid.width - 1) / 2, y: (grid.height - 1) / 2 - row };
}
