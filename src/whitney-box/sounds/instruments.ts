/** What each instrument is made of. */
import { clamp } from '../../core/numbers.js';
import type { Instrument } from '../rules/voicing.js';

/** A multiple of the pitch, its share of the gain, and how long it rings as a share of the note. */
export type Overtone = readonly [multiple: number, share: number, life: number, wave?: OscillatorType];

/** Times are in seconds. */
interface Timbre {
  readonly gain: number;
  /** The ear is keenest near 3 kHz, where an equal gain would be shrill. It falls by this power of the pitch. */
  readonly tilt: number;
  readonly attack: number;
  /** Time at full strength, before the decay. */
  readonly hold: number;
  /** When more notes than this ring, the oldest are damped, so that a fast crank stays clear. */
  readonly voices: number;
  /** After this many full notes in quick succession, the next has half its power. */
  readonly breath: number;
  decay(hertz: number): number;
  partials(hertz: number): Overtone[];
}

/** Low notes ring longer. */
const ringing =
  (atConcertPitch: number, power: number, min: number, max: number) =>
  (hertz: number): number =>
    clamp(atConcertPitch * (hertz / 440) ** -power, min, max);

export const LONGEST_RING_SECONDS = 4.5;
/** A phone's speaker carries little under this, so low notes lean on their overtones. */
export const PHONE_HERTZ = 500;

export const TIMBRES: Readonly<Record<Instrument, Timbre>> = {
  // A steel bar over a wooden resonator: nearly pure.
  celesta: {
    gain: 0.15,
    tilt: 0.45,
    attack: 0.003,
    hold: 0,
    voices: 24,
    breath: 3.5,
    decay: ringing(2.6, 0.35, 1, 3),
    partials: (hertz) => [
      [1, 1, 1],
      [2, hertz < PHONE_HERTZ ? 0.6 : 0.14, 0.6, hertz < 1000 ? 'triangle' : 'sine'],
      [4, 0.16, 0.18],
    ],
  },
  // A hum an octave down, a minor tenth, and a clang that lies off the harmonic series.
  bells: {
    gain: 0.09,
    tilt: 0.45,
    attack: 0.003,
    hold: 0,
    voices: 12,
    breath: 5,
    decay: ringing(4.2, 0.2, 2, LONGEST_RING_SECONDS),
    partials: () => [
      [0.5, 0.3, 1],
      [1, 1, 1],
      [2.4, 0.7, 0.6],
      [3.01, 0.4, 0.45],
      [4.2, 0.45, 0.25],
      [5.43, 0.35, 0.12],
    ],
  },
  // Rosewood, cut so that its overtones are the 4th and 10th, and the knock of the mallet, whose pitch hardly changes.
  marimba: {
    gain: 0.23,
    tilt: 0.35,
    attack: 0.003,
    hold: 0,
    voices: 12,
    breath: 3,
    decay: ringing(0.75, 0.45, 0.28, 1),
    partials: (hertz) => [
      [1, 1, 1],
      [4, hertz < PHONE_HERTZ ? 0.45 : 0.25, 0.4],
      [10, 0.1, 0.12],
      [(620 / hertz) ** 0.8, 0.3, 0.08],
    ],
  },
  // A chorus of pipes, which speaks slowly, holds its breath and stops.
  organ: {
    gain: 0.07,
    tilt: 0.55,
    attack: 0.035,
    hold: 0.42,
    voices: 6,
    breath: 40,
    decay: () => 0.16,
    partials: () => [
      [1, 1, 1],
      [2, 0.7, 1],
      [3, 0.5, 0.8],
      [4, 0.35, 0.8],
      [6, 0.18, 0.6],
    ],
  },
};
