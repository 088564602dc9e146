import type { Place, Size } from '../../core/numbers.js';
import type { Entry } from '../../puzzles/puzzle.js';
import type { Position } from '../rules/position.js';
import type { Basis, Viewport } from './viewport.js';

/** What the scene shows. */
export interface GraveyardView {
  /** The level whose scenery shows. */
  readonly level: number;
  readonly position: Position;
  readonly viewport: Viewport;
  /** The other entries that the cursor's clue speaks of. */
  readonly mentioned?: readonly Entry[];
  /** The cells that spell the solution word, in its order. */
  readonly solution?: readonly Place[];
}

/** A DOM cell is this many pixels a side before the viewport scales it. */
export const CELL_PX = 40;
/** What is left of a sheet of Letter or A4 under the title. */
const PRINTED_HEIGHT_PX = 840;

/** Puts the DOM grid where the viewport says. */
export function placeGrid(grid: HTMLElement, { across, down }: Basis, { scale, origin }: Viewport): void {
  const steps = [across.x, across.y, down.x, down.y].map((step) => (step * scale) / CELL_PX);
  grid.style.transform = `matrix(${[...steps, origin.x, origin.y].join()})`;
}

/** A printed grid fills the width of its element, but is no taller than a sheet, and has no cell over 36 px. */
export function sizeForPrint(grid: HTMLElement, { width, height }: Size): void {
  grid.style.setProperty(
    '--printed-cell',
    `min(${99 / width}cqw, ${Math.min(36, PRINTED_HEIGHT_PX / height)}px)`,
  );
}
