import { clamp } from '../../core/numbers.js';
import type { Goal } from '../rules/goals.js';
import { FLASH_GAP_MS, Light } from './light.js';
import { between, seatOf, type Seat } from './seats.js';

/** How long a sphere takes to settle after it rings. */
const GLOW_MS = 650;
/** Movements this close together are one, as in a drag. */
const STIR_MS = 150;
/** A figure that has been found stays this long, and then the spheres take their seats for the next. */
const ADMIRE_MS = 1000;
const RESEAT_MS = 500;
/** A trail is the path of this much of the crank's latest movement, in turns. */
const TRAIL_TURNS = 0.36;

function blend(from: Seat, to: Seat, share: number): Seat {
  return {
    orbit: between(from.orbit, to.orbit, share),
    size: between(from.size, to.size, share),
    light: between(from.light, to.light, share),
  };
}

/** What the picture shows behind the state: a crank still on its way, trails, and spheres that have just rung. */
export class Afterglow {
  readonly light = new Light();
  #rungAt: number[] = [];
  #lag = { turns: 0, from: 0, to: 0, power: 1 };
  #goal: { was: Goal | null; is: Goal | null; from: number; to: number } = {
    was: null,
    is: null,
    from: 0,
    to: 0,
  };
  #trailEnd = -Infinity;
  #restAt = 0;

  /** The crank has moved. */
  stir(now: number): void {
    this.#restAt = Math.max(this.#restAt, now + STIR_MS);
  }

  /** The spheres of a chord ring. Where the player asks for `calm` they leave no light. */
  ring(chord: readonly number[], at: number, calm: boolean): void {
    const flaring = chord.filter((sphere) => at - (this.#rungAt[sphere] ?? -Infinity) >= FLASH_GAP_MS);
    for (const sphere of flaring) this.#rungAt[sphere] = at;
    if (flaring.length > 0) this.#restAt = Math.max(this.#restAt, at + GLOW_MS);
    if (!calm) this.light.leave(chord, flaring, at);
  }

  /** The state has jumped by this many turns, and the picture is to catch up between these times. */
  glide(turns: number, from: number, to: number, eased: boolean): void {
    this.#lag = { turns: this.lagAt(from) + turns, from, to, power: eased ? 2 : 1 };
    this.#restAt = Math.max(this.#restAt, to);
  }

  /** One figure has been found, and this is the next. */
  aim(goal: Goal | null, now: number, calm: boolean): void {
    const from = now + ADMIRE_MS;
    this.#goal = { was: this.#goal.is, is: goal, from, to: from + (calm ? 0 : RESEAT_MS) };
    this.#restAt = Math.max(this.#restAt, this.#goal.to);
  }

  clear(goal: Goal | null): void {
    this.light.clear();
    this.#rungAt = [];
    this.#lag.to = 0;
    this.#goal = { was: goal, is: goal, from: 0, to: 0 };
    this.#trailEnd = -Infinity;
  }

  /** How many turns the picture is behind the state. */
  lagAt(now: number): number {
    const { turns, from, to, power } = this.#lag;
    return now >= to ? 0 : turns * ((to - now) / (to - from)) ** power;
  }

  /** Draws the trails up to this position of the crank, and gives their length in turns; negative if anticlockwise. */
  trailTo(turns: number): number {
    this.#trailEnd = clamp(this.#trailEnd, turns - TRAIL_TURNS, turns + TRAIL_TURNS);
    return turns - this.#trailEnd;
  }

  /** The goal whose spheres are marked. */
  goalAt(now: number): Goal | null {
    return now < this.#goal.from ? this.#goal.was : this.#goal.is;
  }

  seatAt(sphere: number, spheres: number, now: number): Seat {
    const { was, from, to } = this.#goal;
    const seat = seatOf(sphere, spheres, this.goalAt(now));
    if (now < from || now >= to) return seat;
    return blend(seat, seatOf(sphere, spheres, was), ((to - now) / (to - from)) ** 2);
  }

  /** 1 as the sphere rings, falling to 0. */
  glowOf(sphere: number, now: number): number {
    const age = (now - (this.#rungAt[sphere] ?? -Infinity)) / GLOW_MS;
    return age < 0 || age > 1 ? 0 : (1 - age) ** 2;
  }

  activeAt(now: number): boolean {
    return now < Math.max(this.#restAt, this.light.darkAt);
  }
}
