import type { ReactiveController, ReactiveElement } from 'lit';

/** A second tap or key within this long is a repeat of the first: the usual limit for a double-click. */
const REPEAT_MS = 500;
/** The win dialog is unseen for this long, while the winning move plays out. */
const WIN_REPEAT_MS = 800;
/** The two halves of a double tap land within this many CSS pixels. */
const REPEAT_PX = 24;
/** After a last win it waits for the finale too. */
const FINALE_MS = 2000;
/** What lies under a dialog is meant to be tapped, and soon, so only a closer and quicker tap is taken for a repeat. */
const CLOSING = { ms: 350, px: 16 };
const CONTROLS = '.board :is(button, [role=slider], [role=listbox])';
const TYPED = /^(\S|Backspace|Dead)$/u;

type Input = KeyboardEvent | MouseEvent;

function repeats(first: Input, next: Input): boolean {
  if ('key' in first !== 'key' in next) return false;
  // Someone who is typing goes on to the next letter, or to Enter, without looking.
  if ('key' in first)
    return (
      [first.key, 'Shift'].includes((next as KeyboardEvent).key) || (TYPED.test(first.key) && !steers(next))
    );
  return gapBetween(first, next as MouseEvent) <= REPEAT_PX;
}

function gapBetween(a: MouseEvent, b: MouseEvent): number {
  return Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
}

function steers(event: Input): boolean {
  return /^(Tab|Arrow|Escape)/.test((event as KeyboardEvent).key);
}

/** Keeps a dialog from acting on the tap or key that opened it, or on a repeat of that; and the board's controls from the one that closed it. */
export class RepeatGuard implements ReactiveController {
  readonly #root: ShadowRoot;
  #dialog: Element | null = null;
  #last?: Input;
  /** The input that opened the dialog, until one comes that is no repeat of it. */
  #opener?: Input;
  #closer?: Input;
  #shielded = -Infinity;
  #until = 0;
  #focus: Element | null = null;

  constructor(host: ReactiveElement) {
    this.#root = host.shadowRoot!;
    host.addController(this);
    for (const type of ['pointerup', 'keydown'] as const)
      host.addEventListener(type, (event) => this.#note(event), true);
    this.#root.addEventListener('pointerdown', (event) => this.#shield(event as PointerEvent), true);
    this.#root.addEventListener('click', (event) => this.#screen(event as MouseEvent), true);
  }

  hostUpdated(): void {
    const dialog = this.#root.getElementById('dialog-title')?.parentElement ?? null;
    if (dialog === this.#dialog) return;
    this.#dialog = dialog;
    this.#closer = dialog ? undefined : this.#last;
    this.#focus = this.#root.activeElement;
    this.#opener = dialog ? this.#last : undefined;
    this.#until =
      (this.#last?.timeStamp ?? 0) +
      (dialog?.matches('.last') ? FINALE_MS : dialog?.matches('.win') ? WIN_REPEAT_MS : REPEAT_MS);
  }

  #note(event: Input): void {
    this.#last = event;
    // A screen reader moves the focus with no key that we hear.
    const steered = 'key' in event && this.#root.activeElement !== this.#focus;
    if (this.#opener && !steered && event.timeStamp < this.#until && repeats(this.#opener, event))
      this.#until = Math.max(this.#until, event.timeStamp + REPEAT_MS);
    else this.#release();
  }

  /** A player who does something new has seen enough of a finale. */
  #release(): void {
    if (this.#opener && this.#dialog?.matches('.last'))
      for (const part of this.#root.querySelectorAll('.dialog, .scrim'))
        for (const animation of part.getAnimations({ subtree: true })) animation.finish();
    this.#opener = undefined;
  }

  #shield(down: PointerEvent): void {
    const closer = this.#closer;
    if (
      !closer ||
      'key' in closer ||
      down.timeStamp - closer.timeStamp > CLOSING.ms ||
      gapBetween(closer, down) > CLOSING.px
    )
      return;
    if (!(down.target as Element).closest(CONTROLS)) return;
    this.#shielded = down.timeStamp;
    down.stopPropagation();
  }

  /** A key's click has no `detail`. Nor has a screen reader's, which follows no pointer of ours. */
  #screen(click: MouseEvent): void {
    const opener = this.#opener;
    if (
      click.detail > 0 &&
      click.timeStamp - this.#shielded < REPEAT_MS &&
      (click.target as Element).closest(CONTROLS)
    )
      click.stopPropagation();
    if (
      !opener ||
      !click.isTrusted ||
      click.timeStamp > this.#until ||
      'key' in opener !== (click.detail === 0)
    )
      return;
    if (!(click.target as Element).closest('.dialog, .scrim, [slot=ending]')) return;
    click.preventDefault();
    click.stopPropagation();
  }
}
