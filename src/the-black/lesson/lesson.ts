import { html, type TemplateResult } from 'lit';
import { ARROWS } from '../../core/input/grid-play.js';
import { isShortcut } from '../../core/input/keys.js';
import type { Dialog, DialogContext } from '../../core/ui/dialogs.js';
import { tileBeyond } from '../input/steering.js';
import type { Key, TileWords } from '../locales/en.js';
import { afterPresses, FACES, isBlack, readBoard, type Board } from '../rules/board.js';
import { placeOf, type Grid, type Tile } from '../rules/grid.js';
import type * as Voices from '../sounds/sounds.js';
import { chasing, dueOn, keyTo } from './chase.js';
import { renderKey } from './key.js';

/** One chase wins the first. The second needs one press at the top and another chase. */
const PRACTICE = ['0100/1100/1010/1101', '110/001/001'];
/** These keep the notes' room, so that the tiles stay under the finger. */
const LONG_NOTES = ['chaseFirst', 'chaseStuck', 'chaseWon'] as const;
/** The same press again within this long is the second half of a double tap. */
const REPEAT_MS = 500;

/** Two small boards to chase, apart from the game's own, and then the key to that. */
export class Lesson {
  readonly #context: DialogContext;
  readonly #words: TileWords;
  readonly #key: () => TemplateResult;
  #page = 0;
  #last?: { readonly what: Tile | 'next'; readonly at: number };
  #board: Board = readBoard(PRACTICE[0]!);
  #note: Key = 'chaseFirst';
  #due: Tile[] = dueOn(this.#board);
  #cursor: Tile = this.#due[0]!;

  /** `theirs` is the grid of the level that the player is on. */
  constructor(context: DialogContext, theirs: Grid) {
    this.#context = context;
    this.#words = context.words as TileWords;
    const key = keyTo(theirs);
    this.#key = () => renderKey(key, theirs.width, this.#words);
  }

  dialog(): Dialog {
    const words = this.#words;
    if (this.#page === PRACTICE.length)
      return {
        title: words('keyTitle'),
        body: this.#key(),
        actions: [{ label: words('backToBoard'), primary: true, run: (): void => {} }],
      };
    const next = {
      label: words(isBlack(this.#board) ? 'chaseNext' : 'chaseSkip'),
      primary: isBlack(this.#board),
      stays: true,
      run: (): void => this.#turnPage(),
    };
    const body = html`<div class="practice">
      <div class="notes">
        <div id="practice-note" class="note">${words(this.#note)}</div>
        ${LONG_NOTES.map((key) => html`<div class="room">${words(key)}</div>`)}
      </div>
      <div
        class="tiles"
        role="toolbar"
        aria-label=${words('practice')}
        aria-describedby="practice-note"
        .style=${`--cols:${this.#board.grid.width}`}
        @keydown=${this.#onKey}
      >
        ${this.#board.grid.tiles.map((tile) => this.#renderTile(tile))}
      </div>
    </div>`;
    return { title: words('chaseTitle'), body, actions: [next] };
  }

  #renderTile(tile: Tile): TemplateResult {
    const { grid, faces } = this.#board;
    const { row, col } = placeOf(grid, tile);
    const face = FACES[faces[tile]!]!;
    const label = this.#words(`${face}Tile`, { row: row + 1, col: col + 1 });
    const [isDue, isCursor] = [this.#due.includes(tile), tile === this.#cursor];
    return html`<div>
      <button
        type="button"
        class="tile ${face} ${isDue ? 'hinted' : ''} ${isCursor && !isBlack(this.#board) ? 'primary' : ''}"
        value=${tile}
        tabindex=${isCursor ? 0 : -1}
        aria-label=${isDue ? this.#words('hintedTile', { tile: label }) : label}
        @click=${(): void => this.#press(tile)}
      ></button>
    </div>`;
  }

  #press(tile: Tile): void {
    const { announcer, sound } = this.#context;
    if (this.#repeats(tile) || isBlack(this.#board)) return;
    const before = this.#note;
    if (this.#due.includes(tile)) {
      this.#board = afterPresses(this.#board, [tile]);
      this.#due = dueOn(this.#board);
      this.#note = this.#noteAfter(tile);
      sound.play((voices) => (voices as typeof Voices).clack);
    } else this.#note = 'chaseAmiss';
    if (this.#note !== before || this.#note === 'chaseAmiss') announcer.say(this.#words(this.#note));
    const [due] = this.#due;
    if (due !== undefined) {
      const { row, col } = placeOf(this.#board.grid, due);
      announcer.say(this.#words('hinted', { row: row + 1, col: col + 1 }));
    }
    void this.#focus(tile);
  }

  #noteAfter(tile: Tile): Key {
    const board = this.#board;
    if (isBlack(board)) return this.#page === 0 ? 'chaseDone' : 'chaseWon';
    if (chasing(board).length === 0) return 'chaseStuck';
    return tile < board.grid.width ? 'chaseLast' : 'chaseOn';
  }

  #repeats(what: Tile | 'next'): boolean {
    const [last, at] = [this.#last, performance.now()];
    if (last?.what === what && at - last.at < REPEAT_MS) return true;
    this.#last = { what, at };
    return false;
  }

  #turnPage(): void {
    if (this.#repeats('next')) return;
    const next = PRACTICE[++this.#page];
    if (next) [this.#board, this.#note] = [readBoard(next), 'chaseAgain'];
    this.#due = dueOn(this.#board);
    this.#context.announcer.say(this.#words(next ? this.#note : 'keyTitle'));
    void this.#focus(this.#due[0] ?? 0);
  }

  /** Once a board is black, the focus goes on to the button. */
  async #focus(tile: Tile): Promise<void> {
    const { host } = this.#context;
    this.#cursor = tile;
    host.requestUpdate();
    await host.updateComplete;
    host.renderRoot.querySelector<HTMLElement>('.dialog .primary')?.focus({ preventScroll: true });
  }

  readonly #onKey = (event: KeyboardEvent): void => {
    const arrow = ARROWS[event.key];
    if (!arrow || isShortcut(event)) return;
    event.preventDefault();
    event.stopPropagation();
    void this.#focus(tileBeyond(this.#board.grid, Number((event.target as HTMLButtonElement).value), arrow));
  };
}
