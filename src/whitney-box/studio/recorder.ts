import type { Sweep } from '../rules/moves.js';
import type { Tuning } from '../rules/tuning.js';
import { LONGEST_TICKS, MOST_STEPS, STEPS_A_TURN, TICK_MS, type Mark } from './composition.js';
import { simplified } from './simplify.js';
import { LONGEST_TEXT, writeComposition } from './text.js';

/** How far a note may move in time, to shorten the share string. */
const LEEWAY_TICKS = 3;
/** Every reversal is kept, and this many always fit in a share string. */
const MOST_REVERSALS = 5000;

/** Takes down the crank's movements. Its clock runs from the first to the last. */
export class Recorder {
  readonly #spheres: number;
  readonly #tuning: Tuning;
  readonly #path: Mark[];
  /** Where the crank would be if it were not kept to whole steps. */
  #wanted: number;
  #startMs?: number;
  #travel = 0;
  #heading = 0;
  #reversals = 0;

  constructor(spheres: number, tuning: Tuning, turns: number) {
    this.#spheres = spheres;
    this.#tuning = tuning;
    this.#wanted = turns;
    this.#path = [[0, Math.round(turns * STEPS_A_TURN)]];
  }

  /** Where the crank is. While it is recorded it keeps to whole steps, so a replay crosses just what it crossed. */
  get turns(): number {
    return this.#path.at(-1)![1] / STEPS_A_TURN;
  }

  get lengthMs(): number {
    return this.#path.at(-1)![0] * TICK_MS;
  }

  /** Notes a movement, unless there is no room for it. */
  add({ by, fromMs, toMs }: Sweep): boolean {
    const [lastTick, lastStep] = this.#path.at(-1)!;
    const step = Math.round((this.#wanted += by) * STEPS_A_TURN);
    if (step === lastStep) return true;

    const startMs = (this.#startMs ??= fromMs);
    const tickAt = (ms: number): number => Math.max(lastTick, Math.round((ms - startMs) / TICK_MS));
    const way = Math.sign(step - lastStep);
    if (way === -this.#heading) this.#reversals++;
    this.#heading = way;
    this.#travel += Math.abs(step - lastStep);
    if (tickAt(toMs) > LONGEST_TICKS || this.#travel > MOST_STEPS || this.#reversals > MOST_REVERSALS)
      return false;

    if (tickAt(fromMs) > lastTick) this.#path.push([tickAt(fromMs), lastStep]);
    this.#path.push([tickAt(toMs), step]);
    return true;
  }

  /** The share string, or `null` if the crank never moved. */
  finish(): string | null {
    if (this.#path.length === 1) return null;
    for (let leeway = LEEWAY_TICKS; ; leeway *= 2) {
      const path = simplified(this.#path, leeway);
      const text = writeComposition({ spheres: this.#spheres, tuning: this.#tuning, path });
      if (text.length <= LONGEST_TEXT) return text;
    }
  }
}
