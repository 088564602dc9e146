import type { Point } from '../../core/numbers.js';

/** A colour, as 0xrrggbb. */
export type Ink = number;

export interface Corner extends Point {
  readonly ink: Ink;
  /** Opaque unless given. */
  readonly alpha?: number;
  /** The height in the picture of the ground that it stands on, which decides how much fog it gets. */
  readonly foot?: number;
}

/**
 * Triangles, three corners each, to be painted in order. The camera never turns, so scenery is composed as the player
 * sees it: X runs to the right and Y up, in cell widths.
 */
export type Picture = Corner[];

export interface Bounds {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

export function mix(from: Ink, to: Ink, share: number): Ink {
  const channel = (shift: number): number =>
    (((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** Positive where the path from `a` through `b` to `c` bends left. */
export function bend(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

/** Adds a convex shape, wound to face the camera. */
export function paint(picture: Picture, ...[first, ...rest]: Corner[]): void {
  rest.slice(1).forEach((last, index) => {
    const middle = rest[index]!;
    if (bend(first!, middle, last) > 0) picture.push(first!, middle, last);
    else picture.push(first!, last, middle);
  });
}

/** Adds a convex shape of one colour. */
export function facet(picture: Picture, ink: Ink, ...points: Point[]): void {
  paint(picture, ...points.map(({ x, y }) => ({ x, y, ink })));
}

/** The box round what is opaque in a picture, and the point that it stands on. */
export function boundsOf(picture: Picture, foot: Point = { x: 0, y: 0 }): Bounds {
  const solid = picture.filter(({ alpha }) => alpha === undefined);
  const [xs, ys] = [solid.map(({ x }) => x), solid.map(({ y }) => y)];
  return {
    left: Math.min(foot.x, ...xs),
    right: Math.max(foot.x, ...xs),
    bottom: Math.min(foot.y, ...ys),
    top: Math.max(foot.y, ...ys),
  };
}
