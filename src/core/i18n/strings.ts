import type { STRINGS as LATE_STRINGS } from './late-strings.js';

export const SHOWN = {
  level: 'Level {level}',
  reset: 'Reset',
  mute: 'Mute',
  music: 'Music',
  fullscreen: 'Full screen',
  won: 'Solved',
  next: 'Next level',
  time: 'Time',
  notKept: 'This browser is not keeping your progress',
  loading: 'Loading…',
  error: '{message}',
  tryAgain: 'Try again',
};

/** For screen readers only. */
export const SPOKEN = {
  menu: '{level}: menu',
};

/** The text common to all games, to which the late strings are added. `{name}` stands for a value. */
export const CORE_STRINGS = { ...SHOWN, ...SPOKEN };

export type CoreKey = keyof typeof CORE_STRINGS | keyof typeof LATE_STRINGS;

export type Values = Readonly<Record<string, string | number>>;

/** Looks a text up and fills its values in. */
export type Words<Key extends string = never> = (key: Key | CoreKey, values?: Values) => string;

/** A placeholder with no value stays as it is, and a value is never searched for placeholders. */
export function fill(text: string, values: Values = {}): string {
  return text.replace(/\{(\w+)\}/g, (placeholder, name: string) =>
    Object.hasOwn(values, name) ? String(values[name]) : placeholder,
  );
}
