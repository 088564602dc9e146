/** Pentatonic scales on C, in semitones above the lowest note, G3. Shared recordings name one by its place here. */
const SCALES = {
  major: [0, 2, 5, 7, 9],
  minor: [0, 3, 5, 8, 10],
  suspended: [0, 3, 5, 7, 10],
  hirajoshi: [0, 1, 5, 7, 8],
};
const LOWEST_NOTE = 55;
/** In the major scale, G3 to D8. One pitch a sphere would span over nine octaves, so neighbours share. */
const PITCHES = 24;

export type Tuning = 'major' | 'minor' | 'suspended' | 'hirajoshi';
export const TUNINGS = Object.keys(SCALES) as readonly Tuning[];

/** A sphere's MIDI note. Any number of spheres spreads over the same range. */
export function noteOf(sphere: number, spheres: number, tuning: Tuning): number {
  const step = Math.round(((sphere - 1) * (PITCHES - 1)) / (spheres - 1));
  const scale = SCALES[tuning];
  return LOWEST_NOTE + 12 * Math.floor(step / scale.length) + scale[step % scale.length]!;
}
