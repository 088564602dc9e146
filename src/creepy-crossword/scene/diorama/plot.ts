import type { Point } from '../../../core/numbers.js';
import { drawnCol, placesIn, type Puzzle } from '../../../puzzles/puzzle.js';
import { project, TILTED } from '../../board/viewport.js';
import { overlap, type Bounds } from './picture.js';

/** How much of the picture a slab's front side takes, in cell widths. */
const SIDE = 0.14;
/** In a grid with more of its squares filled than this, the gaps are blocks and not ground. */
const DENSE = { laidOut: 0.7, set: 0.5 };

const { across, down } = TILTED;
const AREA = across.x * down.y - across.y * down.x;

/** Where a point of the grid is in the picture. */
export function pointAt(row: number, col: number): Point {
  const { x, y } = project(TILTED, { row, col });
  return { x, y: -y };
}

export const colAt = (x: number, y: number): number => (x * down.y + y * down.x) / AREA;
export const rowAt = (x: number, y: number): number => -(y * across.x + x * across.y) / AREA;

/** Where there is room in the picture. */
export class Plot {
  readonly #puzzle: Puzzle;
  readonly #dense: boolean;
  readonly #taken: Bounds[] = [];

  constructor(puzzle: Puzzle) {
    this.#puzzle = puzzle;
    this.#dense =
      placesIn(puzzle.cells).length > DENSE[puzzle.blocks ? 'set' : 'laidOut'] * puzzle.width * puzzle.height;
  }

  /** Whether a box is clear of the slabs. It looks at every row and column that it reaches into, to be safe. */
  isOpen({ left, right, bottom, top }: Bounds): boolean {
    const puzzle = this.#puzzle;
    const [first, last] = [colAt(left, top), colAt(right, bottom)];
    const end = Math.min(rowAt(left, bottom), puzzle.height);
    for (let row = Math.max(0, Math.floor(rowAt(right, top + SIDE))); row < end; row++)
      for (let col = Math.max(0, Math.floor(first)); col < Math.min(last, puzzle.width); col++)
        if (this.#dense || puzzle.cells[row]![drawnCol(puzzle, col)]) return false;
    return true;
  }

  isFree(box: Bounds): boolean {
    return this.isOpen(box) && !this.#taken.some((other) => overlap(box, other));
  }

  take(box: Bounds): void {
    this.#taken.push(box);
  }
}
