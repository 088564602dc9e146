import type { Round } from '../../core/engine/round.js';
import { clockTime } from '../../core/i18n/time.js';
import type { Telling } from '../../core/ui/ending.js';
import { HINT, pictureOf } from '../../core/ui/pictures.js';
import type { Types } from '../game.js';
import type { Key } from '../locales/en.js';
import { learnLateStrings } from '../locales/late.js';

/** Each note stands for this long. Turns would tell how far off the answer is. */
const NOTE_MS = 15_000;

export function shareText({ round, words, title }: Telling<Types, Key>): string {
  learnLateStrings();
  const { moves, hints, milliseconds } = round;
  return words('result', { name: words('name'), level: title, time: clockTime(milliseconds), moves, hints });
}

/** Notes for the time taken, a star for each figure found, and a lamp for each hint. */
export function picture({ position, milliseconds, hints }: Round<Types>): string {
  return pictureOf([
    ['🎵', Math.floor(milliseconds / NOTE_MS) + 1],
    ['⭐', position.found],
    [HINT, hints],
  ]);
}
