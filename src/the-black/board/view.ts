import type { Board } from '../rules/board.js';
import type { Tile } from '../rules/grid.js';

/** What both views of the board show. */
export interface TilesView {
  readonly board: Board;
  /** The tile last pressed, undone or redone, from which flips spread. */
  readonly origin: Tile | null;
  /** The tile under a finger. */
  readonly held: Tile | null;
  /** The tile under a mouse. */
  readonly hovered: Tile | null;
  readonly hinted: Tile | null;
}

/** In 3D each DOM tile's cell is this many pixels a side before it is laid over the scene. */
export const CELL_PX = 80;
