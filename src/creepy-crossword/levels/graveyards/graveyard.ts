import type { Place } from '../../../core/numbers.js';
import { assemble } from '../../../puzzles/formats/assemble.js';
import { lettersOf } from '../../../puzzles/letters.js';
import type { Direction, Puzzle } from '../../../puzzles/puzzle.js';

/** Level JSON in its plainest form, so that playing it needs none of the reader that an owner's does. */
export interface Graveyard {
  readonly title: string;
  readonly entries: readonly {
    readonly grid_position: Place;
    readonly direction: Direction;
    readonly clue_text: string;
    readonly answer_string: string;
  }[];
}

export function puzzleFor({ title, entries }: Graveyard): Puzzle {
  const placed = entries.map(({ grid_position: start, direction, clue_text: clue, answer_string: name }) => ({
    name,
    clue,
    words: name.split(/[ -]/).map(lettersOf),
    enumeration: name.replace(/[^ -]+/g, (word) => `${lettersOf(word).length}`).replaceAll(' ', ', '),
    start,
    direction,
  }));
  return { title, author: '', ...assemble(placed) };
}
