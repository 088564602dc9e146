import { Easing, Tween } from '@tweenjs/tween.js';

const FLIP_MS = 340;
/** For a tile that is already behind the state. */
const HURRIED_FLIP_MS = 190;
const SINK_MS = 45;

/** A tile is 1 from its neighbours' centres. Its half-diagonal is under a half, so turning tiles cannot meet. */
export const TILE_SIDE = 0.9;
export const TILE_THICKNESS = 0.26;
const HOP = 0.16;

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
  /** How far the tile is pressed down (negative) or raised. */
  lift = 0;
  liftTarget = 0;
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
    return (TILE_SIDE / 2 + HOP) * sin + (TILE_THICKNESS / 2) * cos + this.lift * (1 - Math.min(1, 4 * sin));
  }

  turnTo(white: boolean, roll: Roll, at: number): void {
    if (white === this.#wanted) return;
    this.#wanted = white;
    this.#nextRoll = roll;
    if (!this.#tween) this.#start(at, FLIP_MS);
  }

  /** Says whether the tile is still moving. */
  advance(now: number, elapsed: number): boolean {
    const gap = this.liftTarget - this.lift;
    this.lift =
      Math.abs(gap) < 0.002 ? this.liftTarget : this.lift + gap * (1 - Math.exp(-elapsed / SINK_MS));

    this.#tween?.update(now);
    if (this.#flip.share === 1) {
      this.white = !this.white;
      this.#flip.share = 0;
      this.#tween = null;
      if (this.white !== this.#wanted) this.#start(now, HURRIED_FLIP_MS);
    }
    return this.#tween !== null || this.lift !== this.liftTarget;
  }

  #start(at: number, milliseconds: number): void {
    this.roll = this.#nextRoll;
    this.#tween = new Tween(this.#flip)
      .to({ share: 1 }, milliseconds)
      .easing(Easing.Sinusoidal.InOut)
      .start(at);
  }
}
