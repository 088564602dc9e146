import type { Voice } from '../core/audio/voice.js';
import { celesta } from './sounds.js';

/** Notes sound this long after their moment, which leaves time to schedule each at its own place in a frame. */
const DELAY_SECONDS = 0.03;
const LEAD_SECONDS = 0.008;
/** A gap this long ends a gesture, and the next finds its own delay. */
const GESTURE_GAP_MS = 1200;
/** The audio clock stops while the speaker sleeps. Once it is this far behind, the delay is found again. */
const STALL_SECONDS = 0.15;
/** A bar is not struck again sooner than this. */
const RESTRIKE_SECONDS = 0.05;

/** Pitches that sound together, at a time on the page's clock. */
export interface Strike {
  readonly atMs: number;
  readonly pitches: readonly number[];
}

/** As much of an audio channel as the chimes need. */
export interface Output {
  readonly now: number;
  play(voice: Voice, at: number): void;
}

/** Plays strikes in their rhythm. There is one bar to a pitch, as in a celesta, which bounds the live voices. */
export class Chimes {
  readonly #bars = new Map<number, { at: number; damp(at: number): void }>();
  /** From the page's clock to the audio clock, in seconds. */
  #offset = 0;
  #lastMs = -Infinity;

  /** Plays the strikes of a movement that began at `fromMs`. */
  ring(output: Output, strikes: readonly Strike[], fromMs: number, nowMs: number): void {
    const least = output.now + LEAD_SECONDS - fromMs / 1000;
    const afresh = nowMs - this.#lastMs > GESTURE_GAP_MS || this.#offset > least + STALL_SECONDS;
    if (afresh) this.#offset = output.now + DELAY_SECONDS - nowMs / 1000;
    this.#lastMs = nowMs;
    // Slow frames need a longer delay. It does not shrink again within a gesture, so the rhythm stays even.
    this.#offset = Math.max(this.#offset, least);

    // A jump of the crank puts many strikes at one moment, and they sound as one chord.
    const chords = new Map<number, Set<number>>();
    for (const { atMs, pitches } of strikes)
      chords.set(atMs, new Set([...(chords.get(atMs) ?? []), ...pitches]));

    for (const [atMs, distinct] of chords) {
      const at = atMs / 1000 + this.#offset;
      for (const hertz of distinct) {
        const bar = this.#bars.get(hertz);
        if (bar && at < bar.at + RESTRIKE_SECONDS) continue;
        bar?.damp(at);
        const { voice, damp } = celesta(hertz, 1 / Math.sqrt(distinct.size));
        output.play(voice, at);
        this.#bars.set(hertz, { at, damp });
      }
    }
  }
}
