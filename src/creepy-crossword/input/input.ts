import { ARROWS, stepOf } from '../../core/input/grid-play.js';
import { isShortcut } from '../../core/input/keys.js';
import { SLOP_PX, watchTaps, type Tap, type TapHandlers } from '../../core/input/taps.js';
import type { Place, Point } from '../../core/numbers.js';
import { select, stepCell, stepEntry, switchDirection, tapOnto } from '../rules/cursor.js';
import { placeOf } from '../board/grid.js';
import { BACKSPACE, DEVICE } from '../board/keyboard.js';
import { Gestures, type Steering } from './gestures.js';
import type { Moves } from './moves.js';
import type { AnswerLanguage } from './answer-language.js';
import type { Cursor, Position } from '../rules/position.js';
import { beginsWord, samePlace } from '../../puzzles/puzzle.js';

/** A second tap this soon on one spot is meant for the same cell, though the first may have moved the camera. */
const SECOND_TAP_MS = 350;
/** Such as `Enter` or `F5`. Any other key is its own text, which in Hindi or Arabic may be several letters. */
const NAMED_KEY = /^[A-Z]\w/;
/** It is on every layout, and unlike a full stop it is not typed within answers. */
const PENCIL_KEY = '/';

export interface CrosswordActions extends Steering {
  position(): Position;
  /** The cell at a point of the 3D board; `undefined` in the flat view. */
  cellAt(point: Point): Place | null | undefined;
  /** A pointer has picked the cursor's cell. */
  picked(): void;
  /** A pointer has pressed a cell or a key. */
  played(): void;
  /** A screen reader has pressed an on-screen key, and its focus has not followed the cursor. */
  tellCursor(): void;
}

/** Turns taps on the grid, the on-screen keys and the physical ones into actions. */
export class CrosswordInput {
  readonly #moves: Moves;
  readonly #language: AnswerLanguage;
  readonly #actions: CrosswordActions;
  readonly #gestures: Gestures;
  #lastTap: { event: MouseEvent; cursor: Place; switched: boolean } | null = null;
  #heldKey: Element | null = null;
  /** Where the last key left the cursor, if it was a letter. */
  #typedTo?: Cursor;

  readonly watchGrid = (element: HTMLElement): void => {
    watchTaps(element, { tap: (tap) => this.#tapGrid(tap) });
    this.#gestures.watch(element);
  };

  readonly watchKeyboard = (keyboard: HTMLElement): void => watchTaps(keyboard, this.#keyTaps);

  readonly #keyTaps: TapHandlers = {
    fixed: true,
    tap: ({ target, point }) => {
      const key = target.closest('[data-key]')?.getAttribute('data-key');
      if (!key) return;
      if (key === DEVICE) return this.#language.askForKeyboard(true);
      if (key !== BACKSPACE) this.#language.loaded?.field.ask(false);
      this.#press(key);
      // A screen reader's user stays on the keys, ready for the next letter.
      if (!point) return this.#actions.tellCursor();
      this.#actions.engage();
      this.#actions.played();
    },
    hold: (tap) => {
      this.#heldKey?.removeAttribute('data-held');
      this.#heldKey = tap?.target.closest('[data-key]') ?? null;
      this.#heldKey?.setAttribute('data-held', '');
    },
  };

  constructor(moves: Moves, language: AnswerLanguage, actions: CrosswordActions) {
    this.#language = language;
    this.#moves = moves;
    this.#actions = actions;
    this.#gestures = new Gestures(actions);
  }

  takeKey(event: KeyboardEvent): boolean {
    const { key } = event;
    const target = event.target as Element;
    const { loaded } = this.#language;
    if (loaded?.field.keeps(event)) return false;
    const step = stepOf(event) || (event.ctrlKey && !event.altKey && key === 'y' && 'redo');
    if (step) {
      this.#moves.step(step);
      return true;
    }
    const meant = loaded?.withAccent(key) ?? key;
    // Option types letters and signs on a Mac, where Alt with a plain letter does not occur.
    const composed = event.altKey && !event.ctrlKey && /^[^\w ]$/u.test(key);
    if (event.metaKey || (isShortcut(event) && !composed)) return false;
    // The arrows scroll a long clue or the rows of extra keys.
    if (ARROWS[key] && target.matches('.scroller')) return false;

    // A screen reader can move the focus without the cursor.
    const focused = placeOf(target);
    const position = this.#actions.position();
    if (focused && event.isTrusted && key !== 'Tab' && !samePlace(focused, position.cursor))
      this.#moves.moveCursor(select(position, focused));

    if (!this.#press(meant) && !this.#steer(event, target.id === 'field' || focused !== null)) return false;
    if (!focused || loaded?.field.shown) this.#actions.engage();
    return true;
  }

  /** Acts on a key that writes nothing, and says whether it was one of ours. */
  #steer({ key, shiftKey }: KeyboardEvent, inGrid: boolean): boolean {
    const [moves, position] = [this.#moves, this.#actions.position()];
    const arrow = ARROWS[key];
    if (arrow) moves.moveCursor(stepCell(position, arrow));
    else if (key === PENCIL_KEY) moves.togglePencil();
    else if (key === '[' || key === ']') moves.enter(stepEntry(position, key === '[' ? -1 : 1));
    // On a button these two press the button.
    else if (inGrid && key === 'Enter') moves.enter(stepEntry(position, shiftKey ? -1 : 1));
    else if (inGrid && key === ' ') {
      // The space in an answer of several words is part of typing it.
      const spacing = this.#typedTo === position.cursor && beginsWord(position.entry, position.step);
      this.#typedTo = undefined;
      moves.moveCursor(spacing ? position : switchDirection(position));
    } else return false;
    return true;
  }

  #press(key: string): boolean {
    const { charactersOf, isWritable } = this.#language.typing;
    const letters = NAMED_KEY.test(key) ? [] : charactersOf(key);
    if (key === BACKSPACE) this.#moves.rubOut('erase');
    else if (key === 'Delete') this.#moves.rubOut('clear');
    else if (letters.length > 0 && letters.every(isWritable)) this.#write(letters);
    else return false;
    return true;
  }

  #write(letters: readonly string[]): void {
    for (const letter of letters) this.#typedTo = this.#moves.type(letter)?.cursor;
  }

  #tapGrid({ point, target, event, double }: Tap): void {
    if (point && this.#gestures.steered) return;
    const position = this.#actions.position();
    const last = point && this.#lastTap?.cursor === position.cursor ? this.#lastTap : null;
    const repeated =
      last &&
      (double || event.timeStamp - last.event.timeStamp < SECOND_TAP_MS) &&
      Math.hypot(event.clientX - last.event.clientX, event.clientY - last.event.clientY) < SLOP_PX / 2;
    const cast = repeated ? position.cursor : point ? this.#actions.cellAt(point) : undefined;
    const place = cast === undefined ? placeOf(target) : cast;
    this.#actions.engage();
    this.#language.loaded?.field.recall();
    if (point) this.#actions.played();
    if (!place) return;

    const again = samePlace(place, position.cursor);
    // A double-click switches once, whether or not its cell was selected before.
    if (again && double && last?.switched) return;
    const next = again ? switchDirection(position) : tapOnto(position, place);
    this.#moves.moveCursor(next);
    this.#lastTap = { event, cursor: this.#actions.position().cursor, switched: again };
    this.#actions.picked();
  }
}
