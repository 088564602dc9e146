import { after, hertzOf, together, type Voice } from '../core/audio/voice.js';
import { clamp } from '../core/numbers.js';

const NOTE_GAIN = 0.145;
/** Partials above this would alias, and few would hear them. */
const TOP_HERTZ = 12_000;
const ATTACK_SECONDS = 0.003;
/** A bar has fallen by this many time constants, some 50 dB, when it is let go. */
const DECAYS = 6;
const DAMP_SECONDS = 0.04;

/** A bar that has been struck, and that can be stopped early without a click. */
export interface Bar {
  readonly voice: Voice;
  damp(at: number): void;
}

/** One note of the celesta: a steel bar over a wooden resonator. Low bars ring longer. */
export function celesta(hertz: number, strength: number): Bar {
  const seconds = clamp(2.6 * (hertz / 440) ** -0.35, 1, 3);
  // The ear is keenest near 3 kHz, where an equal gain would be shrill.
  const gain = NOTE_GAIN * strength * Math.min(1, (hertz / 700) ** -0.45);
  const partials = [
    { type: 'sine', multiple: 1, share: 1, life: 1 },
    // A phone's speaker carries little under 500 Hz, so low notes lean on their octave.
    { type: 'triangle', multiple: 2, share: hertz < 500 ? 0.5 : 0.14, life: 0.6 },
    { type: 'sine', multiple: 4, share: 0.16, life: 0.18 },
  ] as const;
  let sounding: { damper: GainNode; oscillators: OscillatorNode[]; end: number } | undefined;

  const damp = (at: number): void => {
    if (!sounding || at + DAMP_SECONDS > sounding.end) return;
    sounding.damper.gain
      .cancelScheduledValues(at)
      .setValueAtTime(1, at)
      .linearRampToValueAtTime(0, at + DAMP_SECONDS);
    for (const oscillator of sounding.oscillators) oscillator.stop(at + DAMP_SECONDS);
    sounding.end = at;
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
    sounding = { damper, oscillators, end: Infinity };
    damp(at + seconds);
    return at + seconds + DAMP_SECONDS;
  };
  return { voice, damp };
}

/** A run up the scale, just after the great chord that ends a cycle. */
export const flourish: Voice = together(
  ...[72, 76, 79, 84, 88, 91, 96].map((note, index) =>
    after(0.3 + index * 0.085, celesta(hertzOf(note), 0.6).voice),
  ),
);
