/** Measures time in play without a timer. */
export class Stopwatch {
  readonly #now: () => number;
  #banked = 0;
  #since: number | null = null;

  /** `now` is in milliseconds. */
  constructor(now: () => number) {
    this.#now = now;
  }

  run(running: boolean): void {
    const now = this.#now();
    this.#banked += now - (this.#since ?? now);
    this.#since = running ? now : null;
  }

  /** The whole milliseconds run since the last lap. */
  get unlapped(): number {
    this.run(this.#since !== null);
    return Math.max(0, Math.floor(this.#banked));
  }

  lap(): number {
    const elapsed = this.unlapped;
    this.#banked -= elapsed;
    return elapsed;
  }
}
