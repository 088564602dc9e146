import { clamp } from '../../core/numbers.js';
import type { Goal } from '../rules/goals.js';
import { blend, seatOf, type Seat } from './seats.js';

/** How long a sphere takes to settle after it rings. */
const GLOW_MS = 650;
/** A sphere brightens no more than three times a second, however fast it rings. */
const FLASH_GAP_MS = 340;
/** Movements this close together are one, as in a drag. */
const STIR_MS = 150;
/** A figure that has been found stays this long, and then the spheres take their seats for the next. */
const ADMIRE_MS = 1000;
const RESEAT_MS = 500;
/** A trail is the path of this much of the crank's latest movement, in turns. */
const TRAIL_TURNS = 0.36;

/** What the picture shows behind the state: a crank still on its way, trails, and spheres that have just rung. */
export class Afterglow {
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
  /** The crank has moved in this round. */
  stirred = false;

  /** The crank has moved. */
  stir(now: number): void {
    this.stirred = true;
    this.#restAt = Math.max(this.#restAt, now + STIR_MS);
  }

  ring(sphere: number, at: number): void {
    if (at - (this.#rungAt[sphere] ?? -Infinity) < FLASH_GAP_MS) return;
    this.#rungAt[sphere] = at;
    this.#restAt = Math.max(this.#restAt, at + GLOW_MS);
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
    this.stirred = false;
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
    return now < this.#restAt;
  }
}
