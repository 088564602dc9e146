import type { Language } from '../../languages/language.js';
import type { STRINGS as LATE_STRINGS } from './late-strings.js';
import type { Wording } from './wording.js';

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

/**
 * A text, or its forms by the categories of `Intl.PluralRules`. `by` names the value that chooses among them, where that
 * is not the first that the text has of `COUNTS`, nor else its first number.
 */
export type Text = string | Readonly<Partial<Record<Intl.LDMLPluralRule | 'by', string>> & { other: string }>;

const COUNTS = ['count', 'moves', 'total'];
const PLACEHOLDER = /\{(\w+)\}/g;

export interface Words<Key extends string = never, Translation extends Language = Language> {
  /** Looks a text up and fills its values in. */
  (key: Key | CoreKey, values?: Values): string;
  readonly wording: Wording<Translation>;
}

const formats = new Map<string, unknown>();

/** Making a format is slow, and some text is written at every frame of a crank's turn. */
export function intl<Format, Options>(
  Kind: new (locale?: string, options?: Options) => Format,
  locale?: string,
  options?: NoInfer<Options>,
): Format {
  const key = JSON.stringify([Kind.name, locale, options]);
  if (!formats.has(key)) formats.set(key, new Kind(locale, options));
  return formats.get(key) as Format;
}

function formOf(text: Exclude<Text, string>, values: Values, locale: string): string {
  const names = [text.by, ...COUNTS, ...(text.other.match(/\w+(?=\})/g) ?? [])];
  const count = names.map((name) => values[name!]).find((value) => typeof value === 'number');
  return text[intl(Intl.PluralRules, locale).select(count!)] ?? text.other;
}

/** A placeholder with no value stays as it is, and a value is never searched for placeholders. */
export function fill(text: Text, values: Values = {}, locale = 'en'): string {
  const write = (value: string | number): string =>
    typeof value === 'number' && value % 1 ? intl(Intl.NumberFormat, locale).format(value) : `${value}`;
  return (typeof text === 'string' ? text : formOf(text, values, locale)).replace(
    PLACEHOLDER,
    (placeholder, name: string) => (Object.hasOwn(values, name) ? write(values[name]!) : placeholder),
  );
}
