import type { Round } from '../../core/engine/round.js';
import { clockTime } from '../../core/i18n/strings.js';
import type { Telling } from '../../core/ui/ending.js';
import { HINT, pictureOf } from '../../core/ui/pictures.js';
import type { Types } from '../game.js';
import type { Key } from '../locales/en.js';
import { cellAt } from '../rules/position.js';

export function shareText({ round, words, title }: Telling<Types, Key>): string {
  const { milliseconds, hints } = round;
  return words('result', { name: words('name'), level: title, time: clockTime(milliseconds), hints });
}

/** A square for each word: green if no letter of it was revealed, yellow if some were, and black if most were. */
export function picture({ position, hints }: Round<Types>): string {
  const revealed = position.puzzle.entries.map(
    ({ cells }) => cells.filter((place) => cellAt(position, place).mark === 'revealed').length / cells.length,
  );
  const count = (holds: (share: number) => boolean): number => revealed.filter(holds).length;
  return pictureOf([
    ['🟩', count((share) => share === 0)],
    ['🟨', count((share) => share > 0 && share <= 0.5)],
    ['⬛', count((share) => share > 0.5)],
    [HINT, hints],
  ]);
}
