import type { Words } from '../../core/i18n/strings.js';
import type { Translation } from './index.js';
import type { STRINGS as JOURNEY_STRINGS } from './journey.js';
import type { STRINGS as LATE_STRINGS } from './late.js';

export const SHOWN = {
  name: 'Creepy Crossword',
  won: 'Level Complete',
  next: 'Next Graveyard',
  tally: { one: '{solved} of {total} word', other: '{solved} of {total} words' },
  filledTally: '{filled} of {total} filled',
  across: 'Across',
  down: 'Down',
  entry: '{number} {direction}',
  unscramble: '{entry}, unscramble',
  wrongWord: '{entry} is not right.',
  wrongWords: '{count} words are not right. The list of clues marks them.',
  notQuite: 'Not quite',
  check: 'Check',
  wrongLetters: 'Wrong letters: {count}.',
  noneWrong: 'No letter in ink is wrong.',
  noneChecked: 'There is no letter in ink to check.',
  previousClue: 'Previous clue',
  nextClue: 'Next clue',
  clues: 'Clues',
  author: 'By {author}',
  keyboard: 'Keyboard',
  deviceKeyboard: 'Use my keyboard',
  reveal: 'Reveal',
  help: 'Help',
  more: 'More',
  pencil: 'Pencil',
  undo: 'Undo',
  redo: 'Redo',
  pause: 'Pause',
  paused: 'Paused',
  handIn: 'Hand in',
  handInResult: 'Result',
  resetNote: 'This clears every letter in the grid.',
  wordBank: 'Word bank',
  solutionWord: 'Solution word',
};

export const SPOKEN = {
  grid: 'Crossword grid',
  blank: 'blank',
  cell: '{letter}, letter {index} of {count}, {entry}',
  lockedCell: '{cell}, locked',
  givenCell: '{cell}, given',
  pencilCell: '{cell}, in pencil',
  revealedCell: '{cell}, revealed',
  wrongCell: '{cell}, wrong',
  solutionCell: '{cell}, letter {index} of the solution word',
  circledCell: '{cell}, circled',
  shadedCell: '{cell}, shaded',
  barAbove: '{cell}, bar at top',
  barToRight: '{cell}, bar at right',
  barBelow: '{cell}, bar at bottom',
  barToLeft: '{cell}, bar at left',
  emphasis: '{clue}. In {style}: {text}.',
  italic: 'italics',
  bold: 'bold',
  subscript: 'subscript',
  superscript: 'superscript',
  crossing: 'Crossed by {clue}',
  mentioned: 'It refers to {clue}.',
  checkChoices: 'Choose what to check',
  pencilOn: 'Writing in pencil.',
  pencilOff: 'Writing in ink.',
  enlarge: 'Enlarge the picture for {entry}',
  usedWord: 'used',
  solutionSoFar: 'Solution word: {letters}',
  solvedWord: '{entry} is right: {answer}.',
  solvedClue: 'solved',
  revealedLetter: 'Revealed {letter}.',
  moreKeys: 'More keys',
  backspace: 'Backspace',
};

export const SHARED = {
  clue: '{entry}: {clue} ({length})',
  pictureClue: 'Picture: {alt}. {clue}',
  result: '{name} · {level}\nSolved in {time}. Hints: {hints}.',
};

/** What `theme="paper"` says in place of the usual. */
export const ON_PAPER = {
  name: 'Crossword',
  level: 'Puzzle {level}',
  levels: 'Puzzles reached',
  won: 'Puzzle complete',
  next: 'Next puzzle',
};

export const STRINGS = { ...SHOWN, ...SPOKEN, ...SHARED };

export type Key = keyof typeof STRINGS | keyof typeof LATE_STRINGS | keyof typeof JOURNEY_STRINGS;
export type CrosswordWords = Words<Key, Translation>;
