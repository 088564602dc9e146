/** How a resident moves. */
import { TAU } from '../../../core/numbers.js';
import type { RESIDENTS } from '../art/residents.js';
import { arc } from '../motions.js';

/** Away from rest, where all are 0. Lengths are in cell widths, and angles in radians. */
export interface Pose {
  readonly aside?: number;
  readonly rise?: number;
  readonly spin?: number;
  readonly tilt?: number;
  readonly bow?: number;
  /** The share by which it is taller, and so thinner. */
  readonly stretch?: number;
  readonly headRise?: number;
  readonly headSpin?: number;
  readonly headTilt?: number;
  readonly nod?: number;
  readonly arms?: number;
}

/** A pose for each share of its time, from 0 to 1. It starts and ends at rest. */
export type Turn = (share: number) => Pose;

const hops = (share: number, count: number): number => arc((share * count) % 1);
const swing = (share: number, count: number): number => Math.sin(TAU * count * share);
/** Comes quickly to 1, and stays until near the end. */
const held = (share: number): number => Math.min(1, 2.5 * arc(share));
const round = (share: number, count: number): number => TAU * count * share * share * (3 - 2 * share);

export const WINCE: Turn = (at) => ({
  stretch: -0.16 * held(at),
  headTilt: 0.2 * swing(at, 3) * held(at),
  arms: -0.5 * held(at),
});
export const CHEER: Turn = (at) => ({
  rise: 0.45 * hops(at, 2),
  stretch: 0.1 * swing(at, 2),
  arms: 0.45 * held(at),
});

/** What each does at a win. */
export const TURNS: Readonly<Record<keyof typeof RESIDENTS, Turn>> = {
  ghost: (at) => ({ aside: 0.7 * swing(at, 2) * held(at), rise: 0.4 * hops(at, 2), spin: round(at, 2) }),
  vampire: (at) => ({ rise: 0.6 * held(at), arms: swing(at, 7) * held(at), tilt: 0.2 * swing(at, 2) }),
  skeleton: (at) => ({ headRise: 0.8 * hops(at, 3), headSpin: 3 * TAU * at, arms: 0.5 * swing(at, 3) }),
  witch: (at) => ({ nod: -0.5 * held(at), stretch: 0.07 * swing(at, 8), arms: 0.5 * swing(at, 5) }),
  mummy: (at) => ({ spin: round(at, 5), stretch: 0.2 * arc(at), arms: 0.6 * held(at) }),
  werewolf: (at) => ({ nod: -0.8 * held(at), stretch: 0.2 * held(at), headTilt: 0.08 * swing(at, 7) }),
  zombie: (at) => ({ aside: 0.5 * swing(at, 2), headTilt: 0.7 * swing(at, 4), headRise: 0.25 * hops(at, 4) }),
  scarecrow: (at) => ({ headSpin: round(at, 3), headRise: 0.3 * arc(at), tilt: 0.15 * swing(at, 3) }),
  spider: (at) => ({ rise: 0.5 * hops(at, 5), arms: 0.5 * swing(at, 10) }),
  monster: (at) => ({ aside: 0.06 * swing(at, 14), stretch: 0.14 * held(at), arms: 0.9 * held(at) }),
  pirate: (at) => ({ rise: 0.25 * hops(at, 6), tilt: 0.3 * swing(at, 3), arms: swing(at, 3) }),
  dinosaur: (at) => ({
    tilt: 0.18 * swing(at, 3),
    stretch: -0.12 * hops(at, 6),
    headSpin: 0.6 * swing(at, 1.5),
  }),
  reaper: (at) => ({ bow: 0.7 * hops(at, 2), spin: 0.6 * swing(at, 1), arms: 0.5 * held(at) }),
};
