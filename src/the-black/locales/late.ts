/** The text that only the ending uses, and that loads with it. */
import { STRINGS as EARLY } from './en.js';

export const SHARED = {
  result: '{name}, {level}: {marks} solved in {moves} moves, par {par}.',
  ownResult: '{name}: {marks} solved. Moves: {moves}. Par: {par}.',
};

export const STRINGS = SHARED;

export function learnLateStrings(): void {
  Object.assign(EARLY, STRINGS);
}
