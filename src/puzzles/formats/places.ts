/** Places and their order, for laid-out words and setters' grids alike. */
import type { Place } from '../../core/numbers.js';
import { DIRECTIONS, MAX_SIDE, type Entry } from '../puzzle.js';

/** A number that no other place has. */
export function keyOf({ row, col }: Place): number {
  return row * MAX_SIDE + col;
}

export function acrossFirst(entries: readonly Entry[]): Entry[] {
  return DIRECTIONS.flatMap((direction) => entries.filter((entry) => entry.direction === direction));
}
