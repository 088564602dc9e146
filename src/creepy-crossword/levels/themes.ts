/** Which graveyard a built-in level belongs to. The scene and the loading need to know before the puns are here. */
import type { Recipe } from '../../core/engine/levels.js';
import { wrap } from '../../core/numbers.js';
import { GRAVEYARD_NAMES } from './names.js';

const DAY_MS = 86_400_000;
/** More than one, so that a daily of a few levels does not have today's themes again tomorrow. */
const THEMES_A_DAY = 4;

/** Whether a level is one of the thirteen, and needs no bank. */
export function isFixed(level: number, { seed, gridSize }: Recipe): boolean {
  return level <= GRAVEYARD_NAMES.length && seed === '' && gridSize === null;
}

/** For a seed that is a date, the days since 1970. Any other counts as day 0. */
export function dayOf(seed: string): number {
  return (/^\d{4}-\d\d-\d\d$/.test(seed) && Date.parse(seed) / DAY_MS) || 0;
}

/** The index of the graveyard whose puns, scenery and words for a title a level has. */
export function themeOf(level: number, seed: string): number {
  return wrap(level - 1 + THEMES_A_DAY * dayOf(seed), GRAVEYARD_NAMES.length);
}
