/** What the player hears of a move, in sound and in words. */
import { after, together, type Voice } from '../core/audio/voice.js';
import { nameOf, spokenClueOf } from './board/labels.js';
import { isComplete, isSolved, type Position } from './rules/position.js';
import { answerAt, beginsWord, type Entry } from '../puzzles/puzzle.js';
import type { Outcome } from './rules/rules.js';
import { ghostlyCheer, groan } from './sounds/effects.js';
import type { CrosswordWords } from './locales/en.js';

/** More words than this at once, as in a reveal of the whole puzzle, are not read out one by one. */
const MOST_NAMED = 4;
/** One letter, or a Check, may find a right word and a wrong one. The groan then waits for the ghost. */
const GROAN_WAIT_SECONDS = 0.6;

export function verdictSound({ position, solved, wrong }: Outcome): Voice | null {
  const cheered = solved.length > 0 && !isComplete(position);
  if (wrong.length === 0) return cheered ? ghostlyCheer : null;
  return cheered ? together(ghostlyCheer, after(GROAN_WAIT_SECONDS, groan)) : groan;
}

/** Which words are wrong, or that none is. */
export function verdictOn(wrong: readonly Entry[], words: CrosswordWords): string {
  if (wrong.length > MOST_NAMED) return words('wrongWords', { count: wrong.length });
  return (
    wrong.map((each) => words('wrongWord', { entry: nameOf(each, words) })).join(' ') || words('noneWrong')
  );
}

/** The words solved, and the next clue if the cursor has gone on to one. */
export function commentOn(
  before: Position,
  { position, solved }: Outcome,
  words: CrosswordWords,
  typed: boolean,
): string[] {
  const { puzzle, entry } = position;
  const answerOf = (each: Entry): string =>
    each.cells.map((place, step) => (beginsWord(each, step) ? ' ' : '') + answerAt(puzzle, place)).join('');
  const movedOn = entry !== before.entry;
  // A word that ends in locked cells is solved a key or two early, and this news would cut that news short.
  const finished = typed && movedOn && isSolved(before, before.entry) ? [before.entry] : [];
  const named = solved.length > MOST_NAMED ? [] : [...finished, ...solved];
  return [
    ...named.map((each) => words('solvedWord', { entry: nameOf(each, words), answer: answerOf(each) })),
    ...(movedOn ? [spokenClueOf(puzzle, entry, words)] : []),
  ];
}
