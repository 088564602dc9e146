import type { Sweep } from '../rules/moves.js';
import { STEPS_A_TURN, TICK_MS, type Composition } from './composition.js';

/** Turns a composition back into movements of the crank, a frame at a time. */
export class Replay {
  readonly composition: Composition;
  /** The mark that the crank is heading for. */
  #next = 1;
  #step: number;
  playedMs = 0;

  constructor(composition: Composition) {
    this.composition = composition;
    this.#step = composition.path[0]![1];
  }

  get ended(): boolean {
    return this.#next === this.composition.path.length;
  }

  /** The movements of the `elapsed` milliseconds up to `now`. */
  advance(now: number, elapsed: number): Sweep[] {
    const { path } = this.composition;
    const until = this.playedMs + elapsed;
    const sweeps: Sweep[] = [];
    while (!this.ended) {
      const [tick, step] = path[this.#next]!;
      const [from, to] = [this.playedMs, Math.min(until, tick * TICK_MS)];
      const arrives = to === tick * TICK_MS;
      const reached = arrives
        ? step
        : this.#step + ((step - this.#step) * (to - from)) / (tick * TICK_MS - from);
      const by = (reached - this.#step) / STEPS_A_TURN;
      sweeps.push({ by, fromMs: now - until + from, toMs: now - until + to, fleeting: true });
      [this.#step, this.playedMs] = [reached, to];
      if (!arrives) break;
      this.#next++;
    }
    return sweeps;
  }
}
