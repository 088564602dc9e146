import type { ReactiveController, ReactiveElement } from 'lit';

const CURSOR = '.board [tabindex="0"], .message button';

/** Moves focus within a game that has it, and never takes it from the page unless the player taps the game. */
export class Focus implements ReactiveController {
  readonly #host: ReactiveElement;
  #before: Element | null = null;
  #cursor: Element | null = null;
  #dialog: Element | null = null;
  #opener: Element | null = null;
  #claimed = false;
  /** The focus went with the board, while another loads. */
  #waiting = false;
  /** The player last used a pointer, so no focus ring is wanted. Browsers cannot tell, as script moves the focus. */
  byPointer = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
    const use = (byPointer: boolean) => (): void => {
      if (byPointer !== this.byPointer) host.requestUpdate();
      this.byPointer = byPointer;
    };
    host.addEventListener('pointerdown', use(true), { capture: true });
    host.addEventListener('keydown', use(false), { capture: true });
    host.addEventListener('keyup', use(false), { capture: true });
    host.addEventListener('focusin', () => host.requestUpdate());
    host.addEventListener('focusout', () => host.requestUpdate());
  }

  /** The game has the focus. */
  get within(): boolean {
    return this.#active !== null;
  }

  /** Puts the focus on the board's cursor, as the player has tapped the game. */
  claim(): void {
    this.#claimed = true;
    this.#host.requestUpdate();
  }

  /** While the focus is in the owner's ending, its slot stands for it. */
  get #active(): Element | null {
    const root = this.#host.shadowRoot;
    return root?.activeElement ?? root?.host.querySelector(':scope > :focus-within')?.assignedSlot ?? null;
  }

  hostUpdate(): void {
    this.#before = this.#active;
  }

  hostUpdated(): void {
    const root = this.#host.shadowRoot!;
    // A selector that finds nothing would walk every cell of a large crossword at each key.
    const dialog = root.getElementById('dialog-title')?.parentElement ?? null;
    const cursor = root.querySelector(CURSOR);
    const { activeElement, body } = this.#host.ownerDocument;
    this.#claimed ||= this.#waiting && activeElement === body;
    const target = this.#claimed || this.#before ? this.#target(dialog, cursor) : null;
    if (!this.#dialog) this.#opener = this.byPointer ? null : dialog && this.#before;
    this.#dialog = dialog;
    this.#cursor = cursor;
    this.#waiting = !cursor && (this.#claimed || this.#before !== null);
    this.#claimed = false;
    if (target !== this.#active) (target as HTMLElement | null)?.focus({ preventScroll: true });
  }

  #target(dialog: Element | null, cursor: Element | null): Element | null {
    const before = this.#before;
    if (dialog) {
      const stays = dialog === this.#dialog && before?.isConnected;
      if (stays) return null;
      const main = dialog.querySelector<HTMLElement>('.primary') ?? dialog.querySelector('button')!;
      // The owner may have hidden that part, which leaves the close button.
      return main.offsetParent ? main : dialog.lastElementChild;
    }
    // A screen reader may put the focus on any piece, where it stays until the cursor moves.
    if (this.#claimed || (cursor !== this.#cursor && before?.closest('.board'))) return cursor;
    if (before?.isConnected) return null;
    return this.#dialog && this.#opener?.isConnected && !this.#opener.closest('.board')
      ? this.#opener
      : cursor;
  }
}
