/** A sound. It plays into `out` from time `at` in any context, live or offline, and returns the time that it ends. */
export type Voice = (context: BaseAudioContext, out: AudioNode, at: number) => number;

/** Background music, made a bar at a time. */
export interface Track {
  readonly barSeconds: number;
  bar(index: number): Voice;
}

/** Times are in seconds. */
interface Envelope {
  readonly gain: number;
  /** From start to silence. */
  readonly seconds: number;
  readonly attack?: number;
  /** Time at full strength between the attack and the decay. */
  readonly hold?: number;
}

interface Filter {
  readonly type: BiquadFilterType;
  readonly hertz: number;
  /** Where the filter has swept to by the end. */
  readonly toHertz?: number;
  readonly q?: number;
}

interface Tone extends Envelope {
  readonly hertz: number;
  readonly wave?: OscillatorType;
  readonly glide?: { readonly fromHertz: number; readonly seconds: number };
  readonly vibrato?: { readonly hertz: number; readonly cents: number };
  readonly filter?: Filter;
}

const ATTACK_SECONDS = 0.003;
/** An exponential decay never reaches zero, so its last moment is a straight line. */
const TAIL_SECONDS = 0.005;
const TAIL_LEVEL = 0.002;

function shape(
  context: BaseAudioContext,
  source: AudioScheduledSourceNode,
  at: number,
  sound: Envelope & { filter?: Filter },
): AudioNode {
  const { gain, seconds, attack = ATTACK_SECONDS, hold = 0, filter } = sound;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, at)
    .linearRampToValueAtTime(gain, at + attack)
    .setValueAtTime(gain, at + attack + hold)
    .exponentialRampToValueAtTime(gain * TAIL_LEVEL, at + seconds - TAIL_SECONDS)
    .linearRampToValueAtTime(0, at + seconds);
  source.start(at);
  source.stop(at + seconds);
  if (!filter) return source.connect(envelope);

  const biquad = new BiquadFilterNode(context, {
    type: filter.type,
    frequency: filter.hertz,
    Q: filter.q ?? 1,
  });
  if (filter.toHertz) {
    biquad.frequency
      .setValueAtTime(filter.hertz, at)
      .exponentialRampToValueAtTime(filter.toHertz, at + seconds);
  }
  return source.connect(biquad).connect(envelope);
}

export function tone(sound: Tone): Voice {
  const { hertz, wave = 'sine', glide, vibrato, seconds } = sound;
  return (context, out, at) => {
    const oscillator = new OscillatorNode(context, { type: wave, frequency: hertz });
    if (glide) {
      oscillator.frequency
        .setValueAtTime(glide.fromHertz, at)
        .exponentialRampToValueAtTime(hertz, at + glide.seconds);
    }
    if (vibrato) {
      const wobble = new OscillatorNode(context, { frequency: vibrato.hertz });
      wobble.connect(new GainNode(context, { gain: vibrato.cents })).connect(oscillator.detune);
      wobble.start(at);
      wobble.stop(at + seconds);
    }
    shape(context, oscillator, at, sound).connect(out);
    return at + seconds;
  };
}

const hisses = new WeakMap<BaseAudioContext, AudioBuffer>();

function hiss(context: BaseAudioContext): AudioBuffer {
  let buffer = hisses.get(context);
  if (!buffer) {
    buffer = context.createBuffer(1, context.sampleRate, context.sampleRate);
    const samples = buffer.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
    hisses.set(context, buffer);
  }
  return buffer;
}

export function noise(sound: Envelope & { readonly filter: Filter }): Voice {
  return (context, out, at) => {
    shape(
      context,
      new AudioBufferSourceNode(context, { buffer: hiss(context), loop: true }),
      at,
      sound,
    ).connect(out);
    return at + sound.seconds;
  };
}

export function together(...voices: Voice[]): Voice {
  return (context, out, at) => Math.max(at, ...voices.map((voice) => voice(context, out, at)));
}

export function after(seconds: number, voice: Voice): Voice {
  return (context, out, at) => voice(context, out, at + seconds);
}

/** The sound of any button. */
export const softTap: Voice = together(
  tone({ hertz: 520, glide: { fromHertz: 700, seconds: 0.03 }, gain: 0.09, seconds: 0.08 }),
  noise({ gain: 0.04, seconds: 0.03, filter: { type: 'bandpass', hertz: 1800 } }),
);
