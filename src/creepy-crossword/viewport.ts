/** Where the grid is on the board. The camera is orthographic, so one affine map serves the DOM and the scene. */
import { clamp, type Place, type Point, type Size } from '../core/numbers.js';

/**
 * The camera's height above the ground and its turn to the side, in radians. Any lower or further round, and 13 cells
 * across a phone of 390 px would be too small to tap.
 */
export const ELEVATION: number = (60 * Math.PI) / 180;
export const YAW = 0.055;

/** How a view draws one step across the grid and one step down it, in cell widths. */
export interface Basis {
  readonly across: Point;
  readonly down: Point;
  /** The cell widths above the grid that its scenery would like. */
  readonly sky: number;
}

export const FLAT: Basis = { across: { x: 1, y: 0 }, down: { x: 0, y: 1 }, sky: 0 };
export const TILTED: Basis = {
  across: { x: Math.cos(YAW), y: Math.sin(YAW) * Math.sin(ELEVATION) },
  down: { x: -Math.sin(YAW), y: Math.cos(YAW) * Math.sin(ELEVATION) },
  sky: 3.3,
};

/* In CSS pixels. */
const SMALLEST_TARGET = 24.5;
const LARGEST_CELL = 76;
/** Cells shrink to make room for the sky, but not below this. */
const COMFORTABLE_CELL = 38;
/** In cell widths. */
const MARGIN = 0.4;

/** A grid, in cells, seen in a box, in pixels. */
export interface Framing {
  readonly grid: Size;
  readonly box: Size;
  readonly basis: Basis;
}

export interface Viewport {
  /** Pixels to a cell's width. */
  readonly scale: number;
  /** Where the grid's top left corner is on the board. */
  readonly origin: Point;
  /** Cells would be too small to tap if the whole grid showed, so it is zoomed in and can be panned. */
  readonly zoomed: boolean;
}

export function project({ across, down }: Basis, { row, col }: Place): Point {
  return { x: col * across.x + row * down.x, y: col * across.y + row * down.y };
}

/** The box round a block of cells and its margin, in cell widths. */
function boundsOf(basis: Basis, first: Place, last: Place): { min: Point; max: Point } {
  const corners = [first.row, last.row + 1].flatMap((row) =>
    [first.col, last.col + 1].map((col) => project(basis, { row, col })),
  );
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  return {
    min: { x: Math.min(...xs) - MARGIN, y: Math.min(...ys) - MARGIN },
    max: { x: Math.max(...xs) + MARGIN, y: Math.max(...ys) + MARGIN },
  };
}

/** The viewport nearest to one whose origin is `wanted`. Along a side that fits there is no choice. */
export function viewportNear({ grid, box, basis }: Framing, wanted: Point): Viewport {
  const { min, max } = boundsOf(basis, { row: 0, col: 0 }, { row: grid.height - 1, col: grid.width - 1 });
  const [wide, tall] = [max.x - min.x, max.y - min.y];
  const byHeight = Math.max(box.height / (tall + basis.sky), Math.min(box.height / tall, COMFORTABLE_CELL));
  const fitting = Math.min(box.width / wide, byHeight, LARGEST_CELL);
  const scale = Math.max(fitting, SMALLEST_TARGET / basis.down.y);

  const place = (origin: number, room: number, from: number, to: number, sky: number): number => {
    const spare = room - (to - from) * scale;
    if (spare < 0) return clamp(origin, room - to * scale, -from * scale);
    return (spare + Math.min(spare, sky * scale)) / 2 - from * scale;
  };
  const origin = {
    x: place(wanted.x, box.width, min.x, max.x, 0),
    y: place(wanted.y, box.height, min.y, max.y, basis.sky),
  };
  return { scale, origin, zoomed: scale > fitting };
}

/** The viewport after the least move that shows as much of a word as fits, and the cursor for certain. */
export function following(framing: Framing, from: Point, word: readonly Place[], cursor: Place): Viewport {
  const { box, basis } = framing;
  const { scale } = viewportNear(framing, from);
  const showing = (origin: Point, first: Place, last: Place): Point => {
    const { min, max } = boundsOf(basis, first, last);
    // For a word too long to fit, the two limits change places, and any view between them is full of it.
    const within = (value: number, a: number, b: number): number =>
      clamp(value, Math.min(a, b), Math.max(a, b));
    return {
      x: within(origin.x, -min.x * scale, box.width - max.x * scale),
      y: within(origin.y, -min.y * scale, box.height - max.y * scale),
    };
  };
  return viewportNear(framing, showing(showing(from, word[0]!, word.at(-1)!), cursor, cursor));
}
