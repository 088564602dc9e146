import type { Point } from '../numbers.js';

/** A pointer that strays further than this, in CSS pixels, is not tapping. */
export const SLOP_PX = 12;
/** A click this soon after a pointer lifted belongs to that pointer. */
const CLICK_MS = 400;

export interface Tap {
  /** Where the pointer came down, from 0 to 1 across the watched element; `null` for a screen reader's click. */
  readonly point: Point | null;
  readonly target: Element;
  readonly event: MouseEvent;
  /** The second half of a mouse's double-click. */
  readonly double: boolean;
}

export interface TapHandlers {
  /** Nothing here is dragged, so a pointer may drift anywhere over the button that it came down on. */
  readonly fixed?: boolean;
  tap(tap: Tap): void;
  /** A pointer is down on what may become a tap; `null` once it has lifted or strayed. */
  hold?(tap: Tap | null): void;
  /** A mouse is over this point; `null` once it has left. */
  hover?(tap: Tap | null): void;
}

interface Contact {
  tap: Tap;
  readonly first: PointerEvent;
  strayed: boolean;
}

/** A point as a share of an element's box, which holds under any CSS `zoom` or scaling. */
export function pointIn(element: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: (clientX - left) / width, y: (clientY - top) / height };
}

function isOver(piece: Element | null, event: MouseEvent): boolean {
  if (!piece) return false;
  const { x, y } = pointIn(piece, event);
  return Math.min(x, y) >= 0 && Math.max(x, y) <= 1;
}

/**
 * Reports taps on an element. Each finger counts for itself, which clicks do not manage, and a touch that becomes a
 * scroll is no tap. Focus is left for the handlers to move.
 */
export function watchTaps(element: HTMLElement, handlers: TapHandlers): void {
  const contacts = new Map<number, Contact>();
  let liftedAt = -Infinity;
  const tapOf = (event: PointerEvent): Tap => ({
    point: pointIn(element, event),
    target: event.target as Element,
    event,
    double: false,
  });
  const lift = (event: PointerEvent): void => {
    const contact = contacts.get(event.pointerId);
    if (!contact) return;
    contacts.delete(event.pointerId);
    liftedAt = event.timeStamp;
    handlers.hold?.(null);
    if (event.type === 'pointerup' && !contact.strayed) handlers.tap(contact.tap);
  };

  element.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    const tap = tapOf(event);
    contacts.set(event.pointerId, { tap, first: event, strayed: false });
    if (event.isTrusted) element.setPointerCapture(event.pointerId);
    handlers.hold?.(tap);
  });
  element.addEventListener('pointermove', (event) => {
    const contact = contacts.get(event.pointerId);
    if (!contact) {
      if (event.pointerType === 'mouse') handlers.hover?.(tapOf(event));
      return;
    }
    const { first, strayed } = contact;
    if (strayed || Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) <= SLOP_PX)
      return;
    if (handlers.fixed && isOver(contact.tap.target.closest('button'), event)) return;
    contact.strayed = true;
    handlers.hold?.(null);
  });
  element.addEventListener('pointerup', lift);
  element.addEventListener('pointercancel', lift);
  element.addEventListener('pointerleave', (event) => {
    lift(event);
    handlers.hover?.(null);
  });
  element.addEventListener('mousedown', (event) => {
    event.preventDefault();
    // Only mouse events count clicks.
    for (const contact of contacts.values()) contact.tap = { ...contact.tap, double: event.detail === 2 };
  });
  // The click that follows a touch would land on whatever the tap has just put under the finger, such as a dialog.
  element.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
  element.addEventListener('click', (event) => {
    if (event.isTrusted && event.detail > 0 && event.timeStamp - liftedAt < CLICK_MS) return;
    handlers.tap({ point: null, target: event.target as Element, event, double: false });
  });
}
