/** How the game fits in with the page round it. */
import type { ReactiveController, ReactiveElement } from 'lit';
import { windowOf } from '../../core/element/page.js';

/** A game that covers this share of its window is the page. */
const WHOLE_PAGE = 0.8;

/** Whether a swipe here could scroll anything: a box, the page, or a framing page that can be seen into. */
export function canScroll(from: Element): boolean {
  const { scrollingElement, documentElement, defaultView } = from.ownerDocument;
  const parent = from.assignedSlot ?? from.parentElement ?? (from.getRootNode() as ShadowRoot).host;
  const box = from === documentElement ? (scrollingElement ?? from) : from;
  const overflows = box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;
  if (overflows && (!parent || /auto|scroll/.test(getComputedStyle(box).overflow))) return true;
  const outer = parent ?? defaultView?.frameElement;
  return Boolean(outer && canScroll(outer));
}

/** A mouse or a keyboard is all there is. */
export function lacksTouch(host: Element): boolean {
  return !windowOf(host).navigator.maxTouchPoints;
}

/** Where the game is the whole page, there is nowhere else that a key could be meant for. */
export class StrayKeys implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #take: (event: KeyboardEvent) => boolean;
  #connection?: AbortController;

  constructor(host: ReactiveElement, take: (event: KeyboardEvent) => boolean) {
    this.#host = host;
    this.#take = take;
    host.addController(this);
  }

  hostConnected(): void {
    const host = this.#host;
    const window = windowOf(host);
    const listener = (event: KeyboardEvent): void => {
      if (event.target !== host.ownerDocument.body || event.defaultPrevented) return;
      const { width, height } = host.getBoundingClientRect();
      const { innerWidth, innerHeight, document } = window;
      const alone = document.documentElement.scrollHeight <= innerHeight + 1;
      if (alone && width * height >= WHOLE_PAGE * innerWidth * innerHeight && this.#take(event))
        event.preventDefault();
    };
    window.addEventListener('keydown', listener, {
      signal: (this.#connection = new AbortController()).signal,
    });
  }

  hostDisconnected(): void {
    this.#connection?.abort();
  }
}
