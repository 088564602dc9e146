import { upTo, type Point } from '../../core/numbers.js';
import { drawnCol, type Puzzle } from '../../puzzles/puzzle.js';
import { project, TILTED } from '../board/viewport.js';
import type { Bounds } from './picture.js';

/** The ground kept clear round a slab, and the more that its front side needs, in cell widths. */
const CLEARANCE = 0.1;
const SIDE = 0.17;

/** Where there is room in the picture, whose origin is the grid's top left corner. */
export class Plot {
  readonly puzzle: Puzzle;
  readonly #taken: Bounds[] = [];
  /** The box round the grid, which the camera sees a little turned. */
  readonly grid: Bounds;
  readonly middle: number;
  /** Just below the grid. The camera stands here, so fog is measured from here. */
  readonly front: number;

  constructor(puzzle: Puzzle) {
    const { width: col, height: row } = puzzle;
    this.puzzle = puzzle;
    this.grid = {
      left: row * TILTED.down.x,
      right: col * TILTED.across.x,
      bottom: -project(TILTED, { row, col }).y,
      top: 0,
    };
    this.middle = (this.grid.left + this.grid.right) / 2;
    this.front = this.grid.bottom - 1;
  }

  /** Takes the spot for something of this size, unless it would touch a slab or something else. */
  claim(size: Bounds, { x, y }: Point): boolean {
    const box = { left: x + size.left, right: x + size.right, bottom: y + size.bottom, top: y + size.top };
    const meets = ({ left, right, bottom, top }: Bounds): boolean =>
      left < box.right && right > box.left && bottom < box.top && top > box.bottom;
    if (this.#touchesSlab(box) || this.#taken.some(meets)) return false;
    this.#taken.push(box);
    return true;
  }

  /** Looks at every row and column that the box reaches into, which errs on the side of room. */
  #touchesSlab({ left, right, bottom, top }: Bounds): boolean {
    const { across, down } = TILTED;
    const area = across.x * down.y - across.y * down.x;
    const span = (at: (x: number, y: number) => number, from: number, to: number): number[] => {
      const first = Math.floor(at(from, top + SIDE) / area - CLEARANCE);
      return upTo(Math.ceil(at(to, bottom) / area + CLEARANCE) - first).map((step) => first + step);
    };
    const cols = span((x, y) => x * down.y + y * down.x, left, right);
    return span((x, y) => -y * across.x - x * across.y, right, left).some((row) =>
      cols.some((col) => this.puzzle.cells[row]?.[drawnCol(this.puzzle, col)]),
    );
  }
}
