import { TAU, upTo, type Point } from '../../core/numbers.js';
import { angleOf } from '../rules/mechanism.js';
import type { Goal } from '../rules/goals.js';

/** How a sphere is drawn. Lengths are shares of the dial's radius. */
export interface Seat {
  readonly orbit: number;
  readonly size: number;
  /** Below 1 for a sphere that makes way for those that a goal names. */
  readonly light: number;
}

export const OUTER_ORBIT = 0.875;
const INNER_ORBIT = 0.095;
/** On their own orbits the spheres of a picture would draw a star smaller than a fingertip, so they spread out. */
const STAR = { inner: 0.27, outer: 0.66 };
const BEYOND_STAR = 0.745;
const NUMBERED_SIZE = 0.061;
const DIMMED = 0.5;

export function between(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** The spheres that carry their numbers. */
export function namedBy(goal: Goal | null): readonly number[] {
  if (goal?.kind === 'chord') return [...goal.without, ...goal.ring];
  return goal?.kind === 'picture' ? upTo(goal.q).map((index) => index + 1) : [];
}

export function seatOf(sphere: number, spheres: number, goal: Goal | null): Seat {
  const outwards = (sphere - 1) / (spheres - 1);
  const orbit = between(INNER_ORBIT, OUTER_ORBIT, outwards);
  const size = between(0.019, 0.046, outwards) * Math.min(1.1, (48 / spheres) ** 0.4);
  if (goal?.kind === 'picture') {
    const { q } = goal;
    return sphere <= q
      ? { orbit: between(STAR.inner, STAR.outer, (sphere - 1) / (q - 1)), size: NUMBERED_SIZE, light: 1 }
      : { orbit: between(BEYOND_STAR, OUTER_ORBIT, (sphere - q) / (spheres - q)), size: 0.022, light: 0.8 };
  }
  if (goal?.kind !== 'chord') return { orbit, size, light: 1 };
  return goal.ring.includes(sphere) || goal.without.includes(sphere)
    ? { orbit, size: NUMBERED_SIZE, light: 1 }
    : { orbit, size: 0.7 * size, light: DIMMED };
}

/** Right of and above the centre. */
export function pointOf(sphere: number, orbit: number, phase: number): Point {
  const angle = TAU * angleOf(sphere, phase);
  return { x: orbit * Math.sin(angle), y: orbit * Math.cos(angle) };
}

/** Degrees round the colour wheel: a rainbow from red at the centre to violet at the rim. */
export function hueOf(sphere: number, spheres: number): number {
  return (300 * (sphere - 1)) / (spheres - 1);
}
