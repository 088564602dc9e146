/** What a language is written in, for a contest, whose answers cannot show it. */
import { attempt } from '../core/errors.js';

/** A letter from each script that keys are found for, and one that only the device can type. */
const LETTERS = 'ΕЙקضㅂあ中कஅกԱᲐঅઅਅଅఅಅഅກကកሀ';
const MIXTURES: Readonly<Record<string, string>> = { Kore: 'Hang', Jpan: 'Hira', Hans: 'Hani', Hant: 'Hani' };

/** Letters that stand for all of a language's: by default, Latin ones. */
export function lettersFor(lang: string | null | undefined): string[] {
  const { script = '', language } = attempt(() => new Intl.Locale(lang ?? 'en').maximize()) ?? {};
  const letter = attempt(() => new RegExp(`\\p{sc=${MIXTURES[script] ?? script}}`, 'u').exec(LETTERS)?.[0]);
  // Russian's keyboard lacks some of these languages' letters, and any one of them brings the rest.
  const own = script === 'Cyrl' && (language === 'be' ? 'Ў' : /^(sr|mk|bs)$/.test(language!) && 'Ј');
  return [letter ?? 'A', ...(own || '')];
}
