import type { Language, Languages } from '../../languages/language.js';
import type { Key } from './en.js';

/** Lists are joined by `Intl`. */
export type Translation = Language<Exclude<Key, 'and' | 'or'>>;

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
