import { Easing, Tween } from '@tweenjs/tween.js';

const FLIP_MS = 340;
/** For a tile that is already behind the state. */
const HURRIED_FLIP_MS = 190;
const SETTLE_MS = 40;
const BOUNCE_MS = 420;

/** A tile is 1 from its neighbours' centres. Its half-diagonal is under a half, so turning tiles cannot meet. */
export const TILE_SIDE = 0.9;
export const TILE_THICKNESS = 0.26;
/** A tile stands this far clear of the tray, as a key does on its spring, and a finger pushes it right down. */
const TRAVEL = 0.09;
export const TILE_TOP = TRAVEL + TILE_THICKNESS;
const HOP = 0.1;
const BOUNCE = 0.42;

/** A share from 0 to 1 that glides to where it is sent. */
class Glide {
  value = 0;
  target = 0;

  advance(elapsed: number): boolean {
    const gap = this.target - this.value;
    this.value = Math.abs(gap) < 0.02 ? this.target : this.value + gap * (1 - Math.exp(-elapsed / SETTLE_MS));
    return this.value !== this.target;
  }
}

/** Which way a tile rolls, along the X or the Y axis. */
export interface Roll {
  readonly x: number;
  readonly y: number;
}

/** One tile's flip and height. It turns until the face that the state asks for is up. */
export class TileMotion {
  /** The face that is up, or was when the current flip began. */
  white: boolean;
  roll: Roll = { x: 1, y: 0 };
  /** How far a finger has pushed it down. */
  readonly sunk = new Glide();
  /** How far its dot has grown, which shows a mouse that it would turn. */
  readonly dot = new Glide();
  #bounceAt = -Infinity;
  #bounce = 0;
  readonly #flip = { share: 0 };
  #tween: Tween | null = null;
  #wanted: boolean;
  #nextRoll: Roll = this.roll;

  constructor(white: boolean) {
    this.white = this.#wanted = white;
  }

  /** Radians, from 0 to π. */
  get angle(): number {
    return this.#flip.share * Math.PI;
  }

  /** The height of the tile's centre above the tray, at which no edge of a turning tile dips into it. */
  get height(): number {
    const [sin, cos] = [Math.sin(this.angle), Math.abs(Math.cos(this.angle))];
    const clearance = TRAVEL * (1 - this.sunk.value) + BOUNCE * this.#bounce;
    return (TILE_SIDE / 2 + HOP) * sin + (TILE_THICKNESS / 2) * cos + clearance;
  }

  /** Jumps for joy, once, from this time. */
  bounce(at: number): void {
    this.#bounceAt = at;
  }

  turnTo(white: boolean, roll: Roll, at: number): void {
    if (white === this.#wanted) return;
    this.#wanted = white;
    this.#nextRoll = roll;
    if (!this.#tween) this.#start(at, FLIP_MS);
  }

  /** Says whether the tile is still moving. */
  advance(now: number, elapsed: number): boolean {
    const sinking = this.sunk.advance(elapsed);
    const growing = this.dot.advance(elapsed);
    const bounced = (now - this.#bounceAt) / BOUNCE_MS;
    this.#bounce = bounced > 0 && bounced < 1 ? Math.sin(Math.PI * bounced) ** 2 : 0;

    this.#tween?.update(now);
    if (this.#flip.share === 1) {
      this.white = !this.white;
      this.#flip.share = 0;
      this.#tween = null;
      if (this.white !== this.#wanted) this.#start(now, HURRIED_FLIP_MS);
    }
    return this.#tween !== null || sinking || growing || bounced < 1;
  }

  #start(at: number, milliseconds: number): void {
    this.roll = this.#nextRoll;
    this.#tween = new Tween(this.#flip)
      .to({ share: 1 }, milliseconds)
      .easing(Easing.Sinusoidal.InOut)
      .start(at);
  }
}
