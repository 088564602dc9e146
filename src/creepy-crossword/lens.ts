import type { Point, Size } from '../core/numbers.js';
import type { Frames } from '../core/stage/frames.js';
import { activeEntry, type Position } from './position.js';
import { following, viewportNear, type Basis, type Framing, type Viewport } from './viewport.js';

const EASE_MS = 70;
const SHAKE_MS = 380;
const SHAKE_PX = 5;
const SHAKE_HERTZ = 9;
/** An origin that is clamped to show the grid's top left corner. */
const TOP_LEFT: Point = { x: Infinity, y: Infinity };

/** The moving viewport: it follows the cursor, can be dragged, and shakes at a wrong word. */
export class Lens {
  readonly #frames: Frames;
  #aimed: { position: Position; framing: Framing } | null = null;
  #target!: Viewport;
  #origin: Point = { x: 0, y: 0 };
  #shakenAt = -Infinity;
  /** A new object whenever it has moved. */
  viewport!: Viewport;

  /** `moved` is called in each frame of a movement. */
  constructor(frames: Frames, moved: () => void) {
    this.#frames = frames;
    frames.add((now, elapsed) => {
      const before = this.viewport;
      const moving = this.#aimed !== null && this.#advance(now, elapsed);
      if (this.viewport !== before) moved();
      return moving;
    });
  }

  /** Keeps the cursor in view. A new puzzle, size or view is jumped to, as is everything when `calm`. */
  aim(position: Position, box: Size, basis: Basis, calm: boolean): void {
    const last = this.#aimed;
    const reframed =
      last?.position.puzzle !== position.puzzle || last.framing.box !== box || last.framing.basis !== basis;
    if (!reframed && last.position.cursor === position.cursor) return;

    const framing = { grid: position.puzzle, box, basis };
    const from = reframed ? TOP_LEFT : this.#target.origin;
    this.#aimed = { position, framing };
    this.#target = following(framing, from, activeEntry(position).cells, position.cursor);
    if (reframed || calm) this.#jump();
    else if (this.#target.zoomed) this.#frames.request();
  }

  /** The viewport, or for the view that is about to take over, the one that it will start with. */
  viewportFor(basis: Basis): Viewport {
    const { position, framing } = this.#aimed!;
    if (basis === framing.basis) return this.viewport;
    return following({ ...framing, basis }, TOP_LEFT, activeEntry(position).cells, position.cursor);
  }

  /** Drags the grid by this share of the board. */
  pan(by: Point): void {
    if (!this.#aimed || !this.#target.zoomed) return;
    const { framing } = this.#aimed;
    const { x, y } = this.#origin;
    this.#target = viewportNear(framing, {
      x: x + by.x * framing.box.width,
      y: y + by.y * framing.box.height,
    });
    this.#origin = this.#target.origin;
    this.#frames.request();
  }

  shake(): void {
    this.#shakenAt = performance.now();
    this.#frames.request();
  }

  #jump(): void {
    this.#origin = this.#target.origin;
    this.viewport = this.#target;
  }

  #advance(now: number, elapsed: number): boolean {
    const { origin } = this.#target;
    const left = Math.exp(-elapsed / EASE_MS);
    const gap = { x: (this.#origin.x - origin.x) * left, y: (this.#origin.y - origin.y) * left };
    const shaking = Math.max(0, 1 - (now - this.#shakenAt) / SHAKE_MS);
    if (shaking === 0 && Math.hypot(gap.x, gap.y) < 0.5) {
      this.#jump();
      return false;
    }
    this.#origin = { x: origin.x + gap.x, y: origin.y + gap.y };
    const sway =
      shaking && SHAKE_PX * shaking * Math.sin(((now - this.#shakenAt) * SHAKE_HERTZ * Math.PI) / 500);
    this.viewport = { ...this.#target, origin: { x: this.#origin.x + sway, y: this.#origin.y } };
    return true;
  }
}
