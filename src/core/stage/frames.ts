import type { ReactiveController, ReactiveElement } from 'lit';
import type { Presence } from '../presence.js';

/** Something that moves. `elapsed` is the time since the last frame, or 0 after a rest. True asks for another frame. */
export type Mover = (now: number, elapsed: number) => boolean;

/** Runs frames while something moves and the element can be seen, and none otherwise. */
export class Frames implements ReactiveController {
  readonly #presence: Presence;
  readonly #movers: Mover[] = [];
  #draw?: (now: number, elapsed: number, moving: boolean) => boolean;
  #wanted = false;
  #handle: number | null = null;
  #lastAt: number | null = null;

  constructor(host: ReactiveElement, presence: Presence) {
    this.#presence = presence;
    host.addController(this);
  }

  /** Movers run in either view, before the scene is drawn. */
  add(mover: Mover): void {
    this.#movers.push(mover);
  }

  /** Sets what ends each frame. It is told whether any mover goes on. */
  drawWith(draw: (now: number, elapsed: number, moving: boolean) => boolean): void {
    this.#draw = draw;
  }

  request(): void {
    this.#wanted = true;
    if (this.#presence.visible) this.#handle ??= requestAnimationFrame(this.#run);
  }

  hostUpdated(): void {
    if (!this.#presence.visible) {
      if (this.#handle !== null) cancelAnimationFrame(this.#handle);
      this.#handle = this.#lastAt = null;
    } else if (this.#wanted) {
      this.request();
    }
  }

  readonly #run = (): void => {
    // The callback's own timestamp can be earlier than the input that asked for the frame.
    const now = performance.now();
    const elapsed = now - (this.#lastAt ?? now);
    let moving = false;
    for (const mover of this.#movers) moving = mover(now, elapsed) || moving;
    this.#handle = null;
    this.#wanted = false;
    moving = this.#draw?.(now, elapsed, moving) || moving;
    this.#lastAt = moving ? now : null;
    if (moving) this.request();
  };
}
