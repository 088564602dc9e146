/** What the player hears of a move, in sound and in words. */
import type { Voice } from '../core/audio/voice.js';
import { activeEntry, isComplete, type Position } from './position.js';
import { answerAt, type Entry } from './puzzle.js';
import type { Outcome } from './rules.js';
import { ghostlyCheer, groan } from './sounds/effects.js';
import { clueOf, nameOf, type CrosswordWords } from './strings.js';

/** More words than this at once, as in a reveal of the whole puzzle, are not read out one by one. */
const MOST_NAMED = 4;

export function verdictSound({ position, solved, wrong }: Outcome): Voice | null {
  if (solved.length > 0) return isComplete(position) ? null : ghostlyCheer;
  return wrong.length > 0 ? groan : null;
}

export function commentOn(
  before: Position,
  { position, solved, wrong }: Outcome,
  words: CrosswordWords,
): string[] {
  const answerOf = ({ cells }: Entry): string =>
    cells.map((place) => answerAt(position.puzzle, place)).join('');
  const named = solved.length > MOST_NAMED ? [] : solved;
  const entry = activeEntry(position);
  return [
    ...named.map((each) => words('solvedWord', { entry: nameOf(each, words), answer: answerOf(each) })),
    ...wrong.map((each) => words('wrongWord', { entry: nameOf(each, words) })),
    ...(entry === activeEntry(before) ? [] : [clueOf(entry, words)]),
  ];
}
