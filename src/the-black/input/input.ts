import type { ReactiveElement } from 'lit';
import { ARROWS, stepOf } from '../../core/input/grid-play.js';
import { isShortcut } from '../../core/input/keys.js';
import { pointIn, watchTaps, type Tap, type TapHandlers } from '../../core/input/taps.js';
import type { Point } from '../../core/numbers.js';
import type { Grid, Tile } from '../rules/grid.js';
import { tileBeyond, tileNear } from './steering.js';

export interface TileActions {
  grid(): Grid;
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
    this.cursor = this.#actions.grid().tiles[0]!;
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
    if (arrow && target.closest('.tools, .leftover')) {
      this.#actions.claimFocus();
      return true;
    }
    const focused = tileOf(target);
    if (focused === null) return false;

    if (arrow) {
      this.cursor = tileBeyond(this.#actions.grid(), focused, arrow);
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
    return spot && tileNear(this.#actions.grid(), spot);
  }
}

function tileOf(element: Element): Tile | null {
  const tile = element.getAttribute('data-tile');
  return tile === null ? null : Number(tile);
}
