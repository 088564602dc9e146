import type { Voice } from '../../core/audio/voice.js';
import { seededRandom } from '../../core/random.js';
import type { Instrument } from '../rules/voicing.js';
import { LONGEST_RING_SECONDS, PHONE_HERTZ, TIMBRES, type Overtone } from './instruments.js';

/** Partials outside this would alias, or few would hear them. */
const HEARD_HERTZ = { min: 30, max: 12_000 };
/** Under G3 even an instrument's own overtones are too low for a phone. */
const BASS_HERTZ = 190;
const BASS_LEVEL = 0.8;
/** A partial has fallen by this many time constants, some 50 dB, when it is let go. */
const DECAYS = 6;
export const DAMP_SECONDS = 0.04;
export const LONGEST_NOTE_SECONDS = LONGEST_RING_SECONDS + DAMP_SECONDS;

/** A note that has been struck, and that can be stopped early without a click. */
export interface Note {
  readonly voice: Voice;
  /** How long it lasts if it is left to ring. */
  readonly seconds: number;
  /** Stops it this long after its strike, whether or not the voice has been played yet. */
  damp(afterSeconds: number): void;
}

/** Two harmonics that a phone carries, from which the ear infers a bass that it does not. */
function carriersOf(hertz: number): Overtone[] {
  const octaves = 2 ** Math.ceil(Math.log2(PHONE_HERTZ / hertz));
  return hertz < BASS_HERTZ ? [octaves, 1.5 * octaves].map((multiple) => [multiple, 0.3, 0.7]) : [];
}

/** A pitch's share of its instrument's gain. A bass makes room for its carriers. */
export function levelOf(instrument: Instrument, hertz: number): number {
  return hertz < BASS_HERTZ ? BASS_LEVEL : Math.min(1, (hertz / 700) ** -TIMBRES[instrument].tilt);
}

/** Waves that all set off upwards would pile into one spike in a large chord. Equal ones agree, so none cancels another. */
function polarityOf(hertz: number): number {
  return seededRandom(hertz.toFixed())() < 0.5 ? -1 : 1;
}

export function noteOn(instrument: Instrument, hertz: number, strength: number): Note {
  const timbre = TIMBRES[instrument];
  const { attack, hold } = timbre;
  const decay = timbre.decay(hertz);
  const gain = timbre.gain * strength * levelOf(instrument, hertz);
  const partials = [...timbre.partials(hertz), ...carriersOf(hertz)].filter(
    ([multiple]) => multiple * hertz > HEARD_HERTZ.min && multiple * hertz < HEARD_HERTZ.max,
  );
  let sounding: { damper: GainNode; oscillators: OscillatorNode[]; struckAt: number } | undefined;
  let lasts = hold + decay;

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
    const oscillators = partials.map(([multiple, share, life, type = 'sine']) => {
      const oscillator = new OscillatorNode(context, { type, frequency: multiple * hertz });
      const envelope = new GainNode(context, { gain: 0 });
      envelope.gain
        .setValueAtTime(0, at)
        .linearRampToValueAtTime(gain * share * polarityOf(multiple * hertz), at + attack)
        .setTargetAtTime(0, at + Math.max(attack, hold), (decay * life) / DECAYS);
      oscillator.connect(envelope).connect(damper);
      oscillator.start(at);
      return oscillator;
    });
    sounding = { damper, oscillators, struckAt: at };
    stop();
    return at + lasts + DAMP_SECONDS;
  };
  return { voice, damp, seconds: lasts + DAMP_SECONDS };
}
