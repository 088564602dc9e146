import type { Surface } from './surface.js';

/** Where one game's scene shows: the live canvas while it is lent here, and otherwise a copy of the last frame. */
export class Screen {
  readonly #surface: Surface;
  readonly #slot: Element;
  readonly #still: HTMLCanvasElement;
  /** More frames are on their way. */
  moving = false;
  /** When the player last touched this game. */
  touchedAt = 0;
  /** Draws the current frame on the surface. */
  readonly paint: () => void;

  constructor(surface: Surface, slot: Element, paint: () => void) {
    this.#surface = surface;
    this.#slot = slot;
    this.#still = slot.ownerDocument.createElement('canvas');
    this.paint = paint;
  }

  /** Shows the current frame. Copying is slow, so it happens only while a game touched more lately also moves. */
  present(): void {
    const { holder, canvas } = this.#surface;
    if (holder && holder !== this && holder.moving && holder.touchedAt >= this.touchedAt) {
      this.paint();
      this.freeze();
      holder.paint();
      return;
    }
    if (holder !== this) {
      holder?.freeze();
      this.#surface.holder = this;
      this.#slot.replaceChildren(canvas);
      this.#still.width = this.#still.height = 0;
    }
    this.paint();
  }

  /** Shows a copy of what is on the surface now. */
  freeze(): void {
    const { canvas } = this.#surface;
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
    if (this.#surface.holder !== this) return;
    this.#surface.holder = null;
    this.#surface.canvas.width = this.#surface.canvas.height = 1;
  }
}
