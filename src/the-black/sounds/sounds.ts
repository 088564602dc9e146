import { after, noise, together, tone, type Track, type Voice } from '../../core/audio/voice.js';
import { hertzOf } from '../../core/numbers.js';

/** Tiles land this long after they are let go: the pressed one, then its neighbours. */
const LANDING_SECONDS = [0.3, 0.36];

function knock(strength: number): Voice {
  const pitch = 0.9 + Math.random() * 0.2;
  return together(
    noise({
      gain: 0.5 * strength,
      seconds: 0.035,
      attack: 0.001,
      filter: { type: 'bandpass', hertz: 2900 * pitch, q: 1.6 },
    }),
    // A slab rings at partials that are not in tune with each other.
    tone({ hertz: 1130 * pitch, gain: 0.2 * strength, seconds: 0.06, attack: 0.001 }),
    tone({ hertz: 2470 * pitch, gain: 0.1 * strength, seconds: 0.04, attack: 0.001 }),
    tone({ hertz: 340 * pitch, gain: 0.2 * strength, seconds: 0.08, attack: 0.002 }),
  );
}

/** Stone on stone, never quite the same twice. */
export const clack: Voice = (context, out, at) =>
  together(knock(1), ...LANDING_SECONDS.map((seconds) => after(seconds, knock(0.28))))(context, out, at);

function piano(note: number, strength = 1): Voice {
  return together(
    ...[1, 2, 3, 4].map((partial) =>
      tone({
        hertz: hertzOf(note) * partial * (1 + 0.0004 * partial ** 2),
        gain: (0.12 * strength) / partial ** 1.5,
        seconds: 2.6 / partial ** 0.6,
        attack: 0.004,
      }),
    ),
  );
}

/** A rising D major ninth, once the last tile has landed. */
export const winChord: Voice = together(
  ...[50, 57, 66, 69, 73, 76].map((note, index) => after(0.35 + index * 0.075, piano(note))),
);

/** The finale: a figure climbs in threes as the tiles rise, rings out at the top, and closes low as they land. */
export const lastChord: Voice = together(
  after(0.36, piano(50)),
  ...[57, 62, 64, 62, 66, 69, 66, 71, 73, 71, 76, 78, 81].map((note, index) =>
    after(0.44 + index * 0.08, piano(note, 0.55 + index * 0.015)),
  ),
  ...[43, 55, 71, 78, 81, 86].map((note, index) => after(1.5 + index * 0.015, piano(note, 0.7))),
  ...[85, 81, 76].map((note, index) => after(2.1 + index * 0.27, piano(note, 0.6))),
  after(2.98, together(knock(0.3), ...[50, 57, 66, 74, 78].map((note) => piano(note, 0.6)))),
);

const SWELL_SECONDS = 6;
/** D and A hold, while one upper note drifts. */
const DRIFT = [62, 64, 66, 64, 69, 66];

/** Each swell overlaps the next. The filtered sawtooth gives overtones that a phone's speaker can carry. */
export const drone: Track = {
  barSeconds: SWELL_SECONDS,
  bar(index) {
    const swell = { attack: SWELL_SECONDS / 2, hold: SWELL_SECONDS / 2, seconds: SWELL_SECONDS * 2.5 };
    const filter = { type: 'lowpass', hertz: 480 } as const;
    return together(
      tone({ ...swell, filter, wave: 'sawtooth', hertz: hertzOf(38), gain: 0.012 }),
      tone({ ...swell, filter, wave: 'sawtooth', hertz: hertzOf(45), gain: 0.008 }),
      tone({ ...swell, hertz: hertzOf(DRIFT[index % DRIFT.length]!), gain: 0.004 }),
    );
  },
};
