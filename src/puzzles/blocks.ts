/** Which places without a cell are a newspaper's black squares, and which are only the space round a grid. */
import type { Place } from '../core/numbers.js';
import { MAX_SIDE, placesIn, type Puzzle } from './puzzle.js';

/** A newspaper's grid has cells in at least this share of its places. */
const DENSE_SHARE = 0.62;

/** A `hole` is space that cells enclose, and whose outline would so pass for a cell's. */
export type Gap = 'block' | 'hole' | 'space';

/** Gives what each place that has no cell is. Where a puzzle does not list its blocks, its density decides. */
export function gapsOf({ cells, width, height, blocks }: Puzzle): (place: Place) => Gap {
  const dense = placesIn(cells).length >= DENSE_SHARE * width * height;
  const listed = blocks && new Set(blocks.map(({ row, col }) => row * width + col));
  /** The gaps from which there is a way out of the grid. */
  const open = new Set<number>();
  const flood = (row: number, col: number): void => {
    if (cells[row]?.[col] !== null || open.has(row * width + col)) return;
    open.add(row * width + col);
    for (const step of [-1, 1]) {
      flood(row + step, col);
      flood(row, col + step);
    }
  };
  for (let along = 0; along < MAX_SIDE; along++) {
    flood(0, along);
    flood(height - 1, along);
    flood(along, 0);
    flood(along, width - 1);
  }
  return ({ row, col }) => {
    const key = row * width + col;
    return (listed?.has(key) ?? dense) ? 'block' : open.has(key) ? 'space' : 'hole';
  };
}
