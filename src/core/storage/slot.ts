import { BELONGINGS, digest, keyOf, keysAt, type Address, type StoredKey } from './keys.js';
import { firstVersionKeys } from './migration.js';
import { versioned } from './record.js';
import type { Store } from './store.js';

/** Written just before a key is removed, so that other tabs can tell starting over from a page that clears its storage. */
export const CLEARED = '';

/** The keys of one game's progress. It knows texts, and not what they say. */
export class Slot {
  readonly store: Store;
  readonly address: Address;
  readonly puzzle: string;
  readonly day: string;
  /** Keys whose records are read with ours, and go once ours is written: migrated ones, or a puzzle's before a correction. */
  inherited: string[];
  /** The key of the record, as of the last read. */
  key = '';
  #home = 0;
  #aliases: number[] = [];

  /** `identity` is the owner's own puzzle, if any. */
  constructor(store: Store, address: Address, identity: string | undefined) {
    this.store = store;
    this.address = address;
    this.puzzle = identity === undefined ? '' : digest(identity);
    this.day = address.daily ? address.seed : '';
    this.inherited = firstVersionKeys(address, store.keys())
      .filter(({ puzzle, day }) => puzzle === this.puzzle && day === this.day)
      .map(({ key }) => key);
  }

  /** Every key at this address, for any puzzle and any day. */
  get neighbours(): StoredKey[] {
    const keys = this.store.keys();
    return [...keysAt(this.address, keys), ...firstVersionKeys(this.address, keys)];
  }

  get belongingsKey(): string {
    return this.#keyAt(this.#home, BELONGINGS);
  }

  /** Each key that has a record, with its text. */
  read(): [key: string, text: string][] {
    const passed: number[] = [];
    for (let next: number | null = this.address.level; next !== null && !passed.includes(next);) {
      passed.push((this.#home = next));
      next = this.#aliasAt(next);
    }
    this.key = this.#keyAt(this.#home);
    return [this.key, ...this.inherited].flatMap((key) => {
      const text = this.store.get(key);
      return text ? [[key, text] as [string, string]] : [];
    });
  }

  /** An app that binds `level` may come back with this one as its starting level, and must find the same record. */
  alias(level: number): void {
    if (level === this.#home || this.#aliasAt(level) === this.#home) return;
    this.#aliases.push(level);
    if (this.#aliasAt(level) === null) this.inherited.push(this.#keyAt(level));
  }

  /** Writes the record in place of those inherited. They go first, to make room in a full store, and return on failure. */
  write(text: string): boolean {
    const { store } = this;
    const replaced = this.inherited.map((key) => [key, store.get(key)] as const);
    for (const [key] of replaced) store.set(key, null);
    if (!store.set(this.key, text)) {
      for (const [key, old] of replaced) store.set(key, old);
      return false;
    }
    this.inherited = [];
    const see = versioned({ see: this.#home });
    this.#aliases = this.#aliases.filter(
      (level) => level !== this.#home && !store.set(this.#keyAt(level), see),
    );
    return true;
  }

  /** Copies a text that cannot be read to where nothing overwrites it. Says whether there was room. */
  setAside(key: string, text: string): boolean {
    return this.store.set(`${key}:set-aside:${digest(text)}`, text);
  }

  /** Removes the progress of every day, and the aliases of these levels. */
  clear(levels: Iterable<number>): void {
    const aliases = [...levels].filter((level) => this.#aliasAt(level) === this.#home);
    const days = this.neighbours.filter(({ puzzle }) => puzzle === this.puzzle).map(({ key }) => key);
    this.store.set(this.key, CLEARED);
    const keys = [this.key, this.belongingsKey, ...this.inherited, ...days];
    for (const key of [...keys, ...aliases.map((level) => this.#keyAt(level))]) this.store.set(key, null);
    this.#aliases = [];
  }

  #keyAt(level: number, day = this.day): string {
    return keyOf({ ...this.address, level }, this.puzzle, day);
  }

  #aliasAt(level: number): number | null {
    const see = /^\{"version":2,"see":(\d+)\}$/.exec(this.store.get(this.#keyAt(level)) ?? '');
    return see && Number(see[1]);
  }
}
