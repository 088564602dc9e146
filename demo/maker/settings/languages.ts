import { LANGUAGES as CROSSWORD } from '../../../src/creepy-crossword/locales/index.js';
import type { Language, Languages, LanguageTag } from '../../../src/languages/language.js';
import { LANGUAGES as TILES } from '../../../src/the-black/locales/index.js';
import { LANGUAGES as BOX } from '../../../src/whitney-box/locales/index.js';

/** A game's text in one language. Only the crossword has `paper`. */
export type Translation = Language & { readonly paper?: Readonly<Record<string, string>> };

const BY_GAME: Readonly<Record<string, Partial<Languages<Translation>>>> = {
  'the-black': TILES,
  'whitney-box': BOX,
  'creepy-crossword': CROSSWORD,
};

/** Each language but English. Every game has the same ones. */
export const LANGUAGE_TAGS = Object.keys(TILES);

export const translationOf = async (game: string, lang: string): Promise<Translation | undefined> =>
  BY_GAME[game]![lang as LanguageTag]?.();
