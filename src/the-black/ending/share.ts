import { TOP_RATING } from '../../core/engine/results.js';
import type { Round } from '../../core/engine/round.js';
import type { Telling } from '../../core/ui/ending.js';
import { HINT, pictureOf } from '../../core/ui/pictures.js';
import type { Types } from '../game.js';
import type { Key } from '../locales/en.js';
import { rating } from '../rules/rules.js';

export function shareText({ round, words, title }: Telling<Types, Key>): string {
  const { position, moves, hints } = round;
  const { par } = position;
  const marks = '\u25a0'.repeat(rating(par, moves, hints)).padEnd(TOP_RATING, '\u25a1');
  const { variant } = position.board.grid;
  const game = words('name');
  const name = variant === 'classic' ? game : words('variantName', { name: game, variant: words(variant) });
  // The owner's own board goes by the game's name.
  return words(title === game ? 'ownResult' : 'result', { name, level: title, marks, moves, par });
}

/** A black tile for each move up to par, a white one for each beyond it, and a lamp for each hint. */
export function picture({ position: { par }, moves, hints }: Round<Types>): string {
  return pictureOf([
    ['⬛', Math.min(moves, par)],
    ['⬜', Math.max(0, moves - par)],
    [HINT, hints],
  ]);
}
