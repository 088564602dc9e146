/** Measures time in play without a timer. */
export class Stopwatch {
  #banked = 0;
  #since: number | null = null;

  set running(running: boolean) {
    const now = performance.now();
    if (this.#since !== null) this.#banked += now - this.#since;
    this.#since = running ? now : null;
  }

  /** The milliseconds run since the last lap. */
  lap(): number {
    this.running = this.#since !== null;
    const elapsed = this.#banked;
    this.#banked = 0;
    return elapsed;
  }
}
