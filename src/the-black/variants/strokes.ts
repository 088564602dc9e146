import type { Variant } from '../rules/grid.js';

/** The lines engraved on a tile, in cells. Each runs `from` and `to` so far from the middle, along each axis. */
export interface Strokes {
  readonly from: number;
  readonly to: number;
  readonly width: number;
  /** How far their colour is from the face's to its reverse's. */
  readonly strength: number;
}

export const STROKES: Partial<Record<Variant, Strokes>> = {
  shapes: { from: 0.22, to: 0.31, width: 0.075, strength: 1 },
  diagonal: { from: 0.27, to: 0.31, width: 0.035, strength: 0.6 },
};
