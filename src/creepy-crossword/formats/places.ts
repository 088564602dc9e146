/** Places and their order, for laid-out words and setters' grids alike. */
import type { Place } from '../../core/numbers.js';
import { DIRECTIONS, MAX_SIDE, type Direction, type Entry } from '../puzzle.js';

/** A number that no other place has. */
export function keyOf({ row, col }: Place): number {
  return row * MAX_SIDE + col;
}

export function acrossFirst(entries: readonly Entry[]): Entry[] {
  return DIRECTIONS.flatMap((direction) => entries.filter((entry) => entry.direction === direction));
}

/** The place one step on, or one back. */
export function along({ row, col }: Place, direction: Direction, step = 1): Place {
  return direction === 'across' ? { row, col: col + step } : { row: row + step, col };
}
