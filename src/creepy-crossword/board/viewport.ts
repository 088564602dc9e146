/** Where the grid is on the board. The camera is orthographic, so one affine map serves the DOM and the scene. */
import { clamp, type Place, type Point, type Size } from '../../core/numbers.js';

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

/* A cell's height on the screen, in CSS pixels. */
const SMALLEST_TARGET = 24.1;
/** For a grid that has to be panned anyway, where the board has room for `ROWS_IN_VIEW` of them. */
const EASY_TARGET = 30;
const ROWS_IN_VIEW = 8;
/** A grid that overflows by less than this share stays at the smallest size, where nearly all of it shows. */
const NEAR_MISS = 0.15;

/* A cell's width, in CSS pixels. */
const LARGEST_FIT = 76;
export const CLOSEST_SCALE = 96;
/** Cells shrink to make room for a wider margin, and for the sky, but not below these. */
const LEAST_FOR_MARGIN = 38;
const LEAST_FOR_SKY = 30;
/** On a board of a desktop's size they keep a height of 38, which is this width in 3D. */
const LEAST_ON_DESKTOP = 44.5;
const DESKTOP_PX = 600;

/* In cell widths. */
const MARGIN: Point = { x: 0.1, y: 0.3 };
/** More margin, where it costs little: beside large cells, and at the end of a pan. */
const SLACK = 0.3;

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
  /** Only part of the grid shows, so it can be panned. */
  readonly zoomed: boolean;
}

/** A viewport that may be out of bounds. */
export type Wish = Pick<Viewport, 'scale' | 'origin'>;

export function project({ across, down }: Basis, { row, col }: Place): Point {
  return { x: col * across.x + row * down.x, y: col * across.y + row * down.y };
}

/** The box round some cells and their margin, in cell widths. */
function boundsOf(basis: Basis, cells: readonly Place[]): { min: Point; max: Point } {
  const corners = cells.flatMap(({ row, col }) =>
    [0, 1, 2, 3].map((corner) => project(basis, { row: row + (corner >> 1), col: col + (corner & 1) })),
  );
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  return {
    min: { x: Math.min(...xs) - MARGIN.x, y: Math.min(...ys) - MARGIN.y },
    max: { x: Math.max(...xs) + MARGIN.x, y: Math.max(...ys) + MARGIN.y },
  };
}

function gridBounds({ grid, basis }: Framing): { min: Point; max: Point } {
  const corners = [0, grid.height - 1].flatMap((row) => [0, grid.width - 1].map((col) => ({ row, col })));
  return boundsOf(basis, corners);
}

/** The scale at which the whole grid shows, which is as far out as the player can zoom. */
export function fittingScale(framing: Framing): number {
  const { box, basis } = framing;
  const { min, max } = gridBounds(framing);
  const along = (room: number, cells: number, more: number, least: number): number =>
    Math.max(room / (cells + more), Math.min(room / cells, least));
  const roomy = Math.min(box.width, box.height) >= DESKTOP_PX ? LEAST_ON_DESKTOP : 0;
  const scale = Math.min(
    along(box.width, max.x - min.x, 2 * SLACK, roomy || LEAST_FOR_MARGIN),
    along(box.height, max.y - min.y, basis.sky, roomy || LEAST_FOR_SKY),
    LARGEST_FIT,
  );
  // Flat cells of whole pixels are all exactly alike.
  return basis === FLAT && scale >= SMALLEST_TARGET ? Math.floor(scale) : scale;
}

/** The scale until the player chooses one: the whole grid, unless its cells would be too small to tap. */
export function usualScale(framing: Framing): number {
  const { box, basis } = framing;
  const [fitting, smallest] = [
    fittingScale(framing),
    basis === FLAT ? Math.floor(SMALLEST_TARGET) : SMALLEST_TARGET / basis.down.y,
  ];
  if (fitting * (1 + NEAR_MISS) >= smallest) return Math.max(fitting, smallest);
  return Math.max(smallest, Math.min(Math.floor(box.height / ROWS_IN_VIEW), EASY_TARGET) / basis.down.y);
}

/** The viewport within bounds that is nearest to a wish. Along a side that fits there is no choice. */
export function viewportNear(framing: Framing, wish: Wish): Viewport {
  const { box, basis } = framing;
  const { min, max } = gridBounds(framing);
  const fitting = fittingScale(framing);
  const scale = clamp(wish.scale, fitting, CLOSEST_SCALE);

  const place = (origin: number, room: number, from: number, to: number, sky: number): number => {
    const spare = room - (to - from) * scale;
    if (spare >= 0) return (spare + Math.min(spare, sky * scale)) / 2 - from * scale;
    // With no place wished for, a grid that all but fits loses only its margins, and as much of each.
    if (!Number.isFinite(origin) && -spare < scale) return spare / 2 - from * scale;
    const slack = Math.min(-spare, SLACK * scale);
    return clamp(origin, room - to * scale - slack, slack - from * scale);
  };
  const origin = {
    x: place(wish.origin.x, box.width, min.x, max.x, 0),
    y: place(wish.origin.y, box.height, min.y, max.y, basis.sky),
  };
  const overflow = Math.max((max.x - min.x) * scale - box.width, (max.y - min.y) * scale - box.height);
  return { scale, origin, zoomed: overflow > 0.5 };
}

/** The viewport after zooming by `factor` about the point `from`, and carrying that point `to` another. */
export function moved(framing: Framing, before: Wish, from: Point, to: Point, factor: number): Viewport {
  const scale = clamp(before.scale * factor, fittingScale(framing), CLOSEST_SCALE);
  const carry = (axis: 'x' | 'y'): number =>
    to[axis] + ((before.origin[axis] - from[axis]) * scale) / before.scale;
  return viewportNear(framing, { scale, origin: { x: carry('x'), y: carry('y') } });
}

/** The viewport after the least moves that show as much of each group of cells as fits. The last group counts most. */
export function following(framing: Framing, from: Wish, groups: readonly (readonly Place[])[]): Viewport {
  const { box, basis } = framing;
  const start = viewportNear(framing, from);
  const { scale } = start;
  // For a word too long to fit, the two limits change places, and any view between them is full of it.
  const within = (value: number, a: number, b: number): number =>
    clamp(value, Math.min(a, b), Math.max(a, b));
  const origin = groups.reduce(({ x, y }, cells) => {
    const { min, max } = boundsOf(basis, cells);
    return {
      x: within(x, -min.x * scale, box.width - max.x * scale),
      y: within(y, -min.y * scale, box.height - max.y * scale),
    };
  }, start.origin);
  return viewportNear(framing, { scale, origin });
}
