/** What a language's modules export. docs/contributing.md says how to write them. */
import type { CoreKey, Text } from '../core/i18n/strings.js';

type Texts<Key extends string> = Readonly<Record<Key, Text>>;

/** A game's module for one language. It passes on `common` and `failures` from that language's module in this folder. */
export interface Language<Key extends string = string> {
  /** `error` is left out, since a failure is told by `failures`. */
  readonly common: Texts<Exclude<CoreKey, 'error'>>;
  /** The game's own text. */
  readonly own: Texts<Key>;
  /** What a player is shown in place of an error's English message. */
  readonly failures: {
    /** The puzzle could not be loaded. Check your connection and try again. */
    readonly network: string;
    /** The puzzle is not available just now. Try again later. */
    readonly 'http-error': string;
    /** The puzzle could not be found. */
    readonly 'not-found': string;
    /** The first puzzle is not out yet. */
    readonly 'no-issue': string;
    /** This game cannot be played, because of a fault in how it was set up. */
    readonly other: string;
    /** That did not work. Check your connection. It is said of a part that loads late, while the game goes on. */
    readonly passing: string;
    /** Details for the site's owner (in English) */
    readonly details: string;
  };
}

export type LanguageTag = 'de' | 'es' | 'fr' | 'it' | 'ja' | 'nl' | 'pl' | 'pt' | 'tr' | 'uk';

/** Loads a game's module for each language. */
export type Languages<Each = Language> = Readonly<Record<LanguageTag, () => Promise<Each>>>;
