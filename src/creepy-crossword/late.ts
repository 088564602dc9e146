import type { ReactiveElement } from 'lit';

/** A part of the game that is fetched only where it is needed. If that fails, the game plays without it. */
export class Late<Part> {
  loaded?: Part;
  loading?: Promise<void>;
  readonly #host: ReactiveElement;
  readonly #fetch: () => Promise<Part>;

  constructor(host: ReactiveElement, fetch: () => Promise<Part>) {
    this.#host = host;
    this.#fetch = fetch;
  }

  load(): Promise<void> {
    return (this.loading ??= this.#fetch().then(
      (part) => {
        this.loaded = part;
        this.#host.requestUpdate();
      },
      () => {},
    ));
  }
}
