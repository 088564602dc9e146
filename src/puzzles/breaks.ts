/** Where one word of an answer ends and the next begins, as its enumeration says. */
import type { Place } from '../core/numbers.js';
import { along, answerAt, entriesAt, samePlace, type Entry, type Puzzle } from './puzzle.js';

/** A break before a cell. `left` is towards the column before, whichever way that is drawn. */
export interface Break {
  readonly side: 'left' | 'top';
  readonly hyphen: boolean;
}

/** What stands before each step of an entry that begins a later word. Lengths that do not add up say nothing. */
export function separatorsOf({ enumeration, cells }: Entry): Map<number, ' ' | '-'> {
  const separators = new Map<number, ' ' | '-'>();
  let step = 0;
  for (const [, length, after] of enumeration.matchAll(/(\d+)(\D*)/g)) {
    step += Number(length);
    if (step < cells.length && /[\s,;\p{Pd}]/u.test(after!))
      separators.set(step, /\p{Pd}/u.test(after!) ? '-' : ' ');
  }
  return step === cells.length ? separators : new Map();
}

/** An entry's answer, with its spaces and punctuation. */
export function writtenAnswer(puzzle: Puzzle, entry: Entry): string {
  if (entry.punctuated) return entry.punctuated;
  const separators = separatorsOf(entry);
  return entry.cells.map((place, step) => (separators.get(step) ?? '') + answerAt(puzzle, place)).join('');
}

/** The breaks before a cell. One between the parts of a linked clue needs no mark, unless they touch. */
export function breaksAt(puzzle: Puzzle, place: Place): Break[] {
  return entriesAt(puzzle, place).flatMap((entry) =>
    [...separatorsOf(entry)].flatMap(([step, separator]): Break[] => {
      const [before, cell] = [entry.cells[step - 1], entry.cells[step]!];
      const across = before?.row === place.row;
      return before && samePlace(cell, place) && samePlace(along(before, across ? 'across' : 'down'), place)
        ? [{ side: across ? 'left' : 'top', hyphen: separator === '-' }]
        : [];
    }),
  );
}
