/** The finale's figure: the spheres gather at the centre, and each draws a petal on its way out to the rim. */
import { TAU, type Point } from '../../core/numbers.js';
import { ease, mix, pulse } from '../../core/ui/finale.js';
import { OUTER_ORBIT } from '../board/seats.js';

/** In seconds. The crank has eased onto its figure by the first. */
export const ROSETTE = { from: 0.28, seconds: 4.1 };
/** Forty-eight spheres of this size just fit round the rim. */
const WREATH_SIZE = 0.052;

/** A sphere as it is drawn. Lengths are shares of the dial's radius, right of and above its centre. */
export interface Bead extends Point {
  readonly size: number;
  readonly light: number;
  readonly glow: number;
}

/** A circle through the centre. `heading` is its far side, in radians clockwise from the line. */
export interface Petal {
  readonly heading: number;
  /** How far its sphere has gone from the centre to the rim, from 0 to 1. */
  readonly grown: number;
}

/** How far the spheres have left their seats, from 0 to 1. */
function awayAt(time: number): number {
  return ease(time, ROSETTE.from, 0.4) - ease(time, 3.45, 0.6);
}

export function petalOf(sphere: number, spheres: number, time: number): Petal {
  const share = sphere / spheres;
  const grown = ease(time, 0.5 + 0.5 * share, 0.6) - ease(time, 2.85, 0.7);
  return { heading: TAU * (share + ease(time, 0.3, 4) / 4), grown };
}

/** Where a sphere is, given where it would otherwise be. */
export function beadOf(sphere: number, spheres: number, time: number, seated: Bead): Bead {
  const { heading, grown } = petalOf(sphere, spheres, time);
  const away = awayAt(time);
  const swept = (grown * TAU) / 4;
  const [orbit, angle] = [OUTER_ORBIT * Math.sin(swept), heading + swept - TAU / 4];
  const size = WREATH_SIZE * Math.min(1.2, 48 / spheres) * mix(0.5, 1, grown);
  // All shine at the chord, and then a light runs once round them.
  const glow = 0.4 * pulse(time, 1.35, 0.6) + pulse(time, 1.9 + (0.7 * sphere) / spheres, 0.4);
  return {
    x: mix(seated.x, orbit * Math.sin(angle), away),
    y: mix(seated.y, orbit * Math.cos(angle), away),
    size: mix(seated.size, size, away),
    light: mix(seated.light, 1, away),
    glow: mix(seated.glow, glow, away),
  };
}
