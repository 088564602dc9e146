import type { Engine } from '../../core/engine/engine.js';
import type { Types } from '../game.js';
import type { CrankDriver } from '../input/driver.js';
import type { Sweep } from '../rules/moves.js';
import type { Voicing } from '../rules/voicing.js';
import { legsOf, STEPS_A_TURN, TICK_MS, type Composition, type Leg } from './composition.js';

/** Turns a composition back into movements of the crank, a frame at a time. */
export class Replay {
  readonly #legs: readonly Leg[];
  /** The leg that the crank is on. */
  #next = 0;
  #step: number;
  playedMs = 0;
  /** How the latest movement sounds. */
  voicing: Voicing;

  constructor(composition: Composition) {
    const [first] = (this.#legs = legsOf(composition));
    this.#step = first!.from[1];
    this.voicing = first!.voicing;
  }

  get ended(): boolean {
    return this.#next === this.#legs.length;
  }

  /** Turns the crank for one frame, and gives it back at the end. */
  drive(driver: CrankDriver, engine: Engine<Types>, now: number, elapsed: number): void {
    for (const sweep of this.advance(now, elapsed)) {
      driver.sweep(sweep);
      // A listener may pause or end the replay between two of its movements.
      if (driver.replay !== this || !engine.round?.position.playing) break;
    }
    if (this.ended && driver.replay === this) driver.stop();
  }

  /** The movements of the `elapsed` milliseconds up to `now`. It goes no further than they are taken, so it can pause between two. */
  *advance(now: number, elapsed: number): Generator<Sweep> {
    const until = this.playedMs + elapsed;
    for (let arrives = true; arrives && !this.ended;) {
      const leg = this.#legs[this.#next]!;
      const [tick, step] = leg.to;
      const [from, to] = [this.playedMs, Math.min(until, tick * TICK_MS)];
      arrives = to === tick * TICK_MS;
      const reached = arrives
        ? step
        : this.#step + ((step - this.#step) * (to - from)) / (tick * TICK_MS - from);
      const by = (reached - this.#step) / STEPS_A_TURN;
      [this.#step, this.playedMs, this.voicing] = [reached, to, leg.voicing];
      if (arrives) this.#next++;
      yield { by, fromMs: now - until + from, toMs: now - until + to, fleeting: true };
    }
  }
}
