/** The answers, listed for a pupil to choose from. */
import { writtenAnswer } from '../../puzzles/breaks.js';
import { fills } from '../../puzzles/english.js';
import { answerAt, type Entry, type Puzzle } from '../../puzzles/puzzle.js';
import { inkAt, type Position } from '../rules/position.js';
import type { Typing } from '../rules/typing.js';

export interface Banked {
  /** With its spaces and punctuation. */
  readonly answer: string;
  readonly letters: readonly string[];
}

/** In the alphabetical order of the answers' language. A contest has none. */
export function bankOf(puzzle: Puzzle): Banked[] {
  const { compare } = new Intl.Collator(puzzle.lang ?? 'en');
  const banked = (entry: Entry): Banked => ({
    letters: entry.cells.map((place) => answerAt(puzzle, place)),
    answer: writtenAnswer(puzzle, entry),
  });
  return puzzle.contest ? [] : puzzle.entries.map(banked).sort((a, b) => compare(a.answer, b.answer));
}

/** The words that are written in the grid, rightly or not: to strike only the right ones would mark the pupil's work. */
export function usedIn(position: Position, bank: readonly Banked[], typing: Typing): Set<Banked> {
  const used = new Set<Banked>();
  for (const { cells } of position.puzzle.entries) {
    const written = cells.map((place) => inkAt(position, place));
    if (written.includes('')) continue;
    const spelled = bank.filter(
      (word) =>
        !used.has(word) &&
        word.letters.length === written.length &&
        word.letters.every((letter, step) => fills(typing, written[step]!, letter)),
    );
    // Where accents are let off, OU would do for OÙ too.
    const word = spelled.find(({ letters }) => letters.join() === written.join()) ?? spelled[0];
    if (word) used.add(word);
  }
  return used;
}
