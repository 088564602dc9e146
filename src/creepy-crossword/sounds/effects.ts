import { after, noise, together, tone, type Voice } from '../../core/audio/voice.js';
import { hertzOf } from '../../core/numbers.js';
import { harpsichord, theremin } from './instruments.js';

/** Makes the voice afresh at each playing, a little higher or lower. */
function varied(make: (pitch: number) => Voice): Voice {
  return (context, out, at) => make(0.92 + Math.random() * 0.16)(context, out, at);
}

/** Dry bones. */
export const rattle: Voice = varied((pitch) =>
  together(
    ...[920, 1240, 780, 1090].map((hertz, index) =>
      after(
        index * 0.034,
        together(
          tone({
            hertz: hertz * pitch,
            wave: 'triangle',
            gain: 0.15 - index * 0.025,
            seconds: 0.045,
            attack: 0.001,
          }),
          noise({
            gain: 0.14,
            seconds: 0.02,
            attack: 0.001,
            filter: { type: 'bandpass', hertz: hertz * 2, q: 3 },
          }),
        ),
      ),
    ),
  ),
);

/** Steel on stone, and a little falling grit. */
export const chisel: Voice = varied((pitch) =>
  together(
    tone({ hertz: 3350 * pitch, gain: 0.09, seconds: 0.09, attack: 0.001 }),
    tone({ hertz: 5130 * pitch, gain: 0.05, seconds: 0.06, attack: 0.001 }),
    tone({ hertz: 260 * pitch, gain: 0.1, seconds: 0.04, attack: 0.001 }),
    noise({ gain: 0.13, seconds: 0.11, attack: 0.001, filter: { type: 'bandpass', hertz: 4600, q: 0.8 } }),
  ),
);

/** A letter brushed away. */
export const scrape: Voice = noise({
  gain: 0.2,
  seconds: 0.13,
  attack: 0.015,
  filter: { type: 'bandpass', hertz: 2200, toHertz: 900 },
});

export const whoosh: Voice = noise({
  gain: 0.6,
  seconds: 0.36,
  attack: 0.1,
  filter: { type: 'bandpass', hertz: 350, toHertz: 2600, q: 2 },
});

/** A ghost's "oooo", and a chime. */
export const ghostlyCheer: Voice = together(
  tone({
    hertz: hertzOf(74),
    wave: 'triangle',
    glide: { fromHertz: hertzOf(65), seconds: 0.3 },
    vibrato: { hertz: 5.5, cents: 45 },
    filter: { type: 'lowpass', hertz: 900 },
    gain: 0.16,
    attack: 0.12,
    hold: 0.3,
    seconds: 1.2,
  }),
  ...[86, 93].map((note, index) =>
    after(0.05 + index * 0.11, tone({ hertz: hertzOf(note), gain: 0.08, seconds: 1.1 })),
  ),
);

/** A zombie's: a sagging buzz through the two resonances of an open throat. */
export const groan: Voice = together(
  ...[480, 950].map((formant) =>
    tone({
      hertz: 68,
      wave: 'sawtooth',
      glide: { fromHertz: 112, seconds: 0.7 },
      vibrato: { hertz: 17, cents: 70 },
      filter: { type: 'bandpass', hertz: formant, toHertz: formant * 0.65, q: 4 },
      gain: 0.42,
      attack: 0.07,
      hold: 0.35,
      seconds: 0.95,
    }),
  ),
);

/** The waltz's D minor turns major at last. */
export const fanfare: Voice = after(
  0.25,
  together(
    ...[57, 62, 65, 69].map((note, index) => after(index * 0.11, harpsichord(note, 0.12))),
    ...[50, 62, 66, 69, 74].map((note) => after(0.5, harpsichord(note, 0.08, 1.8))),
    after(0.5, theremin(86, 74, 1.1, 0.11)),
  ),
);
