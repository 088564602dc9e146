import type { ReactiveController, ReactiveElement } from 'lit';

const CURSOR = '.board [tabindex="0"], .message button';

/** Where the focus belongs `within` an open dialog, or `null` if it stays; or what it goes `back` to from a closed one. */
export type FollowDialogs = (
  before: Element | null,
  byPointer: boolean,
) => { within?: Element | null; back?: Element };

/** Moves focus within a game that has it, and never takes it from the page unless the player taps the game. */
export class Focus implements ReactiveController {
  readonly #host: ReactiveElement;
  #before: Element | null = null;
  #cursor: Element | null = null;
  #claimed = false;
  /** The focus went with the board, while another loads. */
  #waiting = false;
  /** The player last used a pointer, so no focus ring is wanted. Browsers cannot tell, as script moves the focus. */
  byPointer = false;
  /** It comes with the dialogs. */
  followDialogs?: FollowDialogs;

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
    const before = this.#before;
    const cursor = this.#host.shadowRoot!.querySelector(CURSOR);
    const { activeElement, body } = this.#host.ownerDocument;
    const claimed = this.#claimed || (this.#waiting && activeElement === body);
    const { within, back = cursor } = this.followDialogs?.(before, this.byPointer) ?? {};
    // A screen reader may put the focus on any piece, where it stays until the cursor moves.
    const follows = claimed || (cursor !== this.#cursor && before?.closest('.board'));
    const target = within !== undefined ? within : follows ? cursor : before?.isConnected ? null : back;
    this.#cursor = cursor;
    this.#waiting = !cursor && (claimed || before !== null);
    this.#claimed = false;
    if ((claimed || before) && target !== this.#active)
      (target as HTMLElement | null)?.focus({ preventScroll: true });
  }
}
