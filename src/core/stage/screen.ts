import type { SharedCanvas } from './shared-canvas.js';

/** Where one game's scene shows: the live canvas while it is lent here, and otherwise a copy of the last frame. */
export class Screen {
  readonly #shared: SharedCanvas;
  readonly #slot: Element;
  readonly #still: HTMLCanvasElement;
  /** More frames are on their way. */
  moving = false;
  /** When the player last touched this game. */
  touchedAt = 0;
  /** Draws the current frame on the shared canvas. */
  readonly paint: () => void;

  constructor(shared: SharedCanvas, slot: Element, paint: () => void) {
    this.#shared = shared;
    this.#slot = slot;
    this.#still = slot.ownerDocument.createElement('canvas');
    this.paint = paint;
  }

  /** Shows the current frame. Copying is slow, so it happens only while a game touched more lately also moves. */
  present(): void {
    const { holder, canvas } = this.#shared;
    if (holder && holder !== this && holder.moving && holder.touchedAt >= this.touchedAt) {
      this.paint();
      this.freeze();
      holder.paint();
      return;
    }
    if (holder !== this) {
      holder?.freeze();
      this.#shared.holder = this;
      this.#slot.replaceChildren(canvas);
      this.#still.width = this.#still.height = 0;
    }
    this.paint();
  }

  /** Shows a copy of what is on the shared canvas now. */
  freeze(): void {
    const { canvas } = this.#shared;
    this.#still.width = canvas.width;
    this.#still.height = canvas.height;
    this.#still.getContext('2d')?.drawImage(canvas, 0, 0);
    if (!this.#still.parentNode) this.#slot.replaceChildren(this.#still);
  }

  /** Shows nothing, and gives the memory back. */
  clear(): void {
    this.moving = false;
    this.#slot.replaceChildren();
    this.#still.width = this.#still.height = 0;
    if (this.#shared.holder !== this) return;
    this.#shared.holder = null;
    this.#shared.canvas.width = this.#shared.canvas.height = 1;
  }
}
