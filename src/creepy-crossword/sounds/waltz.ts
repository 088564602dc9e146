import { after, together, type Track } from '../../core/audio/voice.js';
import { harpsichord, pizzicato, theremin } from './instruments.js';

const BEAT_SECONDS = 0.42;
const BEATS = 3;

/** Each is a bass note, its partner for every other bar, and the notes of the "pah-pah". */
const CHORDS: Readonly<Record<string, readonly number[]>> = {
  Dm: [50, 45, 57, 62, 65],
  A7: [45, 52, 55, 61, 64],
  Gm: [43, 50, 58, 62, 67],
  Bb: [46, 41, 58, 62, 65],
  E7: [52, 47, 56, 62, 64],
  F: [41, 48, 57, 60, 65],
  C7: [48, 43, 58, 60, 64],
  Eb: [43, 46, 58, 63, 67],
};

/** A bar is its chord and three beats of the tune: a MIDI note, `-` to hold it, or `.` to rest. */
const SCORE = `
  Dm 69 68 69 | Dm 77 - 74  | Dm 69 68 69 | A7 76 - .   | A7 67 66 67 | A7 76 - 73  | A7 70 - 69  | Dm 65 . .  |
  Dm 69 68 69 | Dm 77 - 81  | Gm 82 - 79  | Gm 74 - .   | Dm 77 76 74 | E7 71 - 68  | A7 69 73 76 | Dm 74 . .  |
  F 72 - 77   | F 81 80 81  | C7 79 - 76  | C7 70 - .   | Bb 74 - 77  | Bb 82 81 82 | E7 80 - 76  | A7 81 . 69 |
  Dm 69 68 69 | Dm 77 - 74  | Eb 75 74 75 | Eb 82 - .   | Dm 81 77 74 | A7 70 69 73 | Dm 74 . 69  | Dm 62 . .`;

const BARS = SCORE.split('|').map((bar) => bar.trim().split(' '));
const TUNE = BARS.flatMap((bar) => bar.slice(1));

/** A tiptoeing waltz in D minor. */
export const waltz: Track = {
  barSeconds: BEATS * BEAT_SECONDS,
  bar(count) {
    const index = count % BARS.length;
    const [root, partner, ...upper] = CHORDS[BARS[index]![0]!]!;
    const voices = [pizzicato(index % 2 === 0 ? root! : partner!, 0.085)];
    for (let beat = 0; beat < BEATS; beat++) {
      const at = index * BEATS + beat;
      const note = Number(TUNE[at]);
      const before = Number(TUNE[TUNE[at - 1] === '-' ? at - 2 : at - 1]) || note - 2;
      const beats = TUNE[at + 1] === '-' ? 2 : 1;
      const onBeat = beat === 0 ? [] : upper.map((each) => harpsichord(each, 0.024));
      if (note) onBeat.push(theremin(note, before, beats * BEAT_SECONDS, 0.034));
      voices.push(after(beat * BEAT_SECONDS, together(...onBeat)));
    }
    return together(...voices);
  },
};
