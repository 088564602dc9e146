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
  /** The entries that the player has been told are wrong. */
  readonly wrong?: readonly Entry[];
  /** The cells that spell the solution word, in its order. */
  readonly solution?: readonly Place[];
}

/** A DOM cell is this many pixels a side before the viewport scales it. */
export const CELL_PX = 40;
/** In pixels: what is left of a sheet of Letter or A4 under the title, and the part of it that leaves room for clues. */
const PRINTED = { whole: 840, shared: 420, leastCell: 22, largestCell: 36 };

/** Puts the DOM grid where the viewport says. A `crisp` one is laid out at its size, so that no line is scaled to a blur. */
export function placeGrid(
  grid: HTMLElement,
  { across, down }: Basis,
  { scale, origin }: Viewport,
  crisp: boolean,
): void {
  const steps = [across.x, across.y, down.x, down.y].map((step) => (step * scale) / CELL_PX);
  const matrix = crisp
    ? [1, 0, 0, 1, Math.round(origin.x), Math.round(origin.y)]
    : [...steps, origin.x, origin.y];
  grid.style.fontSize = crisp ? `${scale}px` : '';
  grid.style.transform = `matrix(${matrix.join()})`;
}

/** A printed grid fills the width of its element, but leaves room for the clues, unless its cells would be too small to write in. */
export function sizeForPrint(grid: HTMLElement, { width, height }: Size): void {
  const cell = Math.min(
    Math.max(PRINTED.shared / height, PRINTED.leastCell),
    PRINTED.whole / height,
    PRINTED.largestCell,
  );
  grid.style.setProperty('--printed-cell', `min(${99 / width}cqw, ${cell}px)`);
}
