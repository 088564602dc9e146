/**
 * Typing through rebus cells. The player may spell one out or give only its first letter, and need not say which. So
 * after a right first letter both readings of the keys are kept, until a letter suits only one.
 */
import type { Place } from '../../core/numbers.js';
import { ENGLISH } from '../../puzzles/english.js';
import { cellAt, withCells, type Position } from './position.js';
import { answersAt } from '../../puzzles/puzzle.js';
import { lock, typeLetter, unjudged, type Verdict } from './rules.js';
import type { Manner } from './typing.js';

/** A run of one letter through many rebus cells could otherwise double the readings at each. */
const MOST_READINGS = 32;

export interface Reading extends Verdict {
  /** The cell last written in, and those of its letters that may yet follow. */
  readonly place: Place;
  readonly rest: readonly string[];
}

/** The reading in which the letter continues a rebus, if it can. */
function spellOn({ position, place, rest: [next, ...rest] }: Reading, letter: string): Reading[] {
  if (!next || !(position.typing ?? ENGLISH).matches(letter, next)) return [];
  const cell = cellAt(position, place);
  const longer = withCells(position, cell.locked ? [] : [place], () => ({
    ...cell,
    text: cell.text + letter,
  }));
  return [{ ...unjudged(longer), place, rest }];
}

/**
 * The readings after one more letter. The first is the one to show. `earlier` are those of the letter before, which
 * count only if nothing else has happened since.
 */
export function readLetter(
  shown: Position,
  earlier: readonly Reading[],
  letter: string,
  manner?: Manner,
): Reading[] {
  const { spellingOf, matches } = shown.typing ?? ENGLISH;
  const readings =
    earlier[0]?.position === shown ? earlier : [{ ...unjudged(shown), place: shown.cursor, rest: [] }];
  const right = readings.flatMap((reading) => {
    const { position } = reading;
    const written = answersAt(position.puzzle, position.cursor)
      .map(spellingOf)
      .filter(([first]) => matches(letter, first!))
      .map(([, ...rest]) => ({ ...typeLetter(position, letter, manner), place: position.cursor, rest }));
    return [...spellOn(reading, letter), ...written];
  });
  if (right.length === 0) return [{ ...typeLetter(shown, letter, manner), place: shown.cursor, rest: [] }];

  // A word that any reading solves is solved in all, so that no later letter can unlock it.
  const [best, ...others] = right.sort((a, b) => b.solved.length - a.solved.length).slice(0, MOST_READINGS);
  const won = best!.solved.flatMap(({ cells }) => cells);
  return [best!, ...others.map((other) => ({ ...other, position: lock(other.position, won) }))];
}
