import type { Place, Point, Size } from '../../core/numbers.js';
import type { Frames } from '../../core/stage/frames.js';
import { isComplete, type Position } from '../rules/position.js';
import { drawnCol } from '../../puzzles/puzzle.js';
import {
  CLOSEST_SCALE,
  fittingScale,
  FLAT,
  following,
  moved,
  project,
  usualScale,
  type Basis,
  type Framing,
  type Viewport,
  type Wish,
} from './viewport.js';

const EASE_MS = 70;
const SHAKE_MS = 380;
const SHAKE_PX = 5;
const SHAKE_HERTZ = 9;
/** The cells before and after the cursor that stay in view along a word that does not fit. */
const LOOK_AHEAD = 2;
/** A tap on cells narrower than this, in pixels, picks a part of the grid to zoom back in on. */
const OVERVIEW_SCALE = 16;
/** A scale that is clamped to show the whole grid, whatever the board's size. */
const FIT = 0;

interface CameraHooks {
  /** The viewport has moved, in a frame. */
  moved(): void;
  /** The player has panned or zoomed. */
  steered(): void;
  /** The player asks for reduced motion. */
  calm(): boolean;
}

function drawn({ puzzle }: Position, { row, col }: Place): Place {
  return { row, col: drawnCol(puzzle, col) };
}

function showingCursor(position: Position, framing: Framing, from: Wish): Viewport {
  const { entry, step } = position;
  const word = entry.cells.map((place) => drawn(position, place));
  const near = word.slice(Math.max(0, step - LOOK_AHEAD), step + LOOK_AHEAD + 1);
  return following(framing, from, [word, near, [word[step]!]]);
}

/** The moving viewport: it follows the cursor, pans and zooms at the player's will, and shakes at a wrong word. */
export class Camera {
  readonly #frames: Frames;
  readonly #hooks: CameraHooks;
  #aimed: { position: Position; framing: Framing } | null = null;
  /** The player's own scale, once they have zoomed. */
  #chosen: number | null = null;
  #target!: Viewport;
  /** The viewport without its shake. */
  #steady!: Wish;
  #shakenAt = -Infinity;
  #recalled = false;
  #finished = false;
  /** A new object whenever it has moved. */
  viewport!: Viewport;

  constructor(frames: Frames, hooks: CameraHooks) {
    this.#frames = frames;
    this.#hooks = hooks;
    frames.add((now, elapsed) => {
      const before = this.viewport;
      const moving = this.#aimed !== null && this.#advance(now, elapsed);
      if (this.viewport !== before) hooks.moved();
      return moving;
    });
  }

  /** Only part of the grid shows, or soon will. */
  get zoomed(): boolean {
    return this.#target.zoomed;
  }

  get canZoomIn(): boolean {
    return this.#target.scale < CLOSEST_SCALE;
  }

  get canZoomOut(): boolean {
    return this.#target.scale > fittingScale(this.#aimed!.framing);
  }

