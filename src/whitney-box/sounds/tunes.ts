import { after, together, type Voice } from '../../core/audio/voice.js';
import { hertzOf } from '../../core/numbers.js';
import { noteOf, PENTATONICS } from '../rules/tuning.js';
import type { Voicing } from '../rules/voicing.js';
import { noteOn } from './note.js';
import { inRoom } from './room.js';

/** When it begins and the gap between its notes, in seconds; how hard; and its pitches, from the lowest of a scale's 24. */
type Phrase = readonly [from: number, gap: number, strength: number, pitches: readonly number[]];

/** A tune needs a pentatonic scale. The major one lies within the chromatic, and close to the harmonics of C. */
function tune({ instrument, tuning }: Voicing, ...phrases: Phrase[]): Voice {
  const scale = PENTATONICS.includes(tuning) ? tuning : 'major';
  const notes = phrases.flatMap(([from, gap, strength, pitches]) =>
    pitches.map((pitch, index) =>
      after(from + index * gap, noteOn(instrument, hertzOf(noteOf(pitch, 24, scale)), strength).voice),
    ),
  );
  return (context, out, at) => {
    // It has a room to itself, which is shut when it is over.
    const door = new GainNode(context);
    door.connect(out);
    const end = inRoom(together(...notes))(context, door, at);
    door.gain.setValueAtTime(0, end);
    return end;
  };
}

/** A run up the scale from C5 to C7, just after the chord that wins. */
export function flourish(voicing: Voicing): Voice {
  return tune(voicing, [0.5, 0.085, 0.7, [8, 10, 11, 13, 15, 16, 18]]);
}

/** The finale: a run that climbs as the petals open, a chord as they meet, and a tune that falls home to C. */
export function cadence(voicing: Voicing): Voice {
  return tune(
    voicing,
    [0.52, 0.07, 0.65, [6, 8, 10, 8, 11, 13, 11, 14, 15, 13, 16, 17, 19]],
    [1.5, 0.02, 0.85, [1, 6, 9, 14, 16, 21]],
    [2.05, 0.28, 0.9, [20, 18, 16, 17, 14]],
    [3.5, 0.035, 0.7, [3, 8, 11, 13, 18]],
  );
}
