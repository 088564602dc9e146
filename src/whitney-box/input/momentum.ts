import { clamp } from '../../core/numbers.js';
import { FLICK_MS, type Grip } from './grip.js';

const FRICTION_SECONDS = 0.25;
/* Speeds are in turns a second. The fastest flick stops in a little over a second. */
const TOP_SPEED = 6;
const STOPPED_SPEED = 0.05;

/** A crank that is left to spin. Both answers are exact in the time, so they are the same at any frame rate. */
export function coast(speed: number, seconds: number): { by: number; speed: number } {
  const start = clamp(speed, -TOP_SPEED, TOP_SPEED);
  if (Math.abs(start) <= STOPPED_SPEED) return { by: 0, speed: 0 };
  const slowed = Math.abs(start) * Math.exp(-seconds / FRICTION_SECONDS);
  const end = Math.sign(start) * Math.max(slowed, STOPPED_SPEED);
  return { by: (start - end) * FRICTION_SECONDS, speed: slowed > STOPPED_SPEED ? end : 0 };
}

/** Turns a second over the last moments before letting go; 0 for a finger that had stopped. */
export function releaseSpeed({ trail }: Grip, at: number): number {
  const since = Math.max(at - FLICK_MS, trail[0]!.at);
  const index = trail.findIndex((sample) => sample.at > since);
  if (index < 1 || at <= since) return 0;
  const [before, after] = [trail[index - 1]!, trail[index]!];
  const turnsThen =
    before.turns + ((after.turns - before.turns) * (since - before.at)) / (after.at - before.at);
  return ((trail.at(-1)!.turns - turnsThen) * 1000) / (at - since);
}
