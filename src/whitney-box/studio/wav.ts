import type { Voice } from '../../core/audio/voice.js';
import { Bars } from '../chimes.js';
import { LONGEST_NOTE_SECONDS } from '../sounds.js';
import { lengthMs, scoreOf, type Composition } from './composition.js';

const RATE = 44_100;
/** A context works on every node that it holds, sounding or not, so a long piece is rendered a slice at a time. */
const SLICE_SECONDS = 2;
/** The file's loudest sample, 1 dB under full scale. */
const PEAK = 0.89;
const HEADER_BYTES = 44;

/** A composition as the box plays it, with no limiter. */
export async function samplesOf(composition: Composition): Promise<Float32Array> {
  const slices = new Map<number, [Voice, number][]>();
  const strikes = scoreOf(composition);
  new Bars().strike(strikes, 0, (voice, at) => {
    const start = at - (at % SLICE_SECONDS);
    if (!slices.has(start)) slices.set(start, []);
    slices.get(start)!.push([voice, at - start]);
  });

  const samples = new Float32Array(Math.ceil((lengthMs(composition) / 1000 + LONGEST_NOTE_SECONDS) * RATE));
  for (const [start, voices] of slices) {
    const offset = Math.round(start * RATE);
    const length = Math.min(
      samples.length - offset,
      Math.ceil((SLICE_SECONDS + LONGEST_NOTE_SECONDS) * RATE),
    );
    const context = new OfflineAudioContext(1, length, RATE);
    for (const [voice, at] of voices) voice(context, context.destination, at);
    const slice = (await context.startRendering()).getChannelData(0);
    for (let index = 0; index < length; index++) samples[offset + index]! += slice[index]!;
  }
  return samples;
}

/** A 16-bit mono WAV file. */
export async function wavOf(composition: Composition): Promise<Uint8Array<ArrayBuffer>> {
  const samples = await samplesOf(composition);
  const bytes = new Uint8Array(HEADER_BYTES + 2 * samples.length);
  const view = new DataView(bytes.buffer);
  const [format, frame] = [1 | (1 << 16), 2 | (16 << 16)];
  // Each field is four bytes. Two pack a pair: plain samples in one channel; two bytes a frame, of 16 bits.
  const header = ['RIFF', bytes.length - 8, 'WAVE', 'fmt ', 16, format, RATE, 2 * RATE, frame];
  [...header, 'data', 2 * samples.length].forEach((field, index) => {
    if (typeof field === 'string') bytes.set(new TextEncoder().encode(field), 4 * index);
    else view.setUint32(4 * index, field, true);
  });

  let peak = 0;
  for (let index = 0; index < samples.length; index++) peak = Math.max(peak, Math.abs(samples[index]!));
  const scale = (PEAK * 0x7fff) / (peak || 1);
  for (let index = 0; index < samples.length; index++)
    view.setInt16(HEADER_BYTES + 2 * index, Math.round(samples[index]! * scale), true);
  return bytes;
}
