import { html, nothing, type ReactiveElement } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { watch } from '../../core/input/watch.js';
import { ownRows } from '../../puzzles/english.js';
import type { AnswerLanguage } from '../input/answer-language.js';
import { lacksTouch } from '../input/page.js';
import type { CrosswordWords } from '../locales/en.js';
import { renderRows } from './keyboard.js';

/** The on-screen keyboard, which starts folded away where there is no touch. */
export class Keys {
  readonly #host: ReactiveElement;
  readonly #language: AnswerLanguage;
  readonly #words: CrosswordWords;
  #wanted?: boolean;

  constructor(host: ReactiveElement, language: AnswerLanguage, words: CrosswordWords) {
    this.#host = host;
    this.#language = language;
    this.#words = words;
  }

  get shown(): boolean {
    return this.#wanted ?? !lacksTouch(this.#host);
  }

  toggle(): void {
    this.#wanted = !this.shown;
    this.#host.requestUpdate();
  }

  /** Scrolls the page by as little as shows the whole game; or, if that is too tall, its keys. */
  bringIntoView(): void {
    const keyboard = this.#host.renderRoot.querySelector('.keyboard');
    for (const each of keyboard ? [this.#host, keyboard] : [])
      each.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
  }

  render(lang: string | undefined, watcher: (keyboard: HTMLElement) => void): unknown {
    const { loaded, typing } = this.#language;
    const [words, asked] = [this.#words, loaded?.field.asked ?? false];
    const options = { words, lang, asked };
    if (!this.shown) return nothing;
    return guard(
      [typing, words.wording.edition, asked],
      () =>
        html`<div class="keyboard" role="group" aria-label=${words('keyboard')} ${watch(watcher)}>
          ${loaded?.renderKeyboard(loaded.typing, options) ?? renderRows(ownRows(typing.rows, words.wording.edition.language?.keyboards), options)}
        </div>`,
    );
  }
}
