import { after, together, type Voice } from '../../core/audio/voice.js';
import { samePlace } from '../../puzzles/puzzle.js';
import type { Effect } from '../rules/moves.js';
import { isComplete } from '../rules/position.js';
import type { Verdict } from '../rules/rules.js';
import { chisel, ghostlyCheer, groan, rattle, scrape, whoosh } from './effects.js';
import { penStroke, rightChime, wrongNote } from './paper.js';

export { Player } from '../../core/audio/player.js';
export { fanfare } from './effects.js';
export { lastWaltz } from './last-waltz.js';
export { finishChime, stampChime } from './paper.js';
export { waltz } from './waltz.js';

/** One letter, or a Check, may find a right word and a wrong one. The groan then waits for the ghost. */
const GROAN_WAIT_SECONDS = 0.6;

export function moveSound({ move: { type }, before, position }: Effect, paper?: boolean): Voice | null {
  if (type === 'check' || type === 'submit') return null;
  if (type === 'select') return paper ? null : samePlace(before.cursor, position.cursor) ? whoosh : rattle;
  return paper ? penStroke : type === 'letter' || type === 'reveal' || type === 'ink' ? chisel : scrape;
}

export function verdictSound({ position, solved, wrong }: Verdict, paper?: boolean): Voice | null {
  const [cheer, lament] = paper ? [rightChime, wrongNote] : [ghostlyCheer, groan];
  const cheered = solved.length > 0 && !isComplete(position);
  if (wrong.length === 0) return cheered ? cheer : null;
  return cheered ? together(cheer, after(GROAN_WAIT_SECONDS, lament)) : lament;
}
