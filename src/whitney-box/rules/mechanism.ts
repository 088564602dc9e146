import { wrap } from '../../core/numbers.js';

/** The spheres that are on the line when the crank is at one position. */
export interface Chord {
  readonly turns: number;
  /** Counted from 1, innermost first. */
  readonly spheres: readonly number[];
}

/** Sums of uneven steps miss an exact position by rounding. Within this much, in turns, the crank is there. */
export const EPSILON = 1e-9;

/** How far round the cycle the crank is, from 0 up to 1. */
export function phaseOf(spheres: number, turns: number): number {
  return wrap(turns / spheres, 1);
}

/** How far a sphere stands from the line, as a share of a clockwise circle. */
export function angleOf(sphere: number, phase: number): number {
  return (sphere * phase) % 1;
}

/** Every crossing of the line as the crank goes from one position to another, in order. `from` itself is left out. */
export function chordsBetween(spheres: number, from: number, to: number): Chord[] {
  const direction = to < from ? -1 : 1;
  const byDistance = new Map<number, number[]>();
  for (let sphere = 1; sphere <= spheres; sphere++) {
    const lapsAt = (turns: number): number => Math.floor(((direction * turns + EPSILON) * sphere) / spheres);
    for (let lap = lapsAt(from) + 1, last = lapsAt(to); lap <= last; lap++) {
      // Equal fractions of exact integers round to the same float, so a chord's spheres meet under one key.
      const distance = (lap * spheres) / sphere;
      byDistance.set(distance, [...(byDistance.get(distance) ?? []), sphere]);
    }
  }
  return [...byDistance]
    .sort(([a], [b]) => a - b)
    .map(([distance, ringing]) => ({ turns: direction * distance || 0, spheres: ringing }));
}
