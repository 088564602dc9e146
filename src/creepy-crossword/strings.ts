import type { Words } from '../core/strings.js';
import type { Entry } from './puzzle.js';

export const STRINGS = {
  name: 'Creepy Crossword',
  won: 'Level Complete',
  next: 'Next Graveyard',
  grid: 'Crossword grid',
  tally: '{solved} of {total} words',
  titledTally: '{title} · {solved}\u00a0of\u00a0{total}',
  across: 'Across',
  down: 'Down',
  entry: '{number} {direction}',
  clue: '{entry}: {clue} ({length})',
  blank: 'blank',
  cell: '{letter}, letter {index} of {count}, {entry}',
  lockedCell: '{cell}, locked',
  crossing: 'Crossed by {clue}',
  solvedWord: '{entry} is right: {answer}.',
  solvedClue: 'solved',
  wrongWord: '{entry} is not right.',
  notQuite: 'Not quite',
  noneWrong: 'No full word is wrong.',
  revealed: 'Revealed {letter}.',
  previousClue: 'Previous clue',
  nextClue: 'Next clue',
  clues: 'Clues',
  keyboard: 'Keyboard',
  backspace: 'Backspace',
  reveal: 'Reveal',
  revealNote: 'Each reveal counts as a hint.',
  letter: 'Letter',
  word: 'Word',
  puzzle: 'Puzzle',
  resetNote: 'This clears every letter in the grid.',
};

export type Key = keyof typeof STRINGS;
export type CrosswordWords = Words<Key>;

/** Such as "3 Across". */
export function nameOf({ number, direction }: Entry, words: CrosswordWords): string {
  return words('entry', { number, direction: words(direction) });
}

/** The entry's name, its clue and its length. */
export function clueOf(entry: Entry, words: CrosswordWords): string {
  return words('clue', { entry: nameOf(entry, words), clue: entry.clue, length: entry.enumeration });
}
