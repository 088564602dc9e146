/** The common text that only dialogs and dailies use, and that loads with them. */
import { CORE_STRINGS } from './strings.js';

export const SHOWN = {
  close: 'Close',
  cancel: 'Cancel',
  moves: 'Moves',
  hints: 'Hints',
  playAgain: 'Play again',
  complete: 'The End',
  completeNote: 'Levels solved: {solved} of {total}',
  ending: 'See the ending',
  solvedLevel: '{level}, solved',
  ratedLevel: '{level}, {rating} of 3 marks, fewest moves: {moves}',
  share: 'Share',
  copied: 'Copied',
  copyThis: 'Copy this',
  startOver: 'Start over',
  startOverNote: 'Starting over clears all of your progress in this game.',

  daily: '{date}',
  datedLevel: '{date} · {level}',
  startOverDays: 'Starting over clears every day that you have played, and your streak.',
  today: 'Today’s puzzle',
  newest: 'Latest puzzle',
  finishDay: 'Finish {date}',
  unfinishedNote: 'You left a puzzle unfinished.',
  newDay: 'Today’s puzzle is waiting after this one',
  calendar: 'Calendar',
  previousMonth: 'Previous month',
  nextMonth: 'Next month',
  dayInStreak: 'Solved on time',
  daySolved: 'Solved',
  dayBegun: 'Begun',
  daysPlayed: 'Played',
  daysSolved: 'Solved',
  streak: 'Streak',
  bestStreak: 'Best streak',
  bestTime: 'Best time',
  usualTime: 'Usual time',
  bestMoves: 'Fewest moves',
  usualMoves: 'Usual moves',
  lateNote: 'Only the newest puzzle adds to a streak.',
  revealedNote: 'A revealed puzzle adds nothing to a streak.',
  nextTomorrow: 'Next puzzle at midnight',
  nextPuzzle: 'Next puzzle on {date}',
};

export const SPOKEN = {
  rating: '{rating} of 3 marks',
  levels: 'Levels reached',
  dayUntouched: 'Not played',
  dayLabel: '{date}: {standing}',
  issueLabel: '{date}, {title}: {standing}',
};

export const SHARED = {
  sharedReplay: 'Played again',
  sharedRevealed: 'Revealed',
  sharedStreak: '🔥 Streak: {streak}',
};

export const STRINGS = { ...SHOWN, ...SPOKEN, ...SHARED };

export function learnLateStrings(): void {
  Object.assign(CORE_STRINGS, STRINGS);
}
