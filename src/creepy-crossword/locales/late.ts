/** The text that only the menus and the printed sheet use, and that loads with them. */
import { STRINGS as EARLY } from './en.js';

export const SHOWN = {
  checkNote: 'Marks the wrong letters. It is no hint.',
  checkLetter: 'Letter',
  checkWord: 'Word',
  checkPuzzle: 'Grid',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  zoomToFit: 'Fit the grid',
  revealNote: 'Each reveal counts as a hint.',
  revealLetter: 'Letter',
  revealWord: 'Word',
  revealPuzzle: 'Puzzle',
  revealAllNote: 'This fills in every answer, and cannot be undone.',
  inkPencil: 'Ink the pencil',
  resume: 'Resume',
  settings: 'Settings',
  autocheck: 'Check as I type',
  skipFilled: 'Skip filled cells',
  showClock: 'Show the clock',
  print: 'Print',
  printKey: 'Print the answers',
  handInNote: 'Words filled: {filled} of {total}. Handing in ends this attempt.',
  handInWon: 'Every word is right. Now hand it in.',
  pencilNote: 'Letters in pencil do not count.',
  handedIn: 'Handed in',
  handedInNote: 'Your grid can no longer be changed.',
  score: 'Words right: {solved} of {total}. Without hints: {unaided}.',
  shareClue: 'Share this clue',
  answerKey: 'Answer key',
  nameLine: 'Name',
  dateLine: 'Date',
};

export const SPOKEN = {
  scoped: '{tool}: {scope}',
};

export const SHARED = {
  sharedClue: 'Can you solve this one? {clue}',
};

export const STRINGS = { ...SHOWN, ...SPOKEN, ...SHARED };

export function learnLateStrings(): void {
  Object.assign(EARLY, STRINGS);
}
