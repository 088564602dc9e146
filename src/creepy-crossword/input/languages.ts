/** All that is loaded only for an owner's answers, or for the device's own keyboard. */
import type { ReactiveElement } from 'lit';
import type { Sheets } from '../../core/ui/sheets.js';
import type { FullAlphabet } from '../../puzzles/alphabet.js';
import { plain } from '../../puzzles/letters.js';
import { answerAt, type Puzzle } from '../../puzzles/puzzle.js';
import { renderFullKeyboard } from '../board/full-keyboard.js';
import { languageStyles } from '../board/languages.styles.js';
import { sizeInCell } from '../board/letter-size.js';
import type { CrosswordWords } from '../locales/en.js';
import { typingFor } from '../rules/joining.js';
import type { Position } from '../rules/position.js';
import type { Typing } from '../rules/typing.js';
import type { Moves } from './moves.js';
import { TextField } from './text-field.js';

export type LanguageHost = ReactiveElement & {
  readonly strictAccents: boolean;
  readonly answerLang: string | null;
};

export interface LanguageWiring {
  readonly sheets: Sheets;
  readonly moves: Moves;
  readonly words: CrosswordWords;
  position(): Position | undefined;
  claimFocus(): void;
}

const MODIFIERS = /^(Shift|Alt|AltGraph|Control|CapsLock)$/;

export class Languages {
  readonly field: TextField;
  readonly renderKeyboard: typeof renderFullKeyboard = renderFullKeyboard;
  readonly sizeInCell: typeof sizeInCell = sizeInCell;
  readonly #host: LanguageHost;
  readonly #wiring: LanguageWiring;
  #last?: {
    readonly puzzle: Puzzle;
    readonly strict: boolean;
    readonly keyboards: unknown;
    readonly typing: Typing & FullAlphabet;
  };
  #afterDeadKey = false;

  constructor(host: LanguageHost, wiring: LanguageWiring) {
    this.#host = host;
    this.#wiring = wiring;
    this.field = new TextField(host, { ...wiring, alphabet: () => this.typing });
    wiring.sheets.add(languageStyles);
  }

  /** How the letters of the puzzle being played are read. */
  get typing(): Typing & FullAlphabet {
    const { puzzle } = this.#wiring.position()!;
    const strict = this.#host.strictAccents;
    const keyboards = this.#wiring.words.wording.edition.language?.keyboards;
    if (this.#last?.puzzle !== puzzle || this.#last.strict !== strict || this.#last.keyboards !== keyboards) {
      const typing = typingFor(puzzle, { strict, guessed: !this.#host.answerLang }, keyboards);
      this.#last = { puzzle, strict, keyboards, typing };
    }
    return this.#last.typing;
  }

  /**
   * The key that a physical one stands for. Outside a text field, some systems send a dead key and then the bare
   * letter, and none says which accent it was. So it is taken to be the one that the cell needs, unless accents are
   * what the player is being tested on.
   */
  withAccent(key: string): string {
    const guesses = this.#afterDeadKey && !this.#host.strictAccents;
    if (!MODIFIERS.test(key)) this.#afterDeadKey = key === 'Dead';
    if (!guesses) return key;
    const { puzzle, cursor } = this.#wiring.position()!;
    const needed = this.typing.spellingOf(answerAt(puzzle, cursor))[0]!;
    return plain(needed) === key.toUpperCase() ? needed : key;
  }
}
