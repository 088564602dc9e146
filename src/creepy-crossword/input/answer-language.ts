import { flag, type Reader } from '../../core/element/readers.js';
import type { Setting } from '../../core/element/settings.js';
import { canonicalTag } from '../../core/i18n/tags.js';
import { ENGLISH } from '../../puzzles/english.js';
import { Late } from '../late.js';
import type { Typing } from '../rules/typing.js';
import type { LanguageHost, Languages, LanguageWiring } from './languages.js';

/** A name such as "Dutch" is well formed as a tag, but is no language's. */
const languageTag: Reader = (input) => {
  if (input === '') return {};
  const value = canonicalTag(input);
  return value && /^\w{2,3}\b/.test(value) ? { value } : { expected: 'a language tag such as nl' };
};

export const LANGUAGE_SETTINGS: Readonly<Record<string, Setting>> = {
  answerLang: { read: languageTag, fallback: null, isPuzzle: true },
  strictAccents: { read: flag, fallback: false },
};

/**
 * Fetches what letters beyond A to Z need, and what the device's keyboard does, when either is first met.
 * Without it a puzzle still plays by English rules, from a keyboard that has its letters.
 */
export class AnswerLanguage extends Late<Languages> {
  constructor(host: LanguageHost, wiring: () => LanguageWiring) {
    super(host, async () => new (await import('./languages.js')).Languages(host, wiring()));
  }

  /** How the letters of the puzzle being played are read. */
  get typing(): Typing {
    return this.loaded?.typing ?? ENGLISH;
  }

  /** Asks for the device's keyboard, or with `toggle` perhaps puts it away. */
  askForKeyboard(toggle?: boolean): void {
    void this.load().then(() => this.loaded?.field.ask(!toggle || !this.loaded.field.asked));
  }
}
