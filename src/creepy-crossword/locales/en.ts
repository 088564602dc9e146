import type { Words } from '../../core/i18n/strings.js';

export const SHOWN = {
  name: 'Creepy Crossword',
  won: 'Level Complete',
  next: 'Next Graveyard',
  tally: '{solved} of {total} words',
  across: 'Across',
  down: 'Down',
  entry: '{number} {direction}',
  unscramble: '{entry}, unscramble',
  wrongWord: '{entry} is not right.',
  wrongWords: '{count} words are not right. The list of clues marks them.',
  notQuite: 'Not quite',
  check: 'Check',
  noneWrong: 'No full word is wrong.',
  previousClue: 'Previous clue',
  nextClue: 'Next clue',
  clues: 'Clues',
  author: 'By {author}',
  keyboard: 'Keyboard',
  deviceKeyboard: 'Use my keyboard',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  zoomToFit: 'Fit the grid',
  reveal: 'Reveal',
  revealNote: 'Each reveal counts as a hint.',
  revealLetter: 'Letter',
  revealWord: 'Word',
  revealPuzzle: 'Puzzle',
  resetNote: 'This clears every letter in the grid.',
  shareClue: 'Share this clue',
  wordBank: 'Word bank',
  solutionWord: 'Solution word',
  answerKey: 'Answer key',
  nameLine: 'Name',
  dateLine: 'Date',
};

export const SPOKEN = {
  grid: 'Crossword grid',
  blank: 'blank',
  cell: '{letter}, letter {index} of {count}, {entry}',
  lockedCell: '{cell}, locked',
  givenCell: '{cell}, given',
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
  solvedWord: '{entry} is right: {answer}.',
  solvedClue: 'solved',
  revealedLetter: 'Revealed {letter}.',
  moreKeys: 'More keys',
  backspace: 'Backspace',
};

export const SHARED = {
  clue: '{entry}: {clue} ({length})',
  sharedClue: 'Can you solve this one? {clue}',
  result: '{name} · {level}\nSolved in {time}. Hints: {hints}.',
};

export const STRINGS = { ...SHOWN, ...SPOKEN, ...SHARED };

export type Key = keyof typeof STRINGS;
export type CrosswordWords = Words<Key>;
