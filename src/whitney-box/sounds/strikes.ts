import { pitchOf, type Instrument, type Voicing } from '../rules/voicing.js';

/** The innermost sphere stands this far left, and the outermost this far right. */
const WIDTH = 0.75;

export interface Tone {
  /** A MIDI note, which may lie between two keys. */
  readonly note: number;
  /** From -1 at the left to 1 at the right. */
  readonly pan: number;
}

/** Tones that sound together, and when. */
export interface Strike {
  readonly atMs: number;
  readonly instrument: Instrument;
  readonly tones: readonly Tone[];
}

/** The sound of some spheres of a box. Outer ones ring more often, so they are spread wider, and the ears get an even share. */
export function strikeOf(
  atMs: number,
  ringing: readonly number[],
  spheres: number,
  voicing: Voicing,
): Strike {
  const tones = ringing.map((sphere) => ({
    note: pitchOf(sphere, spheres, voicing),
    pan: WIDTH * (2 * (sphere / spheres) ** 1.7 - 1),
  }));
  return { atMs, instrument: voicing.instrument, tones };
}
