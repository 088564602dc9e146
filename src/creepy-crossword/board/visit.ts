import type { ReactiveElement } from 'lit';

/** How far the focus has got in the grid, which decides what a screen reader is given to say. */
export interface Visit {
  /** No move has announced a clue since the focus was last elsewhere, so the cursor's cell is described by its own. */
  readonly untold: boolean;
  /** The focus is in the grid, and has followed the cursor since it came. */
  readonly followed: boolean;
  /** The cells are made anew after each, as Orca takes one that has been inert to be in no grid, and keeps its keys. */
  readonly dialogsClosed: number;
}

/** Whether this is a cell, or the text field that stands for one. */
const isInGrid = (element: Element | null): boolean => !!element?.closest('.table');

/** Follows the focus into and out of one element's grid. */
export class GridVisit implements Visit {
  untold = true;
  followed = false;
  dialogsClosed = 0;
  readonly #host: ReactiveElement;
  #covered = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  /** The focus is next taken to have just come. */
  restart(): void {
    this.untold = true;
    this.followed = false;
  }

  /** A move has been made, with the focus in the game or not. */
  moved(engaged: boolean): void {
    this.untold = !engaged;
    this.followed = isInGrid(this.#host.shadowRoot!.activeElement);
  }

  /** Hears before each render whether a dialog is open. */
  cover(covered: boolean): void {
    if (this.#covered && !covered) this.dialogsClosed++;
    this.#covered = covered;
  }

  readonly onFocusOut = ({ target, relatedTarget }: FocusEvent): void => {
    // The focus leaves a closing dialog for nowhere, on its way back to the grid.
    if (relatedTarget ? isInGrid(relatedTarget as Element) : !isInGrid(target as Element)) return;
    this.restart();
    this.#host.requestUpdate();
  };
}
