/** What the player hears of a move, in sound and in words. */
import type { Voice } from '../core/audio/voice.js';
import { isComplete, type Position } from './position.js';
import { answerAt, type Entry } from './puzzle.js';
import type { Outcome } from './rules.js';
import { ghostlyCheer, groan } from './sounds/effects.js';
import { nameOf, spokenClueOf, type CrosswordWords } from './strings.js';

/** More words than this at once, as in a reveal of the whole puzzle, are not read out one by one. */
const MOST_NAMED = 4;

export function verdictSound({ position, solved, wrong }: Outcome): Voice | null {
  if (wrong.length > solved.length) return groan;
  return solved.length > 0 && !isComplete(position) ? ghostlyCheer : null;
}

/** Which words are wrong, or that none is. */
export function verdictOn(wrong: readonly Entry[], words: CrosswordWords): string {
  if (wrong.length > MOST_NAMED) return words('wrongWords', { count: wrong.length });
  return (
    wrong.map((each) => words('wrongWord', { entry: nameOf(each, words) })).join(' ') || words('noneWrong')
  );
}

/** The words solved, and the next clue if the cursor has gone on to one. */
export function commentOn(before: Position, { position, solved }: Outcome, words: CrosswordWords): string[] {
  const answerOf = ({ cells }: Entry): string =>
    cells.map((place) => answerAt(position.puzzle, place)).join('');
  const named = solved.length > MOST_NAMED ? [] : solved;
  return [
    ...named.map((each) => words('solvedWord', { entry: nameOf(each, words), answer: answerOf(each) })),
    ...(position.entry === before.entry ? [] : [spokenClueOf(position.puzzle, position.entry, words)]),
  ];
}
