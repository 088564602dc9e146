import type { Composition } from './composition.js';
import { mix, RATE } from './mix.js';

/** The file's loudest sample, 1 dB under full scale. */
const PEAK = 0.89;
const HEADER_BYTES = 44;
/** Two channels of 16 bits. */
const FRAME_BYTES = 4;

/** A 16-bit stereo WAV file. */
export async function wavOf(
  composition: Composition,
  progress: (share: number) => void,
): Promise<Uint8Array<ArrayBuffer>> {
  const [left, right] = await mix(composition, progress);
  const bytes = new Uint8Array(HEADER_BYTES + FRAME_BYTES * left.length);
  const view = new DataView(bytes.buffer);
  const [format, frame] = [1 | (2 << 16), FRAME_BYTES | (16 << 16)];
  // Each field is four bytes. Two pack a pair: plain samples in two channels; the bytes of a frame, and a sample's bits.
  const header = ['RIFF', bytes.length - 8, 'WAVE', 'fmt ', 16, format, RATE, FRAME_BYTES * RATE, frame];
  [...header, 'data', bytes.length - HEADER_BYTES].forEach((field, index) => {
    if (typeof field === 'string') bytes.set(new TextEncoder().encode(field), 4 * index);
    else view.setUint32(4 * index, field, true);
  });

  let peak = 0;
  for (let index = 0; index < left.length; index++)
    peak = Math.max(peak, Math.abs(left[index]!), Math.abs(right[index]!));
  const scale = (PEAK * 0x7fff) / (peak || 1);
  for (let index = 0, at = HEADER_BYTES; index < left.length; index++, at += FRAME_BYTES) {
    view.setInt16(at, Math.round(left[index]! * scale), true);
    view.setInt16(at + 2, Math.round(right[index]! * scale), true);
  }
  return bytes;
}
