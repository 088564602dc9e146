import type { Position } from './position.js';
import type { Basis, Viewport } from './viewport.js';

/** What the scene shows. */
export interface GraveyardView {
  readonly level: number;
  readonly position: Position;
  readonly viewport: Viewport;
}

/** A DOM cell is this many pixels a side before the viewport scales it. */
export const CELL_PX = 40;

/** The CSS transform that puts the DOM grid where the viewport says. */
export function gridTransform({ across, down }: Basis, { scale, origin }: Viewport): string {
  const steps = [across.x, across.y, down.x, down.y].map((step) => (step * scale) / CELL_PX);
  return `matrix(${[...steps, origin.x, origin.y].join()})`;
}
