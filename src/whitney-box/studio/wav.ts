import type { Composition } from './composition.js';
import { mix, RATE } from './mix.js';

/** The file's loudest sample, 1 dB under full scale. */
const PEAK = 0.89;
const HEADER_BYTES = 44;

/** A 16-bit mono WAV file. */
export async function wavOf(
  composition: Composition,
  progress: (share: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const samples = await mix(composition, progress);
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
