import { after, together, type Voice } from '../../core/audio/voice.js';
import { hertzOf, clamp } from '../../core/numbers.js';
import { noteOf, type Tuning } from '../rules/tuning.js';

const NOTE_GAIN = 0.145;
/** Partials above this would alias, and few would hear them. */
const TOP_HERTZ = 12_000;
const ATTACK_SECONDS = 0.003;
/** A bar has fallen by this many time constants, some 50 dB, when it is let go. */
const DECAYS = 6;
export const DAMP_SECONDS = 0.04;
const RING_SECONDS = { min: 1, max: 3 };
export const LONGEST_NOTE_SECONDS = RING_SECONDS.max + DAMP_SECONDS;
/** Pitches, counted from the lowest of the 24: from C5 to C7. */
const FLOURISH = [8, 10, 11, 13, 15, 16, 18];

/** A bar that has been struck, and that can be stopped early without a click. */
export interface Bar {
  readonly voice: Voice;
  /** Stops it this long after its strike, whether or not the voice has been played yet. */
  damp(afterSeconds: number): void;
}

/** One note of the celesta: a steel bar over a wooden resonator. Low bars ring longer. */
export function celesta(hertz: number, strength: number): Bar {
  const seconds = clamp(2.6 * (hertz / 440) ** -0.35, RING_SECONDS.min, RING_SECONDS.max);
  // The ear is keenest near 3 kHz, where an equal gain would be shrill.
  const gain = NOTE_GAIN * strength * Math.min(1, (hertz / 700) ** -0.45);
  const partials = [
    { type: 'sine', multiple: 1, share: 1, life: 1 },
    // A phone's speaker carries little under 500 Hz, so low notes lean on their octave.
    { type: hertz < 1000 ? 'triangle' : 'sine', multiple: 2, share: hertz < 500 ? 0.5 : 0.14, life: 0.6 },
    { type: 'sine', multiple: 4, share: 0.16, life: 0.18 },
  ] as const;
  let sounding: { damper: GainNode; oscillators: OscillatorNode[]; struckAt: number } | undefined;
  let lasts = seconds;

  const stop = (): void => {
    if (!sounding) return;
    const at = sounding.struckAt + lasts;
    sounding.damper.gain
      .cancelScheduledValues(at)
      .setValueAtTime(1, at)
      .linearRampToValueAtTime(0, at + DAMP_SECONDS);
    for (const oscillator of sounding.oscillators) oscillator.stop(at + DAMP_SECONDS);
  };
  const damp = (afterSeconds: number): void => {
    if (afterSeconds + DAMP_SECONDS > lasts) return;
    lasts = afterSeconds;
    stop();
  };
  const voice: Voice = (context, out, at) => {
    const damper = new GainNode(context);
    damper.connect(out);
    const oscillators = partials
      .filter(({ multiple }) => multiple * hertz < TOP_HERTZ)
      .map(({ type, multiple, share, life }) => {
        const oscillator = new OscillatorNode(context, { type, frequency: multiple * hertz });
        const envelope = new GainNode(context, { gain: 0 });
        envelope.gain
          .setValueAtTime(0, at)
          .linearRampToValueAtTime(gain * share, at + ATTACK_SECONDS)
          .setTargetAtTime(0, at + ATTACK_SECONDS, (seconds * life) / DECAYS);
        oscillator.connect(envelope).connect(damper);
        oscillator.start(at);
        return oscillator;
      });
    sounding = { damper, oscillators, struckAt: at };
    stop();
    return at + lasts + DAMP_SECONDS;
  };
  return { voice, damp };
}

/** A run up the scale, just after the chord that wins. */
export function flourish(tuning: Tuning): Voice {
  const notes = FLOURISH.map((sphere) => hertzOf(noteOf(sphere, 24, tuning)));
  return together(...notes.map((hertz, index) => after(0.5 + index * 0.085, celesta(hertz, 0.6).voice)));
}

/** The finale: a run that climbs as the petals open, a chord as they meet, and a tune that falls home to C. */
export function cadence(tuning: Tuning): Voice {
  const phrase = (from: number, gap: number, strength: number, pitches: readonly number[]): Voice[] =>
    pitches.map((pitch, index) =>
      after(from + index * gap, celesta(hertzOf(noteOf(pitch, 24, tuning)), strength).voice),
    );
  return together(
    ...phrase(0.52, 0.07, 0.55, [6, 8, 10, 8, 11, 13, 11, 14, 15, 13, 16, 17, 19]),
    ...phrase(1.5, 0.02, 0.7, [1, 6, 9, 14, 16, 21]),
    ...phrase(2.05, 0.28, 0.75, [20, 18, 16, 17, 14]),
    ...phrase(3.5, 0.035, 0.6, [3, 8, 11, 13, 18]),
  );
}
