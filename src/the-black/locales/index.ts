import type { Language, Languages } from '../../languages/language.js';
import type { Key } from './en.js';

export type Translation = Language<Key>;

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
