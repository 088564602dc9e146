/** Which places without a cell are a newspaper's black squares, and which are only the space round a grid. */
import type { Place } from '../core/numbers.js';
import { placesIn, type Puzzle } from './puzzle.js';

/** A newspaper's grid has cells in at least this share of its places. */
const DENSE_SHARE = 0.62;

/** A `hole` is space that has a cell on each side, and so would pass for one. */
export type Gap = 'block' | 'hole' | 'space';

/** Gives what each place that has no cell is. Where a puzzle does not list its blocks, its density decides. */
export function gapsOf({ cells, width, height, blocks }: Puzzle): (place: Place) => Gap {
  const dense = placesIn(cells).length >= DENSE_SHARE * width * height;
  const listed = blocks && new Set(blocks.map(({ row, col }) => row * width + col));
  return ({ row, col }) => {
    if (listed?.has(row * width + col) ?? dense) return 'block';
    return [-1, 1].every((step) => cells[row + step]?.[col] && cells[row]![col + step]) ? 'hole' : 'space';
  };
}
