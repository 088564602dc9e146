/** The lie of the land for one grid on one board. The grid comes first, and the scenery has what it leaves. */
import { clamp, type Point, type Size } from '../../../core/numbers.js';
import { fittingScale, TILTED, usualScale, viewportNear } from '../../board/viewport.js';
import type { Haunt } from '../haunts.js';
import { grown, type Bounds } from './picture.js';
import { colAt, pointAt, rowAt } from './plot.js';

/* In cell widths. */
/** The sky that a full-sized backdrop needs above the grid, and the least in which one is worth showing. */
const [FULL_SKY, LEAST_SKY] = [3.5, 1.25];
/** The room beside the grid that a backdrop needs, where there is none above. */
const LEAST_WING = 2.2;
/** How far the hill runs out from the grid's sides, where the sky is beside it. */
const SLOPE = 2.1;
/** The sky that shows there. */
const LOW_SKY = 2.8;
/** A pan that runs into its limit, in pixels. */
const FAR = 1e6;

export interface Site {
  /** What the board shows at first. */
  readonly first: Bounds;
  /** What it can show with no zoom, and with any. */
  readonly seen: Bounds;
  readonly reach: Bounds;
  /** 1 where the landmark is on the right. The resident takes the other side. */
  readonly side: number;
  /** The sky is beside the grid, as there is no room above it. */
  readonly low: boolean;
  /** The size of the wall, the gate and the trees, which shrink under a low sky. */
  readonly size: number;
  /** The wall's corners along the back from left to right, and then its front right and front left ones. */
  readonly rim: readonly Point[];
  readonly gate: Point;
  readonly frontGate: Point;
  readonly landmark: Point;
  readonly landmarkSize: number;
  /** The height at which the sky begins, behind the far hills or the sea. */
  readonly skyline: number;
  /** Where the resident would best stand. */
  readonly home: Point;
  /** The height of the back wall, and of the top of the land beyond it. */
  wallAt(x: number): number;
  horizonAt(x: number): number;
  /** How far a point is inside the wall. Negative outside. */
  depthIn(point: Point): number;
  /** 1 well within the grid's outline, falling to 0 just outside it. */
  inGrid(point: Point): number;
}

/** What the board shows at a scale, from the grid's start or over every pan. */
function viewOf(grid: Size, box: Size, scale: number, panned: boolean): Bounds {
  const [from, to] = (panned ? [FAR, -FAR] : [Infinity, Infinity]).map(
    (pan) => viewportNear({ grid, box, basis: TILTED }, { scale, origin: { x: pan, y: pan } }).origin,
  ) as [Point, Point];
  return {
    left: -from.x / scale,
    top: from.y / scale,
    right: (box.width - to.x) / scale,
    bottom: (to.y - box.height) / scale,
  };
}

const smooth = (share: number): number => (1 - Math.cos(Math.PI * clamp(share, 0, 1))) / 2;

/** The height of a line of corners. */
function heightOf(line: readonly Point[], x: number): number {
  const next = Math.max(
    1,
    line.findIndex((corner) => corner.x > x || corner === line.at(-1)),
  );
  const [a, b] = [line[next - 1]!, line[next]!];
  return a.y + (b.y - a.y) * clamp((x - a.x) / (b.x - a.x), 0, 1);
}

/** The scale that a graveyard is arranged for. A `finished` one is seen whole. */
export function scaleFor(grid: Size, box: Size, finished: boolean): number {
  return (finished ? fittingScale : usualScale)({ grid, box, basis: TILTED });
}

