import type { Puzzle } from '../puzzle.js';
import type { Word } from './words.js';

/** A crossword whose words have no places yet. */
export interface WordList extends Pick<Puzzle, 'title' | 'author' | 'copyright' | 'notes' | 'lang'> {
  readonly words: readonly Word[];
}

/** What a file holds, once or several times. */
export type Level = Puzzle | WordList;

export function isList(level: Level): level is WordList {
  return 'words' in level;
}
