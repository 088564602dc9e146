import type { Place, Point } from '../../core/numbers.js';
import { placeOf, type Grid, type Tile } from '../rules/grid.js';

/** A tap this far outside a tile's cell, in cells, still lands on the nearest. */
const REACH = 0.45;

/** The tile that costs least, if any costs less than `limit`. */
function cheapest(grid: Grid, limit: number, cost: (place: Place) => number): Tile | null {
  const costs = grid.tiles.map((tile) => cost(placeOf(grid, tile)));
  return grid.tiles[costs.indexOf(Math.min(...costs, limit))] ?? null;
}

/** The tile that a tap lands on, at a point from 0 to 1 across and down the grid. */
export function tileNear(grid: Grid, { x, y }: Point): Tile | null {
  return cheapest(grid, 0.5 + REACH, ({ row, col }) =>
    Math.max(Math.abs(x * grid.width - col - 0.5), Math.abs(y * grid.height - row - 0.5)),
  );
}

/** Where an arrow leads: over any gap, and off its line where that has no more tiles. On a board with gaps, left and right go on to the next row, so that they reach every tile. */
export function tileBeyond(grid: Grid, from: Tile, arrow: Place): Tile {
  const { tiles, shapes } = grid;
  if (arrow.col && shapes.includes(0)) return tiles[tiles.indexOf(from) + arrow.col] ?? from;
  const start = placeOf(grid, from);
  const found = cheapest(grid, 999, ({ row, col }) => {
    const [down, right] = [row - start.row, col - start.col];
    const ahead = down * arrow.row + right * arrow.col;
    return ahead > 0 ? ahead + 10 * Math.abs(down * arrow.col + right * arrow.row) : Infinity;
  });
  return found ?? from;
}
