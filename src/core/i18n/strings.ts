export const SHOWN = {
  level: 'Level {level}',
  daily: '{date}',
  reset: 'Reset',
  mute: 'Mute',
  music: 'Music',
  fullscreen: 'Full screen',
  close: 'Close',
  cancel: 'Cancel',
  won: 'Solved',
  next: 'Next level',
  playAgain: 'Play again',
  moves: 'Moves',
  hints: 'Hints',
  time: 'Time',
  solvedLevel: '{level}, solved',
  ratedLevel: '{level}, {rating} of 3 marks, fewest moves: {moves}',
  today: 'Today’s puzzle',
  finishDay: 'Finish {date}',
  unfinishedNote: 'You left a puzzle unfinished.',
  newDay: 'Today’s puzzle is waiting after this one',
  notKept: 'This browser is not keeping your progress',
  share: 'Share',
  copied: 'Copied',
  copyThis: 'Copy this',
  startOver: 'Start over',
  startOverNote: 'Starting over clears all of your progress in this game.',
  loading: 'Loading…',
  error: '{message}',
  tryAgain: 'Try again',
};

/** For screen readers only. */
export const SPOKEN = {
  menu: '{level}: menu',
  rating: '{rating} of 3 marks',
  levels: 'Levels reached',
};

/** The text common to all games. `{name}` stands for a value. */
export const CORE_STRINGS = { ...SHOWN, ...SPOKEN };

export type CoreKey = keyof typeof CORE_STRINGS;

export type Values = Readonly<Record<string, string | number>>;

/** Looks a text up and fills its values in. */
export type Words<Key extends string = never> = (key: Key | CoreKey, values?: Values) => string;

/** A placeholder with no value stays as it is, and a value is never searched for placeholders. */
export function fill(text: string, values: Values = {}): string {
  return text.replace(/\{(\w+)\}/g, (placeholder, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : placeholder,
  );
}

/** A length of time as m:ss, or h:mm:ss from an hour on. */
export function clockTime(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const minutes = Math.floor(seconds / 60);
  const pad = (count: number): string => String(count % 60).padStart(2, '0');
  return `${minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${pad(minutes)}`}:${pad(seconds)}`;
}

/** Formatting a date is slow, and a heading is rendered at every frame of a crank's turn. */
const datesWritten: Record<string, string> = {};

/** A YYYY-MM-DD date as its day and month, in the page's language if that is one the browser knows. */
export function shortDate(day: string, language: string | null | undefined): string {
  try {
    return (datesWritten[`${day} ${language}`] ??= new Date(`${day}T12:00`).toLocaleDateString(
      language || undefined,
      { day: 'numeric', month: 'short' },
    ));
  } catch {
    return shortDate(day, null);
  }
}
