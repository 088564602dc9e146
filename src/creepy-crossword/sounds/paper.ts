/** The quiet sounds of a crossword on paper. */
import { after, noise, together, tone, type Voice } from '../../core/audio/voice.js';
import { hertzOf } from '../../core/numbers.js';

const notes = (gap: number, seconds: number, ...pitches: number[]): Voice =>
  together(
    ...pitches.map((pitch, index) =>
      after(index * gap, tone({ hertz: hertzOf(pitch), gain: 0.08, seconds })),
    ),
  );

export const penStroke: Voice = noise({
  gain: 0.14,
  seconds: 0.06,
  attack: 0.008,
  filter: { type: 'bandpass', hertz: 2600, toHertz: 3600 },
});
export const rightChime: Voice = notes(0.09, 0.35, 76, 83);
export const wrongNote: Voice = notes(0.12, 0.22, 57, 54);
export const finishChime: Voice = after(0.2, notes(0.12, 0.9, 72, 76, 79, 84));

/** The finale: the chime climbs with the ink, the stamp thuds, the pen makes its tick, and a chord closes. */
export const stampChime: Voice = together(
  after(0.15, notes(0.13, 0.8, 67, 72, 76, 74, 79)),
  after(0.98, noise({ gain: 0.5, seconds: 0.12, filter: { type: 'lowpass', hertz: 700 } })),
  after(1.12, penStroke),
  after(1.26, penStroke),
  after(1.45, notes(0.04, 1.6, 72, 79, 84, 88)),
);
