import { ARROWS, isShortcut } from '../core/input/keys.js';
import { taps, type Tap } from '../core/input/taps.js';
import type { Place, Point } from '../core/numbers.js';
import { select, stepCell, stepEntry, switchDirection, tapOnto } from './cursor.js';
import { placeOf } from './flat/grid.js';
import { BACKSPACE } from './flat/keyboard.js';
import { lettersOf } from './letters.js';
import type { Position } from './position.js';
import { samePlace } from './puzzle.js';
import { clear, erase } from './rules.js';

export interface CrosswordActions {
  position(): Position;
  /** The cell at a point of the 3D board; `undefined` in the flat view. */
  cellAt(point: Point): Place | null | undefined;
  /** The grid is to have the focus. */
  claimFocus(): void;
  pan(by: Point): void;
  moveCursor(position: Position): void;
  type(letter: string): void;
  rubOut(position: Position): void;
}

/** Turns taps on the grid, the on-screen keys and the physical ones into actions. */
export class CrosswordInput {
  readonly #actions: CrosswordActions;
  #lastTapSwitched = false;
  #heldKey: Element | null = null;

  readonly watchGrid = taps({ tap: (tap) => this.#tapGrid(tap), drag: (by) => this.#actions.pan(by) });

  readonly watchKeyboard = taps({
    tap: ({ target, point }) => {
      const key = target.closest('[data-key]')?.getAttribute('data-key');
      if (!key) return;
      // A screen reader's user stays on the keys, ready for the next letter.
      if (point) this.#actions.claimFocus();
      this.#press(key);
    },
    hold: (tap) => {
      this.#heldKey?.removeAttribute('data-held');
      this.#heldKey = tap?.target.closest('[data-key]') ?? null;
      this.#heldKey?.setAttribute('data-held', '');
    },
  });

  constructor(actions: CrosswordActions) {
    this.#actions = actions;
  }

  takeKey(event: KeyboardEvent): boolean {
    const { key } = event;
    const focused = placeOf(event.target as Element);
    const inGrid = focused !== null;
    // Option types letters on a Mac, where Alt with a plain letter does not occur.
    const composed = event.altKey && !event.ctrlKey && !event.metaKey && /^[^\0-\x7f]$/u.test(key);
    if (isShortcut(event) && !composed) return false;

    // A screen reader can move the focus without the cursor.
    if (focused && event.isTrusted && key !== 'Tab')
      this.#actions.moveCursor(select(this.#actions.position(), focused));

    const moved = this.#moveFor(event, inGrid);
    if (moved) this.#actions.moveCursor(moved);
    else if (!this.#press(key)) return false;
    if (!inGrid) this.#actions.claimFocus();
    return true;
  }

  #moveFor({ key, shiftKey }: KeyboardEvent, inGrid: boolean): Position | null {
    const position = this.#actions.position();
    const arrow = ARROWS[key];
    if (arrow) return stepCell(position, arrow);
    if (key === '[' || key === ']') return stepEntry(position, key === '[' ? -1 : 1);
    // On a button these two press the button.
    if (inGrid && key === 'Enter') return stepEntry(position, shiftKey ? -1 : 1);
    return inGrid && key === ' ' ? switchDirection(position) : null;
  }

  #press(key: string): boolean {
    const position = this.#actions.position();
    if (key === BACKSPACE) this.#actions.rubOut(erase(position));
    else if (key === 'Delete') this.#actions.rubOut(clear(position));
    else if (/^[\p{L}\p{N}]\p{M}*$/u.test(key)) lettersOf(key).forEach(this.#actions.type);
    else return false;
    return true;
  }

  #tapGrid({ point, target, double }: Tap): void {
    const cast = point ? this.#actions.cellAt(point) : undefined;
    const place = cast === undefined ? placeOf(target) : cast;
    this.#actions.claimFocus();
    if (!place) return;

    const position = this.#actions.position();
    const again = samePlace(place, position.cursor);
    // A double-click switches once, whether or not its cell was selected before.
    if (again && double && this.#lastTapSwitched) return;
    this.#lastTapSwitched = again;
    this.#actions.moveCursor(again ? switchDirection(position) : tapOnto(position, place));
  }
}
