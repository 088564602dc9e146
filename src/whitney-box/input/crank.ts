import { isShortcut } from '../../core/input/keys.js';
import type { Point } from '../../core/numbers.js';
import type { Frames } from '../../core/stage/frames.js';
import type { Sweep } from '../rules/moves.js';
import { grab, moveTo, type Grip } from './grip.js';
import type * as Momentum from './momentum.js';

const ARROW_TURNS = 5 / 360;
/** In turns a second. */
const HELD_KEY_SPEED = 0.5;
/** The picture and the notes of a turn made with one key or button take this long; part of a turn takes less. */
const WHOLE_TURN_MS = 700;
const LONGEST_MOVE_MS = 50;

const ARROW_DIRECTIONS: Readonly<Record<string, number>> = {
  ArrowRight: 1,
  ArrowUp: 1,
  ArrowLeft: -1,
  ArrowDown: -1,
};
const PAGE_DIRECTIONS: Readonly<Record<string, number>> = { PageUp: 1, PageDown: -1 };

export interface CrankActions {
  /** The player has taken the crank over. */
  taken(): void;
  sweep(sweep: Sweep): void;
  /** A stream of fleeting sweeps has ended. */
  rested(): void;
}

function fromAxle(crank: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top, width, height } = crank.getBoundingClientRect();
  return { x: clientX - left - width / 2, y: clientY - top - height / 2 };
}

/** The player's ways to turn the crank: a finger and its momentum, keys and buttons. */
export class Crank {
  /** Until this has loaded, the crank stops where it is let go. */
  momentum?: typeof Momentum;
  readonly #frames: Frames;
  readonly #actions: CrankActions;
  #finger: { readonly id: number; grip: Grip } | null = null;
  #coasting = 0;
  #heldKey = 0;
  /** When the last step by key or button will have played out. */
  #busyUntil = 0;

  constructor(frames: Frames, actions: CrankActions) {
    this.#frames = frames;
    this.#actions = actions;
    frames.add((now, elapsed) => this.#advance(now, elapsed));
  }

  /** It is turning by itself, from a flick or a held key. */
  get spinning(): boolean {
    return this.#coasting !== 0 || this.#heldKey !== 0;
  }

  get gripped(): boolean {
    return this.#finger !== null;
  }

  /** Stops the crank, and leaves a finger its grip. */
  brake(): void {
    this.#coasting = this.#heldKey = 0;
  }

  /** Stops the crank, and lets go of it. */
  halt(): void {
    this.#finger = null;
    this.brake();
    this.#actions.rested();
  }

  /** `touch-action` stops scrolling, but not the menu or the magnifier that a resting finger brings up. */
  readonly onTouchStart = (event: TouchEvent): void => {
    if (event.cancelable) event.preventDefault();
  };

  readonly onPointerDown = (event: PointerEvent): void => {
    if (this.#finger || event.button !== 0) return;
    const crank = event.currentTarget as HTMLElement;
    this.#take();
    this.#finger = { id: event.pointerId, grip: grab(fromAxle(crank, event), event.timeStamp) };
    if (event.isTrusted) crank.setPointerCapture(event.pointerId);
    crank.focus({ preventScroll: true });
  };

  readonly onPointerMove = (event: PointerEvent): void => {
    const finger = this.#finger;
    if (finger?.id !== event.pointerId) return;
    // A slow frame merges moves, and half a turn between two of them would read as the other way round.
    const merged = event.getCoalescedEvents?.() ?? [];
    const moves = (merged.length > 0 ? merged : [event]).map((move) => ({
      point: fromAxle(event.currentTarget as Element, move),
      at: move.timeStamp,
    }));
    for (const { point, at } of moves) {
      // The first move after a pause is no longer than any other.
      const fromMs = Math.max(finger.grip.trail.at(-1)!.at, at - LONGEST_MOVE_MS);
      const { grip, by } = moveTo(finger.grip, point, at);
      finger.grip = grip;
      if (by !== 0 && this.#finger === finger) this.#actions.sweep({ by, fromMs, toMs: at, fleeting: true });
    }
  };

  /** For `pointerup`, `pointercancel` and `lostpointercapture`; only the first lets the crank coast. */
  readonly onPointerEnd = (event: PointerEvent): void => {
    const finger = this.#finger;
    if (finger?.id !== event.pointerId) return;
    // A drag and its coasting are one movement.
    this.#coasting =
      (event.type === 'pointerup' && this.momentum?.releaseSpeed(finger.grip, event.timeStamp)) || 0;
    this.#finger = null;
    if (this.#coasting === 0) this.halt();
    else this.#frames.request();
  };

  /** For `keyup` and `blur`. */
  readonly onKeyEnd = (): void => {
    if (this.#heldKey !== 0) this.halt();
  };

  takeKey(event: KeyboardEvent): boolean {
    const [arrow, page] = [ARROW_DIRECTIONS[event.key], PAGE_DIRECTIONS[event.key]];
    if (isShortcut(event) || !(arrow ?? page)) return false;
    if (page) {
      this.step(page);
    } else if (event.repeat) {
      this.#actions.taken();
      this.#heldKey = arrow!;
      this.#frames.request();
    } else {
      this.#take();
      this.#actions.sweep({ by: arrow! * ARROW_TURNS, fromMs: event.timeStamp, toMs: event.timeStamp });
    }
    return true;
  }

  /** Turns by this much, for a key or a button. Quick steps are heard one after another, not on top of each other. */
  step(by: number): void {
    const now = performance.now();
    const fromMs = Math.max(now, this.#busyUntil);
    this.#busyUntil = Math.max(fromMs, now + WHOLE_TURN_MS * Math.sqrt(Math.abs(by)));
    this.#take();
    this.#actions.sweep({ by, fromMs, toMs: this.#busyUntil });
  }

  #take(): void {
    this.halt();
    this.#actions.taken();
  }

  #advance(now: number, elapsed: number): boolean {
    if (!this.spinning) return false;
    const steady = this.#heldKey * HELD_KEY_SPEED;
    const spun = this.momentum?.coast(this.#coasting, elapsed / 1000) ?? { by: 0, speed: 0 };
    const by = spun.by + (steady * elapsed) / 1000;
    const fleeting = steady !== 0 || spun.speed !== 0;
    this.#coasting = spun.speed;
    if (by !== 0) this.#actions.sweep({ by, fromMs: now - elapsed, toMs: now, fleeting });
    if (!fleeting) this.#actions.rested();
    return fleeting;
  }
}
