import { after, together, type Voice } from '../../core/audio/voice.js';
import { samePlace } from '../../puzzles/puzzle.js';
import type { Effect } from '../rules/moves.js';
import { isComplete } from '../rules/position.js';
import type { Verdict } from '../rules/rules.js';
import { chisel, ghostlyCheer, groan, rattle, scrape, whoosh } from './effects.js';

export { fanfare } from './effects.js';
export { waltz } from './waltz.js';

/** One letter, or a Check, may find a right word and a wrong one. The groan then waits for the ghost. */
const GROAN_WAIT_SECONDS = 0.6;

export function moveSound({ move, before, position }: Effect): Voice | null {
  const select = samePlace(before.cursor, position.cursor) ? whoosh : rattle;
  return { select, letter: chisel, reveal: chisel, erase: scrape, clear: scrape, check: null }[move.type];
}

export function verdictSound({ position, solved, wrong }: Verdict): Voice | null {
  const cheered = solved.length > 0 && !isComplete(position);
  if (wrong.length === 0) return cheered ? ghostlyCheer : null;
  return cheered ? together(ghostlyCheer, after(GROAN_WAIT_SECONDS, groan)) : groan;
}
