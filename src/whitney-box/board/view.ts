import type { Afterglow } from './afterglow.js';
import type { Pins } from '../rules/pins.js';
import { bearingOf, goalOf, type Position } from '../rules/rules.js';
import { seatOf, type Seat } from './seats.js';

/** What both views of the box show. */
export interface BoxView {
  readonly position: Position;
  readonly pins: Pins;
  /** It loads after the first move is possible. Until then the picture is the state as it stands. */
  readonly afterglow: Afterglow | undefined;
}

export interface SceneView extends BoxView {
  readonly afterglow: Afterglow;
  /** Holds the DOM board, whose layout the scene follows. */
  readonly root: ParentNode;
  /** A puzzle's extra buttons have been rendered, which can move the crank on a board that keeps its size. */
  readonly nudges: boolean;
}

/** The ring round the spheres, as a share of the dial's radius. */
export const CYCLE_RING = 0.955;
/** A ringing sphere grows by this share. */
export const SWELL = 0.2;
/** The knob's distance from the axle, as a share of the crank's radius. */
export const THROW = 0.6;

/** A silent sphere is an empty ring, of this share of its size. */
export const HOLLOW = 0.72;

export function seatIn({ position, afterglow }: BoxView, sphere: number, now: number): Seat {
  return (
    afterglow?.seatAt(sphere, position.spheres, now) ?? seatOf(sphere, position.spheres, goalOf(position))
  );
}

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
