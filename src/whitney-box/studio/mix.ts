import { hertzOf } from '../../core/numbers.js';
import { Bars } from '../sounds/chimes.js';
import { celesta, DAMP_SECONDS, LONGEST_NOTE_SECONDS } from '../sounds/sounds.js';
import { lengthMs, scoreOf, type Composition } from './composition.js';

export const RATE = 44_100;
const NOTE_SAMPLES = Math.ceil(LONGEST_NOTE_SECONDS * RATE);
const DAMP_SAMPLES = DAMP_SECONDS * RATE;
/** The page gets a turn after this many samples have been mixed, which is some tens of milliseconds of work. */
const SAMPLES_A_TASK = 1e7;

/** One note of a piece. Its start, and how long it rings before it is damped, are in samples. */
interface Stroke {
  readonly note: number;
  readonly strength: number;
  readonly start: number;
  lasts: number;
}

function strokesOf(composition: Composition): Stroke[] {
  const strokes: Stroke[] = [];
  new Bars().strike(scoreOf(composition), 0, (note, strength, at) => {
    const stroke = { note, strength, start: Math.round(at * RATE), lasts: NOTE_SAMPLES };
    strokes.push(stroke);
    return (afterSeconds) => (stroke.lasts = Math.round(afterSeconds * RATE));
  });
  return strokes;
}

/** One bar, struck at full strength and left to ring. */
async function toneOf(note: number): Promise<Float32Array> {
  const context = new OfflineAudioContext(1, NOTE_SAMPLES, RATE);
  const seconds = celesta(hertzOf(note), 1).voice(context, context.destination, 0);
  return (await context.startRendering()).getChannelData(0).subarray(0, Math.ceil(seconds * RATE));
}

/** Adds a stroke to the samples, and says how many it touched. */
function add(samples: Float32Array, tone: Float32Array, { strength, start, lasts }: Stroke): number {
  const silentAt = lasts + DAMP_SAMPLES;
  const length = Math.min(tone.length, silentAt, samples.length - start);
  for (let index = 0; index < length; index++) {
    const gain = index < lasts ? strength : (strength * (silentAt - index)) / DAMP_SAMPLES;
    samples[start + index]! += gain * tone[index]!;
  }
  return length;
}

/**
 * A composition as the box plays it, with no limiter. Each pitch is rendered once and copied, as oscillators for every
 * note take many times as long. `progress` is told the share that is done.
 */
export async function mix(
  composition: Composition,
  progress?: (share: number) => void,
): Promise<Float32Array> {
  const samples = new Float32Array(Math.ceil((lengthMs(composition) / 1000) * RATE) + NOTE_SAMPLES);
  const strokes = strokesOf(composition);
  const tones = new Map<number, Float32Array>();
  let work = 0;
  for (const [index, stroke] of strokes.entries()) {
    if (!tones.has(stroke.note)) tones.set(stroke.note, await toneOf(stroke.note));
    work += add(samples, tones.get(stroke.note)!, stroke);
    if (work < SAMPLES_A_TASK) continue;
    work = 0;
    progress?.(index / strokes.length);
    await new Promise((resume) => setTimeout(resume));
  }
  return samples;
}
