/** A puzzle's alphabet, told from its answers: which keys it needs, and which letters may stand for which. */
import { upTo } from '../core/numbers.js';
import { charactersOf, isPunctuation, plain } from './letters.js';
import type { Puzzle } from './puzzle.js';

export interface Alphabet {
  /** The rows of the keyboard that has most of the answers' letters; none for a script that is not listed. */
  readonly rows: readonly (readonly string[])[];
  /** Further keys. They come in whole sets, so as to give no answer away. */
  readonly extras: readonly string[];
  /** Letters in their own right, for which a plain letter will not do. */
  readonly own: ReadonlySet<string>;
}

/** No row is longer than 11 with its backspace, which keeps keys 24 px wide in the narrowest element. */
const KEYBOARDS = [
  'QWERTYUIOP ASDFGHJKL ZXCVBNM',
  'ΕΡΤΥΘΙΟΠ ΑΣΔΦΓΗΞΚΛ ΖΧΨΩΒΝΜ',
  'ЙЦУКЕНГШЩЗХ ФЫВАПРОЛДЖЭ ЯЧСМИТЬБЮЪ',
  'קראטוןםפ שדגכעיחלךף זסבהנמצתץ',
  'ضصثقفغعهخحج شسيبلاتنمكة ءظطذدزروى',
].map((rows) => rows.split(' ').map((row) => [...row]));

/** Any one of `signs` in an answer brings the signs and `beside` as keys, and makes `own` letters of their own. */
const SETS: readonly (readonly [signs: string, beside?: string, own?: string])[] = [
  ['1234567890'],
  ['@#$%&*+=<>'],
  ['ÅÆØÐÞ', 'ÄÖ', 'ÅÄÖ'],
  ['Ñ', 'ÁÉÍÓÚÜ', 'Ñ'],
  ['ĄĘŁŃŚŹŻ', 'ĆÓ', 'ĄĆĘŃÓŚŹŻ'],
  ['ČĐŘŠŽ', 'ĆĎĚŇŤ', 'ČĆŘŠŽ'],
  ['ĞİŞ', 'ÇÖÜ', 'ÇĞÖŞÜ'],
  ['ĂȘȚ', 'ÂÎ', 'ĂÂÎȘȚ'],
  ['ŐŰ', 'ÖÜÁÉÍÓÚ', 'ÖŐÜŰ'],
  ['ÄÖÜ'],
  ['Œ', 'ÆÀÂÇÉÈÊÎÔ'],
  ['ІЇЄҐЎ', '', 'ЇЎ'],
  ['ЂЈЉЊЋЏЃЅЌ', '', 'ЃЌ'],
  ['پچژگکی'],
];

/** Any other character comes with those of its kind in its run of this many code points. */
const RUN = 16;
/** A script of thousands of characters would bring too many. */
const MOST_NEIGHBOURS = 60;

function neighboursOf(character: string): string[] {
  const code = character.codePointAt(0)!;
  const kind = /\p{L}/u.test(character) ? /\p{L}/u : /[\p{N}\p{S}]/u;
  return upTo(RUN)
    .map((index) => String.fromCodePoint(code - (code % RUN) + index))
    .filter((each) => kind.test(each) && each === each.toUpperCase());
}

/** What is typed for a cell: one letter, or for a rebus several. */
export function spellingOf(answer: string): string[] {
  const characters = charactersOf(answer);
  const letters = characters.filter((character) => !isPunctuation(character));
  return letters.length > 0 ? letters : characters;
}

function infer({ cells }: Puzzle): Alphabet {
  const answers = new Set(cells.flat().map((square) => square?.answer ?? ''));
  const used = [...new Set([...answers].flatMap(spellingOf))];
  const countIn = (rows: string[][]): number =>
    used.filter((letter) => rows.some((row) => row.includes(plain(letter)))).length;
  const [rows = [], ...others] = KEYBOARDS.filter(countIn).sort((a, b) => countIn(b) - countIn(a));
  const sets = SETS.filter(([signs]) => used.some((letter) => signs.includes(letter)));
  const extras = [...sets.flatMap(([signs, beside = '']) => [...signs, ...beside]), ...others.flat(2)];

  const keys = new Set([...rows.flat(), ...extras]);
  const left = used.filter((letter) => !keys.has(letter) && !keys.has(plain(letter)));
  const hidden = new Set([...left, ...left.flatMap(neighboursOf)].filter((key) => !keys.has(key)));
  return {
    rows,
    extras: [...new Set(extras), ...[...(hidden.size > MOST_NEIGHBOURS ? left : hidden)].sort()],
    own: new Set(['Й', ...sets.flatMap(([, , own = '']) => [...own])]),
  };
}

const alphabets = new WeakMap<Puzzle, Alphabet>();

export function alphabetOf(puzzle: Puzzle): Alphabet {
  if (!alphabets.has(puzzle)) alphabets.set(puzzle, infer(puzzle));
  return alphabets.get(puzzle)!;
}

/** Any letter or digit may be written in a cell, and a sign may if the puzzle has a key for it. */
export function isWritable(puzzle: Puzzle, character: string): boolean {
  return /^[\p{L}\p{N}]/u.test(character) || alphabetOf(puzzle).extras.includes(character);
}

/** A plain letter and its accented form stand for each other, unless that form is a letter of its own. */
export function matches(puzzle: Puzzle, typed: string, letter: string): boolean {
  if (typed === letter) return true;
  const accented = plain(letter) === typed ? letter : plain(typed) === letter ? typed : null;
  return accented !== null && !alphabetOf(puzzle).own.has(accented);
}

/** Whether a cell's text will do for its answer. For a rebus, its first letter will, or any more of it. */
export function fills(puzzle: Puzzle, text: string, answer: string): boolean {
  if (text === answer || text === '') return text === answer;
  const letters = spellingOf(answer);
  return charactersOf(text).every((typed, index) => matches(puzzle, typed, letters[index] ?? ''));
}
