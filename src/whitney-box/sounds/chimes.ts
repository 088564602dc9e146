import { type Voice } from '../../core/audio/voice.js';
import { hertzOf } from '../../core/numbers.js';
import { celesta, type Bar } from './sounds.js';

/** Notes sound this long after their moment, which leaves time to schedule each at its own place in a frame. */
const DELAY_SECONDS = 0.03;
const LEAD_SECONDS = 0.008;
/** A gap this long ends a gesture, and the next finds its own delay. */
const GESTURE_GAP_MS = 1200;
/** The audio clock stops while the speaker sleeps. Once it is this far behind, the delay is found again. */
const STALL_SECONDS = 0.15;
/** A bar is not struck again sooner than this. */
const RESTRIKE_SECONDS = 0.05;

/** MIDI notes that sound together, and when. */
export interface Strike {
  readonly atMs: number;
  readonly notes: readonly number[];
}

/** As much of an audio channel as the chimes need. */
export interface Output {
  readonly now: number;
  play(voice: Voice, at: number): void;
}

/** Sounds a MIDI note at a time in seconds, and gives the way to stop it early. */
export type Ringer = (note: number, strength: number, at: number) => Bar['damp'];

/** One bar to a pitch, as in a celesta. A new strike fades the last, which bounds the live voices. */
export class Bars {
  readonly #struck = new Map<number, { at: number; damp: Bar['damp'] }>();

  /** Rings each strike `offset` seconds after its time. */
  strike(strikes: readonly Strike[], offset: number, ring: Ringer): void {
    // A jump of the crank puts many strikes at one moment, and they sound as one chord.
    const chords = new Map<number, Set<number>>();
    for (const { atMs, notes } of strikes) chords.set(atMs, new Set([...(chords.get(atMs) ?? []), ...notes]));

    for (const [atMs, distinct] of chords) {
      const at = atMs / 1000 + offset;
      for (const note of distinct) {
        const last = this.#struck.get(note);
        if (last && at < last.at + RESTRIKE_SECONDS) continue;
        last?.damp(at - last.at);
        this.#struck.set(note, { at, damp: ring(note, 1 / Math.sqrt(distinct.size), at) });
      }
    }
  }
}

/** Plays strikes in their rhythm, whatever the frame rate. */
export class Chimes {
  readonly #bars = new Bars();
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
    this.#bars.strike(strikes, this.#offset, (note, strength, at) => {
      const { voice, damp } = celesta(hertzOf(note), strength);
      output.play(voice, at);
      return damp;
    });
  }
}
