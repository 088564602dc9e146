import type { Point } from '../core/numbers.js';
import type { Afterglow } from './afterglow.js';

/** A circle on the board, in CSS pixels from its top left. */
export interface Disc extends Point {
  readonly radius: number;
}

/** What both views of the box show. */
export interface BoxView {
  readonly spheres: number;
  readonly turns: number;
  readonly cycled: boolean;
  readonly afterglow: Afterglow;
}

/** Where the style sheet has put the spheres and the crank. */
export interface Places {
  readonly dial: Disc;
  readonly crank: Disc;
}

/* Lengths on the dial are shares of its radius. */
export const CYCLE_RING = 0.975;
export const OUTER_ORBIT = 0.905;
const INNER_ORBIT = 0.085;
/** A ringing sphere grows by this share. */
export const SWELL = 0.2;
/** The knob's distance from the axle, as a share of the crank's radius. */
export const THROW = 0.6;

function outwardness(sphere: number, spheres: number): number {
  return (sphere - 1) / (spheres - 1);
}

export function orbitOf(sphere: number, spheres: number): number {
  return INNER_ORBIT + (OUTER_ORBIT - INNER_ORBIT) * outwardness(sphere, spheres);
}

export function sizeOf(sphere: number, spheres: number): number {
  return (0.019 + 0.028 * outwardness(sphere, spheres)) * Math.min(1.1, (48 / spheres) ** 0.4);
}

/** How much of the cycle's ring is drawn, from 0 to 1. */
export function wayRound(spheres: number, turns: number, cycled: boolean): number {
  return cycled ? 1 : Math.abs(turns) / spheres;
}

/** Degrees round the colour wheel: a rainbow from red at the centre to violet at the rim. */
export function hueOf(sphere: number, spheres: number): number {
  return 300 * outwardness(sphere, spheres);
}
