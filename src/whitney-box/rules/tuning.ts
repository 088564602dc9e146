/** Pentatonic scales on C, in semitones above the lowest note, G3. */
const SCALES = {
  major: [0, 2, 5, 7, 9],
  minor: [0, 3, 5, 8, 10],
  suspended: [0, 3, 5, 7, 10],
  hirajoshi: [0, 1, 5, 7, 8],
};
const LOWEST_NOTE = 55;
/** In the major scale, G3 to D8. One pitch a sphere would span over nine octaves, so neighbours share. */
const PITCHES = 24;
/** C9, at 8,372 Hz. A chromatic scale that would pass it starts lower. */
const HIGHEST_NOTE = 120;
/** The first harmonic is C2, or C3 in a box of few spheres. */
const FUNDAMENTAL = { many: 36, few: 48 };

export type Tuning = 'major' | 'minor' | 'suspended' | 'hirajoshi' | 'chromatic' | 'harmonic';
export const PENTATONICS = Object.keys(SCALES) as readonly Tuning[];
/** Shared recordings name one by its place here. */
export const TUNINGS: readonly Tuning[] = [...PENTATONICS, 'chromatic', 'harmonic'];

/** A sphere's MIDI note, which for a harmonic may lie between two keys. A pentatonic scale has one range for any number of spheres. */
export function noteOf(sphere: number, spheres: number, tuning: Tuning): number {
  if (tuning === 'chromatic') return Math.min(LOWEST_NOTE - 1, HIGHEST_NOTE - spheres) + sphere;
  if (tuning === 'harmonic')
    return (spheres > PITCHES ? FUNDAMENTAL.many : FUNDAMENTAL.few) + 12 * Math.log2(sphere);
  const step = Math.round(((sphere - 1) * (PITCHES - 1)) / (spheres - 1));
  const scale = SCALES[tuning];
  return LOWEST_NOTE + 12 * Math.floor(step / scale.length) + scale[step % scale.length]!;
}
