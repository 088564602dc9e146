import type { ReactiveController, ReactiveElement } from 'lit';
import { windowOf } from './page.js';

const NEAR_MARGIN = '50%';

/** Whether and how the player can see the element. A change updates the host, where other controllers read it. */
export class Presence implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #changed: () => void;
  #leaving = false;
  #connection?: AbortController;
  #near = false;
  #scrolled = false;
  #started = false;
  #onScreen = false;
  #calm?: MediaQueryList;
  #forcedColours?: MediaQueryList;

  /** `changed` hears at once, as a page that is going may not live to update. */
  constructor(host: ReactiveElement, changed: () => void) {
    this.#host = host;
    this.#changed = changed;
    host.addController(this);
  }

  /** In the viewport or about to scroll into it. It counts only once the game has started, so nothing competes with that. */
  get near(): boolean {
    return this.#started && this.#near && this.#host.isConnected;
  }

  /** Near, or on a page that has been scrolled, so the visitor may be on their way here. */
  get expected(): boolean {
    return this.near || (this.#started && this.#scrolled);
  }

  /** In the viewport of a tab that is showing. */
  get visible(): boolean {
    return this.#onScreen && !this.#leaving && this.#host.isConnected && !this.#host.ownerDocument.hidden;
  }

  /** The player asks for reduced motion. */
  get calm(): boolean {
    return this.#calm?.matches ?? false;
  }

  get forcedColours(): boolean {
    return this.#forcedColours?.matches ?? false;
  }

  /** The page has been told that the game is playable. */
  start(): void {
    if (this.#started) return;
    this.#started = true;
    this.#update();
  }

  hostConnected(): void {
    const { signal } = (this.#connection = new AbortController());
    const window = windowOf(this.#host);
    const { IntersectionObserver, matchMedia } = window;
    const update = (): void => this.#update();
    const watch = (rootMargin: string, note: (inside: boolean) => void): void => {
      const observer = new IntersectionObserver(
        (entries) => {
          note(entries.at(-1)!.isIntersecting);
          update();
        },
        { rootMargin },
      );
      observer.observe(this.#host);
      signal.addEventListener('abort', () => observer.disconnect());
    };
    watch(NEAR_MARGIN, (inside) => (this.#near = inside));
    watch('0px', (inside) => (this.#onScreen = inside));

    this.#calm = matchMedia('(prefers-reduced-motion: reduce)');
    this.#forcedColours = matchMedia('(forced-colors: active)');
    this.#calm.addEventListener('change', update, { signal });
    this.#forcedColours.addEventListener('change', update, { signal });
    const turn = ({ type }: Event): void => {
      this.#leaving = type === 'pagehide';
      update();
    };
    window.addEventListener('scroll', () => ((this.#scrolled = true), update()), { signal, once: true });
    // Capturing comes before the page's own listeners, which may save the game.
    for (const type of ['visibilitychange', 'pagehide', 'pageshow'])
      window.addEventListener(type, turn, { signal, capture: true });
    update();
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    // An element that is only being moved is back by then, and is never seen to have left.
    queueMicrotask(() => this.#update());
  }

  #update(): void {
    this.#changed();
    this.#host.requestUpdate();
  }
}
