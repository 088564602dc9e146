/** The graveyard band. Notes are MIDI numbers. */
import { tone, type Voice } from '../../core/audio/voice.js';
import { hertzOf } from '../../core/numbers.js';

export function pizzicato(note: number, gain: number): Voice {
  const hertz = hertzOf(note);
  return tone({
    hertz,
    gain,
    wave: 'sawtooth',
    seconds: 0.55,
    attack: 0.006,
    filter: { type: 'lowpass', hertz: hertz * 9, toHertz: hertz },
  });
}

export function harpsichord(note: number, gain: number, seconds = 0.5): Voice {
  return tone({
    hertz: hertzOf(note),
    gain,
    seconds,
    wave: 'sawtooth',
    filter: { type: 'bandpass', hertz: 1900, q: 0.5 },
  });
}

/** It slides in from the note before. */
export function theremin(note: number, from: number, seconds: number, gain: number): Voice {
  return tone({
    hertz: hertzOf(note),
    glide: { fromHertz: hertzOf(from), seconds: 0.11 },
    vibrato: { hertz: 6.2, cents: 28 },
    gain,
    attack: 0.06,
    hold: seconds - 0.1,
    seconds: seconds + 0.25,
  });
}
