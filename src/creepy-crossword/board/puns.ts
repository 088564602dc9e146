/** The built-in puzzles, whose clues and answers are English in every language. */
import { asEnglish } from '../../core/i18n/english.js';
import type { Puzzle } from '../../puzzles/puzzle.js';
import type { CrosswordWords } from '../locales/en.js';

/** The index of each one's graveyard. */
export const PUNS = new WeakMap<Puzzle, number>();

export function clueLanguage(puzzle: Puzzle): 'en' | undefined {
  return PUNS.has(puzzle) ? 'en' : undefined;
}

/** Some of a puzzle's own text, to be spoken within ours. */
export function quoted(puzzle: Puzzle, text: string): string {
  return PUNS.has(puzzle) ? asEnglish(text) : text;
}

/** A built-in title is made of English words, so a translation has its graveyard's name in its place. */
export function titleOf(puzzle: Puzzle, { wording }: CrosswordWords): string {
  return wording.edition.language?.graveyards[PUNS.get(puzzle)!] ?? puzzle.title;
}
