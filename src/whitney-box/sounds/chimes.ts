import { type Voice } from '../../core/audio/voice.js';
import { hertzOf } from '../../core/numbers.js';
import { Dampers } from './dampers.js';
import { noteOn } from './note.js';
import { inRoom } from './room.js';
import type { Strike } from './strikes.js';

/** Notes sound this long after their moment, which leaves time to schedule each at its own place in a frame. */
const DELAY_SECONDS = 0.03;
const LEAD_SECONDS = 0.008;
/** A gap this long ends a gesture, and the next finds its own delay. */
const GESTURE_GAP_MS = 1200;
/** The audio clock stops while the speaker sleeps. Once it is this far behind, the delay is found again. */
const STALL_SECONDS = 0.15;

/** As much of an audio channel as the chimes need. */
export interface Output {
  readonly now: number;
  play(voice: Voice, at: number): void;
}

/** Plays strikes in their rhythm, whatever the frame rate. */
export class Chimes {
  readonly #dampers = new Dampers();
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
    this.#dampers.strike(strikes, this.#offset, ({ instrument, note, pan, strength, at }) => {
      const { voice, damp } = noteOn(instrument, hertzOf(note), strength);
      output.play(inRoom(voice, pan), at);
      return damp;
    });
  }
}
