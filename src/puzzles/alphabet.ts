/** A puzzle's alphabet, from its language or else from its answers: its keys, and how typed letters are read. */
import { capitalsOf, cellsOf, digraphsOf, MARK } from './cells.js';
import type { Alphabet } from './english.js';
import { keysFor, reachOf } from './keys.js';
import { spellingIn } from './letters.js';
import { likenessOf, type Rigour } from './likeness.js';
import { UNKNOWN, type Puzzle } from './puzzle.js';
import { lettersFor } from './scripts.js';
import { isMark, join, strokesOf } from './strokes.js';

export interface FullAlphabet extends Alphabet {
  /** Further keys. They come in whole sets, so as to give no answer away. */
  readonly extras: readonly string[];
  /** It may be typed through an input method or with dead keys, which work only in a text field. */
  readonly needsField: boolean;
  /** A text's letters and digits, one for each cell. */
  cellsOf(text: string): string[];
  /** What a cell's text becomes with one more key, and perhaps the next cell's. None if the key stands alone. */
  join(text: string, key: string): string[] | undefined;
  /** Whether more keys would make this text that letter. */
  isStartOf(text: string, letter: string): boolean;
  /** Whether the on-screen keys can type this letter. */
  hasKeysFor(letter: string): boolean;
}

const CHARACTER = new RegExp(`[^]${MARK}*`, 'gu');
/** Letters that a keyboard types one to a key, with no input method. */
const DIRECT = /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Hebrew}\p{sc=Arabic}\P{L}]/u;

export function alphabetOf(
  { cells, lang, contest }: Puzzle,
  rigour: Rigour = {},
  keyboards?: readonly string[],
): FullAlphabet {
  const { strict = false } = rigour;
  const charactersOf = (text: string): string[] => capitalsOf(text, lang).match(CHARACTER) ?? [];
  const spellingOf = (text: string): string[] => {
    const [letter, ...more] = cellsOf(text, lang);
    const isOne = letter === capitalsOf(text, lang) && more.length === 0;
    const letters = isOne ? [letter] : spellingIn(charactersOf(text));
    return letters.length > 0 ? letters : [text];
  };
  const answers = new Set(
    contest
      ? lettersFor(lang)
      : cells.flat().flatMap((square) => (square ? [square.answer, ...(square.also ?? [])] : [])),
  );
  const used = [...new Set([...answers].flatMap(spellingOf).flatMap(charactersOf))];
  const likeness = likenessOf(used, lang, rigour);
  const { rows, extras } = keysFor(used, lang, strict, likeness, keyboards);
  const keys = [...rows.flat(), ...extras];
  const strokesIn = (text: string): string[] => [...strokesOf(likeness.formOf(text))];

  return {
    rows,
    extras,
    needsField: strict || used.some((letter) => !DIRECT.test(letter)),
    charactersOf,
    spellingOf,
    cellsOf: (text) => cellsOf(text, lang),
    isWritable: (character) => /^[\p{L}\p{N}\p{M}]/u.test(character) || extras.includes(character),
    matches: (typed, letter) => !(contest && letter === UNKNOWN) && likeness.matches(typed, letter),
    join: (text, key) => join(text, key, digraphsOf(lang)),
    isStartOf(text, letter) {
      if (keys.includes(letter) || likeness.matches(text, letter)) return false;
      const [typed, wanted] = [strokesIn(text), strokesIn(letter)];
      // A letter's marks may come in any order.
      const isDue = (stroke: string, index: number): boolean =>
        stroke === wanted[index] || (isMark(stroke) && wanted.includes(stroke));
      return typed.length < wanted.length && typed.every(isDue);
    },
    hasKeysFor: reachOf(keys, likeness),
  };
}
