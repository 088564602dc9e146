/** An answer as it is written in a list or in level JSON. */
import { capitalsOf, cellsOf, isTurkic } from '../cells.js';
import { MAX_SIDE, type Entry } from '../puzzle.js';

/** An answer and its clue, before it has a place. */
export interface Word extends Pick<Entry, 'clue' | 'enumeration' | 'punctuated' | 'explanation' | 'picture'> {
  /** How an error names it. */
  readonly name: string;
  readonly written: string;
  /** The answer's words, each as its letters. */
  readonly words: readonly (readonly string[])[];
}

/** No answer that fits a grid is written longer, even with a space and an accent to each letter. */
export const MAX_WRITTEN_LENGTH = 10 * MAX_SIDE;

/** UTF-8 that was read as Windows-1252. */
export const GARBLED = /â€|Ã[\xa1-\xbfŸ]|Â[£©®°]/;
export const GARBLED_WHY = 'is garbled UTF-8. If it is written in a page, add <meta charset="utf-8">';
/** A program writes a question mark for a letter that its encoding lacks. */
export const LOST_LETTER = /\?[\p{L}\p{N}]|^\?|^[^¿]*\? \p{Ll}/u;
/** Without it, the digits would be another number. */
export const NUMBERS_SIGN = /\p{N} ?[.,:/'’·\p{Pd}−] ?\p{N}|(?:^| )[.,+\p{Pd}−] ?\p{N}|\p{N}[!'’]$/u;

/** Pasted text brings soft hyphens, zero-width spaces and marks of direction, and people type an accent for an apostrophe. */
export function visible(answer: string): string {
  return answer
    .replace(/[^\P{Cf}\u200d]|\u200d(?!\p{ExtPict})/gu, '')
    .replace(/(?<=\p{L})[´`](?=\p{L})/gu, '’');
}

/** The first character that is neither a letter, a digit nor punctuation that takes no cell. */
export function strayIn(answer: string): string | undefined {
  return /[^\p{L}\p{N}\p{M}\s\p{Pd}'‘’.,!?¿¡·・。，、！？؟،׳״।]/u.exec(answer)?.[0];
}

/** A cell for each letter with its marks, whatever its language would join or spell out. */
export function singleLettersOf(word: string, lang: string | undefined): string[] {
  const capitals = isTurkic(lang) ? word.toLocaleUpperCase('tr') : word.toUpperCase();
  return capitals.normalize().match(/[\p{L}\p{N}]\p{M}*/gu) ?? [];
}

/** A hyphen ends a word as a space does, and shows in the enumeration. */
export function wordsIn(
  answer: string,
  lang: string | undefined,
  lettersOf: (word: string, lang: string | undefined) => string[] = cellsOf,
): Pick<Word, 'words' | 'enumeration' | 'punctuated'> {
  const isFilled = ({ length }: readonly unknown[]): boolean => length > 0;
  const compounds = answer
    .split(/\s/)
    .map((compound) =>
      compound
        .split(/\p{Pd}/u)
        .map((word) => lettersOf(word, lang))
        .filter(isFilled),
    )
    .filter(isFilled);
  return {
    words: compounds.flat(),
    enumeration: compounds.map((words) => words.map(({ length }) => length).join('-')).join(', '),
    ...(/[^\P{P}\p{Pd}]/u.test(answer) && {
      punctuated: capitalsOf(answer.trim(), lang).replaceAll("'", '’'),
    }),
  };
}
