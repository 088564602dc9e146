import type { Bearing } from '../rules/goals.js';

/** A figure is found by keeping the crank on it this long. */
const HOLD_MS = 600;

/** Times the crank's stay on an answer. */
export class Hold {
  readonly #due: () => void;
  #answer: number | null = null;
  #dueAt = 0;
  #timer?: ReturnType<typeof setTimeout>;

  /** `due` is called when a stay has lasted long enough, since there may be no frame to notice. */
  constructor(due: () => void) {
    this.#due = due;
  }

  get begun(): boolean {
    return this.#answer !== null;
  }

  /** Notes how the crank stands from this time on. */
  watch(bearing: Bearing | null, at: number): void {
    const answer = bearing?.there ? bearing.answer : null;
    if (answer === this.#answer) return;
    this.#answer = answer;
    this.#dueAt = at + HOLD_MS;
    clearTimeout(this.#timer);
    if (this.begun) this.#wake();
  }

  /** The answer, once it has been held for long enough. */
  heldAt(now: number): number | null {
    return now >= this.#dueAt ? this.#answer : null;
  }

  /** A timer can fire a little before the page's clock says that it should. */
  #wake(): void {
    this.#timer = setTimeout(
      () => (performance.now() < this.#dueAt ? this.#wake() : this.#due()),
      this.#dueAt - performance.now(),
    );
  }
}
