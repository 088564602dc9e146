import type { Point } from '../core/numbers.js';
import type { Afterglow } from './afterglow.js';
import { bearingOf, type Position } from './rules.js';

/** A circle on the board, in CSS pixels from its top left. */
export interface Disc extends Point {
  readonly radius: number;
}

/** What both views of the box show. */
export interface BoxView {
  readonly position: Position;
  readonly afterglow: Afterglow;
}

/** Where the style sheet has put the spheres and the crank. */
export interface Places {
  readonly dial: Disc;
  readonly crank: Disc;
}

/** The ring round the spheres, as a share of the dial's radius. */
export const CYCLE_RING = 0.955;
/** A ringing sphere grows by this share. */
export const SWELL = 0.2;
/** The knob's distance from the axle, as a share of the crank's radius. */
export const THROW = 0.6;

/**
 * The lit part of the ring, in shares of a clockwise circle from the line. In free play it is the way round the cycle.
 * In a puzzle it is nearness: it climbs both sides from the bottom, and closes at the line.
 */
export function litArc(position: Position, turns: number): { from: number; length: number } {
  const { spheres, cycled, puzzle } = position;
  if (puzzle) {
    const length = bearingOf({ ...position, turns })?.nearness ?? 1;
    return { from: (1 - length) / 2, length };
  }
  const length = cycled ? 1 : Math.min(1, Math.abs(turns) / spheres);
  return { from: turns < 0 ? -length : 0, length };
}