  /** Keeps the cursor in view. A new puzzle, size or view is jumped to. */
  aim(position: Position, box: Size, basis: Basis): void {
    const last = this.#aimed;
    // A finished graveyard is shown whole, and an emptied one as usual again.
    const finished = basis !== FLAT && isComplete(position);
    const turned = finished !== this.#finished;
    if (turned || last?.position.puzzle !== position.puzzle) this.#chosen = finished ? FIT : null;
    this.#finished = finished;
    const sameView = last?.position.puzzle === position.puzzle && last.framing.basis === basis;
    const sameFraming = sameView && last.framing.box === box;
    const framing = { grid: position.puzzle, box, basis };
    this.#aimed = { position, framing };
    if (sameFraming && last.position.cursor === position.cursor && !this.#recalled && !turned) return;
    this.#recalled = false;

    const from = this.#wish(framing, sameView && last.framing.box.width > 0);
    this.#head(showingCursor(position, framing, from), !sameFraming);
  }

  /** The next `aim` comes back to the cursor, though it has not moved since the player panned away. */
  recall(): void {
    this.#recalled = true;
  }

  /** The viewport, or for the view that is about to take over, the one that it will start with. */
  viewportFor(basis: Basis): Viewport {
    const { position, framing } = this.#aimed!;
    if (basis === framing.basis) return this.viewport;
    const next = { ...framing, basis };
    return showingCursor(position, next, this.#wish(next, false));
  }

  /** Zooms by `factor` about one point and carries it to another, at once. Points are shares of the board. */
  steer(from: Point, to: Point, factor: number): void {
    if (!this.#aimed) return;
    const { framing } = this.#aimed;
    const pixels = ({ x, y }: Point): Point => ({ x: x * framing.box.width, y: y * framing.box.height });
    const before = factor === 1 ? { ...this.#steady, scale: this.#target.scale } : this.#steady;
    this.#head(moved(framing, before, pixels(from), pixels(to), factor), true);
    if (factor !== 1) this.#noteScale();
    this.#hooks.steered();
  }

  /** Zooms about the cursor. A factor of 0 fits the whole grid. */
  zoom(factor: number): void {
    const { position, framing } = this.#aimed!;
    const { scale, origin } = this.#target;
    const { row, col } = drawn(position, position.cursor);
    const { x, y } = project(framing.basis, { row: row + 0.5, col: col + 0.5 });
    const cursor = { x: origin.x + x * scale, y: origin.y + y * scale };
    this.#head(showingCursor(position, framing, moved(framing, this.#target, cursor, cursor, factor)), false);
    this.#noteScale();
    this.#hooks.steered();
  }

  /** After a tap on this position's cursor: zooms in on it, if the cells are too small to work in. */
  closeIn(position: Position): void {
    if (this.#target.scale >= OVERVIEW_SCALE) return;
    const { framing } = this.#aimed!;
    this.#aimed = { position, framing };
    this.zoom(usualScale(framing) / this.#target.scale);
    this.#chosen = null;
  }

  shake(): void {
    if (this.#hooks.calm()) return;
    this.#shakenAt = performance.now();
    this.#frames.request();
  }

  /** The present place if it `carriesOn`, and otherwise the corner where the grid begins. */
  #wish(framing: Framing, carriesOn: boolean): Wish {
    const corner = { x: this.#aimed!.position.puzzle.rightToLeft ? -Infinity : Infinity, y: Infinity };
    return { scale: this.#chosen ?? usualScale(framing), origin: carriesOn ? this.#target.origin : corner };
  }

  #noteScale(): void {
    this.#chosen = this.canZoomOut ? this.#target.scale : FIT;
  }

  #head(target: Viewport, atOnce: boolean): void {
    const before = this.#target;
    const { scale, origin } = target;
    if (!atOnce && scale === before.scale && origin.x === before.origin.x && origin.y === before.origin.y)
      return;
    this.#target = target;
    if (atOnce || this.#hooks.calm()) this.viewport = this.#steady = target;
    else this.#frames.request();
  }

  #advance(now: number, elapsed: number): boolean {
    const [from, to] = [this.#steady, this.#target];
    const left = Math.exp(-elapsed / EASE_MS);
    const ease = (start: number, end: number): number => end + (start - end) * left;
    const scale = ease(from.scale, to.scale);
    const origin = { x: ease(from.origin.x, to.origin.x), y: ease(from.origin.y, to.origin.y) };
    const { width, height } = this.#aimed!.framing.grid;
    const pixelsToGo =
      Math.hypot(origin.x - to.origin.x, origin.y - to.origin.y) +
      Math.abs(scale - to.scale) * Math.max(width, height);
    const shaking = Math.max(0, 1 - (now - this.#shakenAt) / SHAKE_MS);
    if (shaking === 0 && pixelsToGo < 0.5) {
      this.viewport = this.#steady = to;
      return false;
    }
    this.#steady = { scale, origin };
    const sway =
      shaking && SHAKE_PX * shaking * Math.sin(((now - this.#shakenAt) * SHAKE_HERTZ * Math.PI) / 500);
    this.viewport = { ...to, scale, origin: { x: origin.x + sway, y: origin.y } };
    return true;
  }
}
