import type { ReactiveController, ReactiveElement } from 'lit';
import { windowOf } from './page.js';

const NEAR_MARGIN = '50%';

/** Whether and how the player can see the element. A change updates the host, where other controllers read it. */
export class Presence implements ReactiveController {
  readonly #host: ReactiveElement;
  #connection?: AbortController;
  #near = false;
  #onScreen = false;
  #calm?: MediaQueryList;
  #forcedColours?: MediaQueryList;

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  /** In the viewport or about to scroll into it. */
  get near(): boolean {
    return this.#near && this.#host.isConnected;
  }

  /** In the viewport of a tab that is showing. */
  get visible(): boolean {
    return this.#onScreen && this.#host.isConnected && !this.#host.ownerDocument.hidden;
  }

  /** The player asks for reduced motion. */
  get calm(): boolean {
    return this.#calm?.matches ?? false;
  }

  get forcedColours(): boolean {
    return this.#forcedColours?.matches ?? false;
  }

  hostConnected(): void {
    const { signal } = (this.#connection = new AbortController());
    const { IntersectionObserver, matchMedia } = windowOf(this.#host);
    const update = (): void => this.#host.requestUpdate();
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
    this.#host.ownerDocument.addEventListener('visibilitychange', update, { signal });
    update();
  }

  hostDisconnected(): void {
    this.#connection?.abort();
    // Updates wait for a microtask, so an element that is only being moved is never seen to have left.
    this.#host.requestUpdate();
  }
}
