import { after, together, type Voice } from '../../core/audio/voice.js';
import { rattle } from './effects.js';
import { harpsichord, pizzicato, theremin } from './instruments.js';

const BEAT_SECONDS = 0.24;
/** Each is a bass note and the notes of its "pah-pah": G minor, A seventh, and twice D major. */
const BARS = [
  [43, 58, 62, 67],
  [45, 61, 64, 67],
  [50, 62, 66, 69],
  [45, 62, 66, 74],
] as const;
/** A note a beat, after the one that the theremin slides in from. The last is held. */
const TUNE = [69, 70, 74, 79, 76, 81, 85, 86];

const onBeat = (beat: number, ...voices: Voice[]): Voice =>
  after(0.06 + beat * BEAT_SECONDS, together(...voices));

/** The finale: the band plays the waltz out at a gallop, and signs off with a wink. */
export const lastWaltz: Voice = together(
  ...BARS.flatMap(([bass, ...upper], bar) => [
    onBeat(3 * bar, pizzicato(bass, 0.2)),
    ...[1, 2].map((beat) => onBeat(3 * bar + beat, ...upper.map((note) => harpsichord(note, 0.07)))),
  ]),
  ...TUNE.slice(1).map((note, beat) =>
    onBeat(beat, theremin(note, TUNE[beat]!, (beat < 6 ? 1 : 5) * BEAT_SECONDS, 0.14)),
  ),
  onBeat(6, ...[57, 62, 66, 69, 74, 78].map((note) => harpsichord(note, 0.07, 1.8))),
  onBeat(12, pizzicato(50, 0.2), ...[62, 66, 69, 74].map((note) => harpsichord(note, 0.08, 1.2))),
  onBeat(12, theremin(98, 86, 0.2, 0.05)),
  onBeat(15, pizzicato(62, 0.2), rattle),
);
