/** What a language's module exports. docs/translating.md says how to write one. */
import type { CoreKey, Text } from '../core/i18n/strings.js';
import type { Key as CrosswordKey, ON_PAPER } from '../creepy-crossword/locales/en.js';
import type { Key as TileKey } from '../the-black/locales/en.js';
import type { Key as BoxKey } from '../whitney-box/locales/en.js';

type Texts<Key extends string> = Readonly<Record<Key, Text>>;
type Thirteen<Each extends string[] = []> = Each['length'] extends 13
  ? Readonly<Each>
  : Thirteen<[...Each, string]>;

export interface Language {
  /** `error` is left out, since a failure is told by `failures`. */
  readonly common: Texts<Exclude<CoreKey, 'error'>>;
  readonly games: {
    readonly 'the-black': Texts<TileKey>;
    /** Lists are joined by `Intl`. */
    readonly 'whitney-box': Texts<Exclude<BoxKey, 'and' | 'or'>>;
    readonly 'creepy-crossword': Texts<CrosswordKey>;
  };
  /** What the crossword says under `theme="paper"` in place of the usual. */
  readonly paper: Readonly<Record<keyof typeof ON_PAPER, string>>;
  /** The directions as they stand in an entry's name, such as "3 Across". `across` and `down` head the lists of clues. */
  readonly directions: { readonly across: string; readonly down: string };
  /** The graveyards' names, in the order of `creepy-crossword/levels/names.ts`. */
  readonly graveyards: Thirteen;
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
  /** The rows of each of its keyboards, with spaces between them. One takes the place of the usual for the same script. */
  readonly keyboards: readonly string[];
}
