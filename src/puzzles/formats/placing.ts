/** From a list of words to a grid. */
import type { Steps } from '../../core/job.js';
import { layOut, type LayoutOptions } from '../layout/lay-out.js';
import type { Puzzle } from '../puzzle.js';
import { assemble, type PlacedWord } from './assemble.js';
import type { WordList } from './level.js';

export function placing(
  { title, author, copyright, notes, lang }: WordList,
  placed: readonly PlacedWord[],
): Puzzle {
  return {
    title,
    author,
    ...(copyright && { copyright }),
    ...(notes && { notes }),
    ...(lang && { lang }),
    ...assemble(placed),
    blocks: [],
  };
}

/** Throws a `PuzzleError` for a list that makes no grid. */
export function* layingOut(list: WordList, options: LayoutOptions): Steps<Puzzle> {
  const words = list.words.map((word) => ({ ...word, letters: word.words.flat() }));
  return placing(list, yield* layOut(words, options));
}
