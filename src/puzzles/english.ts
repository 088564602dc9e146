/** What a game must know of an alphabet, and the one alphabet that is in its first download. */
import { charactersOf, plain, spellingIn } from './letters.js';

export interface Alphabet {
  /** The rows of the keyboard that has most of the answers' letters; none for a script that has no such keyboard. */
  readonly rows: readonly (readonly string[])[];
  /** Typed text in capitals, as the keys that it stands for. */
  charactersOf(text: string): string[];
  /** The letters of a cell's text: one, or for a rebus several. */
  spellingOf(text: string): string[];
  isWritable(character: string): boolean;
  /** Whether what was typed will do for a letter. */
  matches(typed: string, letter: string): boolean;
}

export const ENGLISH: Alphabet = {
  rows: ['QWERTYUIOP', 'ASDFGHJKL', 'ZXCVBNM'].map((row) => [...row]),
  charactersOf,
  spellingOf: (text) => spellingIn(charactersOf(text)),
  isWritable: (character) => /^[\p{L}\p{N}]/u.test(character),
  matches: (typed, letter) => plain(typed) === plain(letter),
};

/** The keyboard for the script that these rows are in, each written as its rows with spaces between; or else the rows themselves. */
export function ownRows(rows: Alphabet['rows'], keyboards?: readonly string[]): Alphabet['rows'] {
  const own = keyboards?.find((keys) => keys.includes(rows[0]![0]!));
  return own?.split(' ').map((row) => [...row]) ?? rows;
}

/** Whether a cell's text will do for an answer. For a rebus, its first letter will, or any more of it. */
export function fills({ spellingOf, matches }: Alphabet, text: string, answer: string): boolean {
  if (text === answer || text === '') return text === answer;
  const letters = spellingOf(answer);
  return spellingOf(text).every((typed, index) => matches(typed, letters[index] ?? ''));
}