export function siteOf(grid: Size, box: Size, { side, hills }: Haunt, finished: boolean): Site {
  const first = viewOf(grid, box, scaleFor(grid, box, finished), false);
  const seen = viewOf(grid, box, scaleFor(grid, box, finished), true);
  const whole = viewOf(grid, box, scaleFor(grid, box, true), true);
  const reach = grown({ ...whole, top: Math.max(whole.top, seen.top) }, 0.5);
  const { width, height } = grid;
  const middle = pointAt(0, width / 2).x;
  const wing = (first.right - first.left - pointAt(0, width).x + pointAt(height, 0).x) / 2;
  const low = first.top < LEAST_SKY && wing > LEAST_WING;
  const size = low ? 0.85 : clamp(first.top / FULL_SKY, 0.62, 1.2);

  const behind = low ? first.top + 0.9 : clamp(0.3 * first.top - 0.15, 0.4, 1.3);
  const beside = low ? wing + 2 : clamp(wing - 0.75, 0.75, 2.6);
  const front = pointAt(height, width).y - seen.bottom;
  // A front wall that the board's edge would cut in half is put out of sight.
  const before = front > 0.95 ? Math.min(front, 2.2) : 2.3;
  const [left, right] = [-beside, width + beside];
  // With no sky above the grid the yard is a hillside, and the sky shows to each side of it.
  const foot = clamp(0.62 * (first.top - first.bottom) - first.top, 2.2, 4.6) / TILTED.down.y;
  const back = low
    ? [
        pointAt(foot + 0.3, left),
        pointAt(foot, -0.8),
        pointAt(-behind, -0.55),
        pointAt(-behind, width + 0.55),
        pointAt(foot - 0.4, width + 0.8),
        pointAt(foot - 0.7, right),
      ]
    : [pointAt(-behind, left), pointAt(-behind, right)];
  const wallAt = (x: number): number => heightOf(back, x);

  const apart = low ? width / 2 + Math.min(0.5 * wing + 0.4, 3.4) : clamp(0.29 * width, 2.3, 3.8);
  const centre = low ? middle - 0.2 : (first.left + Math.min(first.right, seen.right)) / 2;
  const [x, homeX] = [centre + side * apart, centre - side * apart];
  const rise = low ? (hills ? 0.6 : 1.15) : clamp(0.3 * (first.top - wallAt(x)) - 0.2, 0.3, 0.95);
  const landmark = { x, y: wallAt(x) + rise };
  const gateX = low ? x - side * 0.1 : centre + side * 0.3;
  const skyline = low ? Math.max(landmark.y - 0.3, first.top - LOW_SKY) : landmark.y - 0.45;
  const horizonAt = (at: number): number => {
    const knoll = (rise - 0.1) * smooth(1 - Math.abs(at - x) / 3.4);
    if (!low) return wallAt(at) + 0.42 * size + knoll;
    const out = Math.abs(at - middle) - width / 2 - 0.5;
    // Where there is a sea, the yard is a headland.
    const [base, run] = hills ? [skyline + 0.1, SLOPE] : [landmark.y - 0.8, SLOPE / 2];
    return Math.max(wallAt(at) + 0.3, base + (first.top - base) * smooth(1 - out / run));
  };

  return {
    first,
    seen,
    reach,
    side,
    low,
    size,
    rim: [...back, pointAt(height + before, right), pointAt(height + before, left)],
    gate: { x: gateX, y: wallAt(gateX) },
    frontGate: pointAt(height + before, width * (0.5 - side * 0.15)),
    landmark,
    landmarkSize: clamp(
      Math.min(
        (first.top - landmark.y - 0.1) / 2.45,
        low ? Math.min(first.right - x, x - first.left) / 1.85 : 2,
      ),
      0.45,
      1.35,
    ),
    skyline,
    home: { x: homeX, y: wallAt(homeX) - (low ? 1.2 : 0.5) },
    wallAt,
    horizonAt,
    inGrid({ x, y }) {
      const [row, col] = [rowAt(x, y), colAt(x, y)];
      return clamp(0.6 + Math.min(row, col, height - row, width - col), 0, 1);
    },
    depthIn({ x, y }) {
      const col = colAt(x, y);
      return Math.min(wallAt(x) - y, col - left, right - col, height + before - rowAt(x, y));
    },
  };
}
