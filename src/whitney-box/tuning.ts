import { hertzOf } from '../core/audio/voice.js';
import { upTo } from '../core/numbers.js';

/** C major pentatonic, in semitones above the lowest note, G3. */
const SCALE = [0, 2, 5, 7, 9];
const LOWEST_NOTE = 55;

/** G3 to D8. One pitch a sphere would span over nine octaves, so neighbours share. */
const PITCHES = upTo(24).map((step) =>
  hertzOf(LOWEST_NOTE + 12 * Math.floor(step / SCALE.length) + SCALE[step % SCALE.length]!),
);

/** A sphere's pitch in hertz. Any number of spheres spreads over the same range. */
export function pitchOf(sphere: number, spheres: number): number {
  return PITCHES[Math.round(((sphere - 1) * (PITCHES.length - 1)) / (spheres - 1))]!;
}
