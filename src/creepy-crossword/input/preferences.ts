import type { ReactiveElement } from 'lit';
import { browserStore, type StorageKind } from '../../core/element/browser-store.js';
import { KEY_PREFIX } from '../../core/storage/store.js';

export type Preference = 'autocheck' | 'skip' | 'clock';

type Host = ReactiveElement & {
  readonly storage: StorageKind;
  readonly theme: string | null;
  readonly noAutocheck: boolean;
};

const keyOf = (name: Preference): string => `${KEY_PREFIX}crossword:v1:${name}`;

/** The player's settings. Each is one key for the whole site, and until it is chosen the theme decides. */
export class Preferences {
  readonly #host: Host;
  /** What has been chosen, which holds even where nothing can be stored. */
  readonly #chosen: Partial<Record<Preference, boolean>> = {};

  constructor(host: Host) {
    this.#host = host;
    host.addController({ hostUpdate: () => host.hasUpdated || this.#read() });
    // They may have been changed in another game or tab.
    host.addEventListener('focusin', () => this.#read());
  }

  has(name: Preference): boolean {
    const { theme, noAutocheck } = this.#host;
    const paper = theme === 'paper';
    if (name === 'autocheck' && noAutocheck) return false;
    return this.#chosen[name] ?? { autocheck: !paper, skip: false, clock: paper }[name];
  }

  toggle(name: Preference): void {
    browserStore(this.#host.storage).set(keyOf(name), String((this.#chosen[name] = !this.has(name))));
    this.#host.requestUpdate();
  }

  #read(): void {
    const store = browserStore(this.#host.storage);
    for (const name of ['autocheck', 'skip', 'clock'] as const) {
      const stored = store.get(keyOf(name));
      if (stored) this.#chosen[name] = stored === 'true';
    }
  }
}
