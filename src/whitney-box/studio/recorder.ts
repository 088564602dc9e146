import type { Sweep } from '../rules/moves.js';
import type { Voicing } from '../rules/voicing.js';
import { LONGEST_TICKS, MOST_STEPS, STEPS_A_TURN, TICK_MS, type Mark } from './composition.js';
import { simplified } from './simplify.js';
import { LONGEST_TEXT, writeComposition } from './text.js';

/** How far a note may move in time, to shorten the share string. */
const LEEWAY_TICKS = 3;
/** Every reversal is kept, and this many always fit in a share string. */
const MOST_REVERSALS = 5000;
/** So is every change of voicing, which takes the room of this many. */
const REVERSALS_A_CHANGE = 8;

/** Takes down the crank's movements, and how each sounded. Its clock runs from the first to the last. */
export class Recorder {
  readonly #spheres: number;
  readonly #passages: { readonly voicing: Voicing; readonly path: Mark[] }[] = [];
  #last: Mark;
  /** Where the crank would be if it were not kept to whole steps. */
  #wanted: number;
  #startMs?: number;
  #travel = 0;
  #heading = 0;
  #reversals = 0;

  constructor(spheres: number, turns: number) {
    this.#spheres = spheres;
    this.#wanted = turns;
    this.#last = [0, Math.round(turns * STEPS_A_TURN)];
  }

  /** Where the crank is. While it is recorded it keeps to whole steps, so a replay crosses just what it crossed. */
  get turns(): number {
    return this.#last[1] / STEPS_A_TURN;
  }

  get lengthMs(): number {
    return this.#last[0] * TICK_MS;
  }

  /** Notes a movement, unless there is no room for it. */
  add({ by, fromMs, toMs }: Sweep, voicing: Voicing): boolean {
    const [lastTick, lastStep] = this.#last;
    const step = Math.round((this.#wanted += by) * STEPS_A_TURN);
    if (step === lastStep) return true;

    const startMs = (this.#startMs ??= fromMs);
    const tickAt = (ms: number): number => Math.max(lastTick, Math.round((ms - startMs) / TICK_MS));
    const before = this.#passages.at(-1);
    const changed = JSON.stringify(before?.voicing) !== JSON.stringify(voicing);
    const way = Math.sign(step - lastStep);
    if (way === -this.#heading) this.#reversals++;
    if (before && changed) this.#reversals += REVERSALS_A_CHANGE;
    this.#heading = way;
    this.#travel += Math.abs(step - lastStep);
    if (tickAt(toMs) > LONGEST_TICKS || this.#travel > MOST_STEPS || this.#reversals > MOST_REVERSALS)
      return false;

    if (tickAt(fromMs) > lastTick) this.#mark([tickAt(fromMs), lastStep]);
    if (changed) this.#passages.push({ voicing, path: [this.#last] });
    this.#mark([tickAt(toMs), step]);
    return true;
  }

  /** The share string, or `null` if the crank never moved. */
  finish(): string | null {
    if (this.#passages.length === 0) return null;
    for (let leeway = LEEWAY_TICKS; ; leeway *= 2) {
      const passages = this.#passages.map(({ voicing, path }) => ({
        voicing,
        path: simplified(path, leeway),
      }));
      const text = writeComposition({ spheres: this.#spheres, passages });
      if (text.length <= LONGEST_TEXT) return text;
    }
  }

  #mark(mark: Mark): void {
    this.#passages.at(-1)?.path.push((this.#last = mark));
  }
}
