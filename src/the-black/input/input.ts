import type { ReactiveElement } from 'lit';
import { ARROWS, stepOf } from '../../core/input/grid-play.js';
import { isShortcut } from '../../core/input/keys.js';
import { pointIn, watchTaps, type Tap, type TapHandlers } from '../../core/input/taps.js';
import { clamp, type Point } from '../../core/numbers.js';
import { placeOf, type Tile } from '../rules/board.js';

/** A tap this far outside the grid, in tiles, still lands on the nearest. */
const REACH = 0.45;

export interface TileActions {
  /** Tiles a side. */
  size(): number;
  /** Where a point of the 3D board lies on the grid, from 0 to 1 each way; `undefined` in the flat view. */
  project(point: Point): Point | null | undefined;
  claimFocus(): void;
  press(tile: Tile): void;
  undo(): void;
  redo(): void;
}

/** Turns pointers and keys into presses. */
export class TileInput {
  readonly #host: ReactiveElement;
  readonly #actions: TileActions;
  cursor: Tile = 0;
  held: Tile | null = null;
  #under: Tile | null = null;
  /** The tile just tapped, whose move is seen through with no preview of the next. */
  #tapped: Tile | null = null;

  readonly watchTaps = (table: HTMLElement): void => watchTaps(table, this.#taps);

  readonly #taps: TapHandlers = {
    fixed: true,
    tap: (tap) => {
      const tile = this.#tileAt(tap);
      if (tile === null) return;
      this.cursor = this.#tapped = tile;
      this.#actions.claimFocus();
      this.#actions.press(tile);
    },
    hold: (tap) => {
      this.held = tap && this.#tileAt(tap);
      this.#host.requestUpdate();
    },
    hover: (tap) => {
      const tile = tap && this.#tileAt(tap);
      if (tile === this.#under) return;
      this.#under = tile;
      this.#tapped = null;
      this.#host.requestUpdate();
    },
  };

  constructor(host: ReactiveElement, actions: TileActions) {
    this.#host = host;
    this.#actions = actions;
  }

  /** The tile under a mouse. */
  get hovered(): Tile | null {
    return this.#under === this.#tapped ? null : this.#under;
  }

  forget(): void {
    this.cursor = 0;
    this.held = this.#under = null;
  }

  takeKey(event: KeyboardEvent): boolean {
    const step = stepOf(event);
    if (step) {
      this.#actions[step]();
      return true;
    }
    if (isShortcut(event)) return false;
    const target = event.target as Element;
    const arrow = ARROWS[event.key];
    // An arrow leads from the buttons back to the board, and so from Hint straight to the hinted tile.
    if (arrow && target.closest('.tools')) {
      this.#actions.claimFocus();
      return true;
    }
    const focused = tileOf(target);
    if (focused === null) return false;

    const size = this.#actions.size();
    const { row, col } = placeOf(size, focused);
    if (arrow) {
      this.cursor = clamp(row + arrow.row, 0, size - 1) * size + clamp(col + arrow.col, 0, size - 1);
      this.#actions.claimFocus();
    } else if (event.key === 'Enter' || event.key === ' ') {
      this.cursor = focused;
      if (!event.repeat) this.#actions.press(focused);
    } else {
      return false;
    }
    return true;
  }

  #tileAt({ point, target, event }: Tap): Tile | null {
    if (!point) return tileOf(target);
    const projected = this.#actions.project(point);
    const spot =
      projected === undefined ? pointIn(this.#host.renderRoot.querySelector('.grid')!, event) : projected;
    if (!spot) return null;

    const size = this.#actions.size();
    const along = [spot.y * size, spot.x * size];
    if (along.some((tiles) => tiles < -REACH || tiles > size + REACH)) return null;
    const [row, col] = along.map((tiles) => clamp(Math.floor(tiles), 0, size - 1));
    return row! * size + col!;
  }
}

function tileOf(element: Element): Tile | null {
  const tile = element.getAttribute('data-tile');
  return tile === null ? null : Number(tile);
}
