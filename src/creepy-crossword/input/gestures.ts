import { pointIn, SLOP_PX } from '../../core/input/taps.js';
import { clamp, type Point } from '../../core/numbers.js';

/** The wheel's travel, in pixels, that zooms by a factor of e. A trackpad's pinch comes as a wheel with Ctrl. */
const WHEEL_PX = 400;
const PINCH_WHEEL_PX = 100;
/** The most that one event counts for, so that a mouse's notch is one modest step. */
const LARGEST_STEP = 0.3;
const LINE_PX = 32;

export interface Steering {
  /** The player has tapped the game. */
  engaged(): boolean;
  /** A swipe or the wheel moves the grid, and not the page. */
  captive(): boolean;
  /** Zooms by `factor` about one point and carries it to another. Points are shares of the board. */
  steer(from: Point, to: Point, factor: number): void;
  /** A pinch engages the game, as a tap does. */
  engage(): void;
}

function gapBetween(a: MouseEvent, b: MouseEvent): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

/** Drags, pinches and the wheel, on the board. */
export class Gestures {
  readonly #steering: Steering;
  /** Each pointer that is down, where it last counted. */
  readonly #pointers = new Map<number, PointerEvent>();
  /** The pointers that are down, or that last were, dragged or pinched. None of them is a tap. */
  steered = false;

  constructor(steering: Steering) {
    this.#steering = steering;
  }

  /** Pointers are captured by `watchTaps`, which watches the same element. */
  watch(board: HTMLElement): void {
    board.addEventListener('pointerdown', (event) => this.#down(event));
    board.addEventListener('pointermove', (event) => this.#move(board, event));
    for (const type of ['pointerup', 'pointercancel', 'pointerleave'] as const)
      board.addEventListener(type, ({ pointerId }) => this.#pointers.delete(pointerId));
    board.addEventListener('wheel', (event) => this.#wheel(board, event), { passive: false });
    // `touch-action` leaves the page its swipes until the game is tapped, though two fingers would scroll it too, and
    // though it may have nothing to scroll.
    board.addEventListener(
      'touchmove',
      (event) =>
        (this.#pointers.size > 1 || this.#steering.captive()) && event.cancelable && event.preventDefault(),
      { passive: false },
    );
  }

  #down(event: PointerEvent): void {
    if (event.button !== 0) return;
    if (event.isPrimary) this.#pointers.clear();
    this.#pointers.set(event.pointerId, event);
    this.steered = this.#pointers.size > 1;
    if (this.steered) this.#steering.engage();
  }

  #move(board: HTMLElement, event: PointerEvent): void {
    const last = this.#pointers.get(event.pointerId);
    if (!last || (!this.steered && gapBetween(last, event) <= SLOP_PX)) return;
    this.steered = true;
    const other = [...this.#pointers.values()].find((pointer) => pointer !== last);
    this.#pointers.set(event.pointerId, event);
    if (other) {
      const middle = (finger: PointerEvent): Point => {
        const [a, b] = [pointIn(board, finger), pointIn(board, other)];
        return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
      };
      const spread = (finger: PointerEvent): number => Math.max(gapBetween(finger, other), SLOP_PX);
      this.#steering.steer(middle(last), middle(event), spread(event) / spread(last));
    } else if (event.pointerType === 'mouse' || this.#steering.captive()) {
      this.#steering.steer(pointIn(board, last), pointIn(board, event), 1);
    }
  }

  #wheel(board: HTMLElement, event: WheelEvent): void {
    const { ctrlKey, deltaMode, deltaX, deltaY } = event;
    // A wheel that began by scrolling the page cannot be cancelled, and stays with the page.
    if (!event.cancelable || !(ctrlKey ? this.#steering.engaged() : this.#steering.captive())) return;
    event.preventDefault();
    const unit = deltaMode === 0 ? 1 : LINE_PX;
    const point = pointIn(board, event);
    if (Math.abs(deltaX) > Math.abs(deltaY)) {
      this.#steering.steer(point, { ...point, x: point.x - (deltaX * unit) / board.clientWidth }, 1);
    } else {
      const step = (-deltaY * unit) / (ctrlKey ? PINCH_WHEEL_PX : WHEEL_PX);
      this.#steering.steer(point, point, Math.exp(clamp(step, -LARGEST_STEP, LARGEST_STEP)));
    }
  }
}
