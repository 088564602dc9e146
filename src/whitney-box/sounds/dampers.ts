import { hertzOf } from '../../core/numbers.js';
import type { Instrument } from '../rules/voicing.js';
import { TIMBRES } from './instruments.js';
import { levelOf, type Note } from './note.js';
import type { Strike, Tone } from './strikes.js';

/** A note is neither struck again nor damped sooner than this, which is longer than damping takes. */
const SHORTEST_SECONDS = 0.05;
/** No more notes than this ring at once, and so no more than as many again are fading. */
const MOST_NOTES = 48;
/** A note softens those that follow it for about this long. */
const RECOVERY_SECONDS = 0.25;

/** A tone as it is played: how hard, from 0 to 1, and when, in seconds. */
export interface Stroke extends Tone {
  readonly instrument: Instrument;
  readonly strength: number;
  readonly at: number;
}

/** A jump of the crank puts many strikes at one moment, and they sound as one chord, with each pitch once. */
function chordsOf(strikes: readonly Strike[]): Strike[] {
  const chords = new Map<number, { instrument: Instrument; byNote: Map<number, Tone> }>();
  for (const { atMs, instrument, tones } of strikes) {
    if (!chords.has(atMs)) chords.set(atMs, { instrument, byNote: new Map() });
    for (const tone of tones) chords.get(atMs)!.byNote.set(tone.note, tone);
  }
  return [...chords].map(([atMs, { instrument, byNote }]) => {
    const every = Math.ceil(byNote.size / MOST_NOTES);
    return { atMs, instrument, tones: [...byNote.values()].filter((_, index) => index % every === 0) };
  });
}

/**
 * Bounds the live voices and their loudness. A new strike fades the last of its pitch, and the oldest notes past its
 * instrument's number. It is softer the more has just been played, so that no speed clips.
 */
export class Dampers {
  /** By pitch, oldest first. */
  readonly #ringing = new Map<number, { at: number; damp: Note['damp'] }>();
  /** The power of the latest notes, and when it was reckoned. */
  #load = { power: 0, at: -Infinity };

  /** Rings each strike `offset` seconds after its time. `ring` gives the way to stop its stroke early. */
  strike(strikes: readonly Strike[], offset: number, ring: (stroke: Stroke) => Note['damp']): void {
    for (const { atMs, instrument, tones } of chordsOf(strikes)) {
      const at = atMs / 1000 + offset;
      const { voices, breath } = TIMBRES[instrument];
      const power = this.#load.power * Math.exp(-Math.max(0, at - this.#load.at) / RECOVERY_SECONDS);
      const strength = 1 / Math.sqrt(tones.length * (1 + power / breath));
      this.#load = { power, at };
      for (const tone of tones) {
        if (!this.#free(tone.note, at)) continue;
        for (const oldest of this.#ringing.keys())
          if (this.#ringing.size < voices || !this.#free(oldest, at)) break;
        if (this.#ringing.size >= MOST_NOTES) continue;
        this.#ringing.set(tone.note, { at, damp: ring({ ...tone, instrument, strength, at }) });
        this.#load.power += levelOf(instrument, hertzOf(tone.note)) ** 2 / tones.length;
      }
    }
  }

  /** Damps a pitch unless it has only just been struck, and says whether it is free. */
  #free(note: number, at: number): boolean {
    const last = this.#ringing.get(note);
    if (last && at < last.at + SHORTEST_SECONDS) return false;
    last?.damp(at - last.at);
    this.#ringing.delete(note);
    return true;
  }
}
