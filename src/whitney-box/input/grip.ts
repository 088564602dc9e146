import { clamp, TAU, type Point } from '../../core/numbers.js';

/** Around the axle, in CSS pixels, a finger's angle means nothing. */
const DEAD_ZONE_PX = 12;
/** A release takes the speed of this last stretch. */
export const FLICK_MS = 80;

/** A finger on the crank. */
export interface Grip {
  /** Pixels right of and below the axle. */
  readonly point: Point;
  /** How far it had turned the crank at its latest moves, newest last. */
  readonly trail: readonly { readonly at: number; readonly turns: number }[];
}

export function grab(point: Point, at: number): Grip {
  return { point, trail: [{ at, turns: 0 }] };
}

/** How close the straight path between two points comes to the axle. */
function clearance(a: Point, b: Point): number {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const along = clamp(-(a.x * dx + a.y * dy) / (dx * dx + dy * dy || 1), 0, 1);
  return Math.hypot(a.x + along * dx, a.y + along * dy);
}

/** The grip after the finger moves, and the clockwise turns that it made. The short way round needs no unwrapping. */
export function moveTo({ point: a, trail }: Grip, b: Point, at: number): { grip: Grip; by: number } {
  const by =
    clearance(a, b) < DEAD_ZONE_PX ? 0 : Math.atan2(a.x * b.y - a.y * b.x, a.x * b.x + a.y * b.y) / TAU;
  const recent = trail.filter((_, index) => (trail[index + 1]?.at ?? at) >= at - FLICK_MS);
  return { grip: { point: b, trail: [...recent, { at, turns: trail.at(-1)!.turns + by }] }, by };
}
