/** Chooses a puzzle's on-screen keys. They come in whole sets, so as to give no answer away. */
import { upTo } from '../core/numbers.js';
import { primaryOf } from './cells.js';
import { ownRows } from './english.js';
import { jamoOf } from './hangul.js';
import {
  ACCENTS,
  BY_LANGUAGE,
  BY_SIGN,
  HIRAGANA,
  KEYBOARDS,
  SCRIPTS,
  SIGNS,
  SMALL_KANA,
} from './key-sets.js';
import { plain } from './letters.js';
import { isVietnamese, type Likeness } from './likeness.js';
import { strokesOf } from './strokes.js';

export interface Keys {
  readonly rows: readonly (readonly string[])[];
  readonly extras: readonly string[];
}

/** Scripts of hundreds or thousands of characters. Any few of them would be a hint, so the device must type them. */
const VAST = /[\p{sc=Han}\p{sc=Ethiopic}\p{sc=Yi}\p{sc=Canadian_Aboriginal}\p{sc=Vai}]/u;
/** From Bengali to Lao, each script has a block of this many code points. */
const BLOCK = 128;
const INDIC = { first: 0x980, last: 0xeff };
/** Armenian, Georgian, Burmese, Khmer, Cherokee and Thaana. */
const WHOLE: readonly (readonly [first: number, last: number])[] = [
  [0x531, 0x556],
  [0x1c90, 0x1cb0],
  [0x1000, 0x103f],
  [0x1780, 0x17d3],
  [0x13a0, 0x13f5],
  [0x780, 0x7b0],
];
/** Any other character comes with those of its kind in its run of this many code points. */
const RUN = 16;
/** With more keys than this, the device's own keyboard is the better way. */
const MOST_NEIGHBOURS = 130;

function neighboursOf(character: string): string[] {
  const code = character.codePointAt(0)!;
  const size = code >= INDIC.first && code <= INDIC.last ? BLOCK : RUN;
  const start = code - (code % size);
  const [first, last] = WHOLE.find(([from, to]) => code >= from && code <= to) ?? [start, start + size - 1];
  const kind = /[\p{L}\p{M}]/u.test(character) ? /[\p{L}\p{M}]/u : /[\p{N}\p{S}]/u;
  return upTo(last - first + 1)
    .map((index) => String.fromCodePoint(first + index))
    .filter((each) => each === character || (kind.test(each) && each === each.toUpperCase().normalize()));
}

/** The kana of whichever kind the answers have more of. Either does for the other. */
function kanaFor(used: readonly string[], strict: boolean): string {
  const count = (kind: RegExp): number => used.filter((letter) => kind.test(letter)).length;
  const [hiragana, katakana] = [count(/[ぁ-ゖ]/), count(/[ァ-ヺ]/)];
  if (hiragana + katakana === 0) return '';
  const keys = HIRAGANA + (strict ? SMALL_KANA : '');
  if (hiragana >= katakana) return keys;
  return keys.replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + 0x60));
}

/** Tells whether these keys will type a letter, alone or one after another. */
export function reachOf(keys: readonly string[], { formOf, rootOf }: Likeness): (letter: string) => boolean {
  const forms = new Set(keys.map(formOf));
  const has = (part: string): boolean => forms.has(formOf(part)) || forms.has(formOf(rootOf(part)));
  return (letter) => {
    const [base = '', ...marks] = strokesOf(letter);
    // Vietnamese Ậ is Â and a dot, though Unicode has the dot first.
    const isOnKey = (mark: string): boolean =>
      has((base + mark).normalize()) && marks.every((other) => other === mark || has(other));
    return has(letter) || [...letter].every(has) || [base, ...marks].every(has) || marks.some(isOnKey);
  };
}

/** `used` are the letters of the answers. `keyboards` are the player's own, which stand in for the usual ones. */
export function keysFor(
  used: readonly string[],
  lang: string | undefined,
  strict: boolean,
  likeness: Likeness,
  keyboards?: readonly string[],
): Keys {
  const firsts = used.map((letter) => plain(jamoOf(letter))[0]!);
  const countIn = (rows: Keys['rows']): number =>
    firsts.filter((first) => rows.some((row) => row.includes(first))).length;
  const [rows = [], ...others] = KEYBOARDS.map((usual) => ownRows(usual, keyboards))
    .filter(countIn)
    .sort((a, b) => countIn(b) - countIn(a));
  const keys = new Set(rows.flat());
  const add = (more: Iterable<string>): void => [...more].forEach((key) => keys.add(key));
  const hasAny = (signs: string): boolean => used.some((letter) => signs.includes(letter));
  let wanted = used.filter((letter) => !VAST.test(letter));
  const missing = (more = ''): string[] => {
    const canType = reachOf([...keys, ...more], likeness);
    return wanted.filter((letter) => !canType(letter));
  };

  // A Ukrainian keyboard has its own letters, and needs no Belarusian Ў with them.
  SIGNS.filter((signs) => hasAny([...signs].filter((sign) => !keys.has(sign)).join(''))).forEach(add);
  const language = isVietnamese(used, lang) ? 'vi' : primaryOf(lang);
  const [, own] = BY_LANGUAGE.find(([languages]) => languages.split(' ').includes(language)) ?? [];
  // Serbian and others are written in two scripts, and a list may be in a transliteration.
  const inScript = (key: string): boolean => key < '\u0370' === keys.has('A');
  const isNeeded = (key: string): boolean => likeness.rootOf(key) === key && (strict || /\p{L}/u.test(key));
  if (own && rows.length > 0) add([...own].filter(inScript).filter(isNeeded));
  else if (!lang) for (const [signs, beside] of BY_SIGN) if (hasAny(signs)) add(signs + beside);
  add(others.flat(2));
  add(kanaFor(used, strict));
  for (const [script, set] of SCRIPTS) if (used.some((letter) => script.test(letter))) add(set);

  wanted = missing();
  if (wanted.length > 0) add(BY_LANGUAGE.find(([, set]) => missing(set).length === 0)?.[1] ?? '');
  if (missing(ACCENTS).length < missing().length) add(ACCENTS);
  const parts = missing().flatMap((letter) => [...strokesOf(letter)]);
  const hidden = new Set(parts.filter((part) => !keys.has(part)).flatMap(neighboursOf));
  if (hidden.size <= MOST_NEIGHBOURS) add([...hidden].sort());
  return { rows, extras: [...keys].slice(rows.flat().length) };
}
