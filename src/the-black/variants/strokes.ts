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
  shapes: { from: 0, to: 0.25, width: 0.05, strength: 1 },
  diagonal: { from: 0.25, to: 0.3, width: 0.03, strength: 0.6 },
};
