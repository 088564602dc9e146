import { upTo, type Size } from '../../core/numbers.js';
import type { Puzzle } from '../puzzle.js';
import { ELEVATION, YAW } from '../viewport.js';
import type { Prop } from './props.js';

/** Props lean back by this angle, so that the steep camera sees their faces, as in a picture book. */
export const LEAN = 0.42;
/** How far behind itself, for each unit of its height, a prop hides the ground. */
const COVER = Math.cos(ELEVATION - LEAN) / Math.sin(ELEVATION);
const CLEARANCE = 0.12;

/** The ground, with the grid's centre as its origin, X to the right of the picture and Z towards the player. */
export class Plot {
  readonly #puzzle: Puzzle;
  readonly #taken: { x: number; z: number; radius: number }[] = [];
  /** Half the size of the box round the grid, which the camera sees a little turned. */
  readonly half: Size;
  /** Where the ground ends and the sky begins. */
  readonly horizon: number;

  constructor(puzzle: Puzzle) {
    const { width, height } = puzzle;
    this.#puzzle = puzzle;
    this.half = { width: (width + height * YAW) / 2, height: (height + width * YAW) / 2 };
    this.horizon = -this.half.height - 1.5;
  }

  /** Takes the spot for a prop, unless it would hide a cell or stand in another prop. */
  claim({ radius, height }: Prop, x: number, z: number): boolean {
    const foot = Math.min(radius, 0.5);
    if (this.#taken.some((other) => Math.hypot(other.x - x, other.z - z) < other.radius + foot)) return false;
    if (this.#coversCell(x, radius + CLEARANCE, z - height * COVER - CLEARANCE, z + foot + 0.3)) return false;
    this.#taken.push({ x, z, radius: foot });
    return true;
  }

  /** Samples the patch more finely than a cell, so none can slip between the samples. */
  #coversCell(middle: number, reach: number, back: number, front: number): boolean {
    const { cells, width, height } = this.#puzzle;
    const along = (from: number, to: number): number[] => {
      const steps = Math.ceil((to - from) / 0.4);
      return upTo(steps + 1).map((step) => from + ((to - from) * step) / steps);
    };
    return along(middle - reach, middle + reach).some((x) =>
      along(back, front).some((z) => {
        const col = x * Math.cos(YAW) + z * Math.sin(YAW) + width / 2;
        const row = z * Math.cos(YAW) - x * Math.sin(YAW) + height / 2;
        return cells[Math.floor(row)]?.[Math.floor(col)];
      }),
    );
  }
}
