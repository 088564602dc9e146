import type { ReactiveController, ReactiveElement } from 'lit';
import { windowOf } from '../element/page.js';
import type { Presence } from '../element/presence.js';

/** Something that moves. `elapsed` is the time since the last frame, or 0 after a rest. True asks for another frame. */
export type Mover = (now: number, elapsed: number) => boolean;

/** Runs frames while something moves and the element can be seen, and none otherwise. */
export class Frames implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #presence: Presence;
  readonly #movers: Mover[] = [];
  #draw?: (now: number, elapsed: number, moving: boolean) => boolean;
  #wanted = false;
  /** The window that was asked for a frame. The element may since have moved to another. */
  #asked: Window | null = null;
  #handle = 0;
  #lastAt: number | null = null;

  constructor(host: ReactiveElement, presence: Presence) {
    this.#host = host;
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
    if (!this.#presence.visible || this.#asked) return;
    this.#asked = windowOf(this.#host);
    this.#handle = this.#asked.requestAnimationFrame(this.#run);
  }

  hostUpdated(): void {
    if (!this.#presence.visible) this.hostDisconnected();
    else if (this.#wanted) this.request();
  }

  hostDisconnected(): void {
    this.#asked?.cancelAnimationFrame(this.#handle);
    this.#asked = this.#lastAt = null;
  }

  readonly #run = (): void => {
    // The callback's own timestamp can be earlier than the input that asked for the frame.
    const now = performance.now();
    const elapsed = now - (this.#lastAt ?? now);
    let moving = false;
    for (const mover of this.#movers) moving = mover(now, elapsed) || moving;
    this.#asked = null;
    this.#wanted = false;
    moving = this.#draw?.(now, elapsed, moving) || moving;
    this.#lastAt = moving ? now : null;
    if (moving) this.request();
  };
}
