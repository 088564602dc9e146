import { scoreOf, type Composition } from './composition.js';

/** At the default 120 beats a minute, this many ticks to a beat makes each a millisecond. */
const TICKS_A_BEAT = 500;
const TEMPO = [0xff, 0x51, 3, 0x07, 0xa1, 0x20];
/** General MIDI's ninth instrument. */
const CELESTA = [0xc0, 8];
const END_OF_TRACK = [0xff, 0x2f, 0];
const [NOTE_OFF, NOTE_ON] = [0x80, 0x90];
const NOTE_MS = 1000;
const LONE_VELOCITY = 100;

type Event = readonly [atMs: number, bytes: readonly number[]];

function bigEndian(number: number, length: number): number[] {
  return Array.from({ length }, (_, index) => (number >>> (8 * (length - 1 - index))) & 0xff);
}

/** Seven bits a byte, highest first, with the top bit set on all but the last. */
function variableLength(number: number, flag = 0): number[] {
  return [...(number > 0x7f ? variableLength(number >>> 7, 0x80) : []), (number & 0x7f) | flag];
}

function chunk(name: string, bytes: readonly number[]): number[] {
  return [...new TextEncoder().encode(name), ...bigEndian(bytes.length, 4), ...bytes];
}

/** A Standard MIDI File of one track. Spheres that share a pitch and ring in the same millisecond are one note. */
export function midiOf(composition: Composition): Uint8Array<ArrayBuffer> {
  const [starts, ends]: [Event[], Event[]] = [[], []];
  const struckNext = new Map<number, number>();
  for (const { atMs, notes } of scoreOf(composition).reverse()) {
    const at = Math.round(atMs);
    // Loudness goes as the square of velocity, and a chord's notes are softened by the root of its size.
    const velocity = Math.round(LONE_VELOCITY / notes.length ** 0.25);
    for (const note of [...notes].reverse()) {
      const next = struckNext.get(note) ?? Infinity;
      if (next === at) continue;
      starts.push([at, [NOTE_ON, note, velocity]]);
      ends.push([Math.min(at + NOTE_MS, next), [NOTE_OFF, note, 0]]);
      struckNext.set(note, at);
    }
  }
  // The sort is stable, so a note ends before it is struck again.
  const events = [...ends, ...starts.reverse()].sort(([a], [b]) => a - b);
  const played = events.flatMap(([at, bytes], index) => [
    ...variableLength(at - (events[index - 1]?.[0] ?? 0)),
    ...bytes,
  ]);
  return Uint8Array.from([
    ...chunk('MThd', [0, 0, 0, 1, ...bigEndian(TICKS_A_BEAT, 2)]),
    ...chunk('MTrk', [0, ...TEMPO, 0, ...CELESTA, ...played, 0, ...END_OF_TRACK]),
  ]);
}
