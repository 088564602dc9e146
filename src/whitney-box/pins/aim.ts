import type { Point } from '../../core/numbers.js';
import { R, type Spot } from '../board/picture.js';

/** A pointer this far from a sphere's edge, in CSS pixels, still means it. */
const REACH_PX = 22;
/** One that strays further than this is scrolling, and not tapping. */
const SLOP_PX = 12;
/** A finger that has rested this long may slide from sphere to sphere, and the page stays still. */
const REST_MS = 350;
/** A click this soon after a pointer lifted belongs to that pointer. */
const CLICK_MS = 400;

export interface AimActions {
  /** Where the spheres are drawn now. */
  spots(): readonly Spot[];
  /** A tap that comes down now is meant for something else. */
  busy(): boolean;
  moved(): void;
  tapped(sphere: number): void;
}

/** Which sphere a pointer means. Spheres are smaller than a fingertip, so it is the nearest. */
export class Aim {
  readonly #actions: AimActions;
  #down: { readonly first: PointerEvent; readonly restedAt: number; sliding: boolean } | null = null;
  #liftedAt = -Infinity;
  /** The sphere under a finger or the mouse. */
  sphere: number | null = null;

  constructor(actions: AimActions) {
    this.#actions = actions;
  }

  clear(): void {
    this.#down = null;
    this.#point(null);
  }

  readonly onPointerDown = (event: PointerEvent): void => {
    // A second finger is pinching.
    if (this.#down || event.button !== 0 || this.#actions.busy()) return this.clear();
    this.#point(event);
    if (this.sphere) this.#down = { first: event, restedAt: event.timeStamp + REST_MS, sliding: false };
  };

  readonly onPointerMove = (event: PointerEvent): void => {
    const down = this.#down;
    if (!down) return event.pointerType === 'mouse' && !event.buttons ? this.#point(event) : undefined;
    const { pointerId, clientX, clientY } = down.first;
    if (event.pointerId !== pointerId) return;
    const strayed = Math.hypot(event.clientX - clientX, event.clientY - clientY) > SLOP_PX;
    down.sliding ||= event.timeStamp >= down.restedAt;
    if (down.sliding) this.#point(event);
    else if (strayed) this.clear();
  };

  readonly onPointerUp = (event: PointerEvent): void => {
    const sphere = this.#down?.first.pointerId === event.pointerId ? this.sphere : null;
    this.#liftedAt = event.timeStamp;
    this.clear();
    if (sphere) this.#actions.tapped(sphere);
  };

  /** For `pointercancel` and `pointerleave`. */
  readonly onPointerGone = (): void => this.clear();

  readonly onTouchMove = (event: TouchEvent): void => {
    if (this.#down?.sliding && event.cancelable) event.preventDefault();
  };

  /** A resting finger brings up no menu. */
  readonly onContextMenu = (event: Event): void => {
    if (this.#down) event.preventDefault();
  };

  /** Says whether a click came with no pointer, as a screen reader's may. */
  isAlone(click: MouseEvent): boolean {
    return !click.isTrusted || click.timeStamp - this.#liftedAt > CLICK_MS;
  }

  #point(event: PointerEvent | null): void {
    const sphere = event && this.#nearest(event);
    if (sphere === this.sphere) return;
    this.sphere = sphere;
    this.#actions.moved();
  }

  #nearest({ currentTarget, target, clientX, clientY }: PointerEvent): number | null {
    // A screen reader may press the very middle of a sphere's element, which lags behind one that moves.
    const { x, y, height } = (target as Element).getBoundingClientRect();
    const named = Number((target as SVGElement).dataset.sphere);
    if (named && Math.hypot(x + height / 2 - clientX, y + height / 2 - clientY) < 1) return named;

    const { left, top, width } = (currentTarget as Element).getBoundingClientRect();
    const scale = (2 * R) / width;
    const at: Point = { x: (clientX - left) * scale - R, y: (clientY - top) * scale - R };
    const away = ({ x, y }: Point): number => Math.hypot(x - at.x, y - at.y);
    const nearest = this.#actions.spots().reduce((best, each) => (away(each) < away(best) ? each : best));
    return away(nearest) - nearest.radius <= REACH_PX * scale ? nearest.sphere : null;
  }
}
