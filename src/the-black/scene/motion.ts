import { Easing, Tween } from '@tweenjs/tween.js';
import { TAU, wrap } from '../../core/numbers.js';

const FLIP_MS = 340;
/** For a tile that is already behind the state. */
const HURRIED_FLIP_MS = 190;
const SETTLE_MS = 40;
/** A win's ripple passes under a tile in this long, as a crest and a lesser one. */
const RIPPLE_MS = 900;

/** A tile is 1 from its neighbours' centres. Its half-diagonal is under a half, so turning tiles cannot meet. */
export const TILE_SIDE = 0.9;
export const TILE_THICKNESS = 0.25;
/** A tile stands this far clear of the slab, as a key does on its spring, and a finger pushes it right down. */
const TRAVEL = 0.04;
export const TILE_TOP = TRAVEL + TILE_THICKNESS;
const HOP = 0.1;
/** A crest lifts a tile by this much, and tips it by this many radians. */
const RIPPLE = { lift: 0.42, tip: 0.36 };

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

const RIGHT: Roll = { x: 1, y: 0 };

/** One tile's flip and height. It turns until the face that the state asks for is up. */
export class TileMotion {
  readonly #sides: number;
  /** The face that is up, or was when the current flip began. */
  face: number;
  roll: Roll = RIGHT;
  /** How far a finger has pushed it down. */
  readonly sunk = new Glide();
  /** How far its dot has grown, which shows a mouse that it would turn. */
  readonly dot = new Glide();
  /** How far a ripple has tipped it, in radians away from the winning press. */
  tip = 0;
  #rippleAt = -Infinity;
  #lift = 0;
  readonly #flip = { share: 0 };
  /** 1 on to the next face, or -1 back. */
  #way = 1;
  #tween: Tween | null = null;
  #wanted: number;
  #nextRoll: Roll = this.roll;

  constructor(face: number, sides: number) {
    this.face = this.#wanted = face;
    this.#sides = sides;
  }

  /** Radians, in the direction of its roll, from black side up. */
  get angle(): number {
    return ((this.face + this.#way * this.#flip.share) * TAU) / this.#sides;
  }

  /** The height of the tile's centre above the slab, at which no edge of a turning tile dips into it. */
  get height(): number {
    const turned = Math.PI * this.#flip.share;
    const [sin, cos] = [Math.sin(turned), Math.abs(Math.cos(turned))];
    const clearance = TRAVEL * (1 - this.sunk.value) + this.#lift + (TILE_SIDE / 2) * Math.abs(this.tip);
    return (TILE_SIDE / 2 + HOP) * sin + (TILE_THICKNESS / 2) * cos + clearance;
  }

  ripple(at: number): void {
    this.#rippleAt = at;
  }

  /** A tile of three sides has one axle, and so only one roll. */
  turnTo(face: number, roll: Roll, at: number): void {
    if (face === this.#wanted) return;
    this.#wanted = face;
    if (this.#sides === 2) this.#nextRoll = roll;
    if (!this.#tween) this.#start(at, FLIP_MS);
  }

  /** Says whether the tile is still moving. */
  advance(now: number, elapsed: number): boolean {
    const sinking = this.sunk.advance(elapsed);
    const growing = this.dot.advance(elapsed);
    const passed = (now - this.#rippleAt) / RIPPLE_MS;
    const [strength, phase] = passed > 0 && passed < 1 ? [1 - passed, TAU * passed] : [0, 0];
    this.#lift = RIPPLE.lift * strength * Math.sin(phase) ** 2;
    this.tip = RIPPLE.tip * strength * Math.sin(2 * phase);

    this.#tween?.update(now);
    if (this.#flip.share === 1) {
      this.face = wrap(this.face + this.#way, this.#sides);
      this.#flip.share = 0;
      this.#tween = null;
      if (this.face !== this.#wanted) this.#start(now, HURRIED_FLIP_MS);
    }
    return this.#tween !== null || sinking || growing || passed < 1;
  }

  #start(at: number, milliseconds: number): void {
    this.roll = this.#nextRoll;
    this.#way = wrap(this.#wanted - this.face, this.#sides) === 1 ? 1 : -1;
    this.#tween = new Tween(this.#flip)
      .to({ share: 1 }, milliseconds)
      .easing(Easing.Sinusoidal.InOut)
      .start(at);
  }
}
