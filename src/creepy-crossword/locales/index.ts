import type { Language, Languages } from '../../languages/language.js';
import type { Key, ON_PAPER } from './en.js';

type Thirteen<Each extends string[] = []> = Each['length'] extends 13
  ? Readonly<Each>
  : Thirteen<[...Each, string]>;

export interface Translation extends Language<Key> {
  /** What the crossword says under `theme="paper"` in place of the usual. */
  readonly paper: Readonly<Record<keyof typeof ON_PAPER, string>>;
  /** The directions as they stand in an entry's name, such as "3 Across". `across` and `down` head the lists of clues. */
  readonly directions: { readonly across: string; readonly down: string };
  /** The graveyards' names, in the order of `levels/names.ts`. */
  readonly graveyards: Thirteen;
  /** The rows of each of its keyboards, with spaces between them. One takes the place of the usual for the same script. */
  readonly keyboards: readonly string[];
}

/** Each language but English. */
export const LANGUAGES: Languages<Translation> = {
  de: () => import('./de.js'),
  es: () => import('./es.js'),
  fr: () => import('./fr.js'),
  it: () => import('./it.js'),
  ja: () => import('./ja.js'),
  nl: () => import('./nl.js'),
  pl: () => import('./pl.js'),
  pt: () => import('./pt.js'),
  tr: () => import('./tr.js'),
  uk: () => import('./uk.js'),
};
