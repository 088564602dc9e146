import type { Game, GameTypes } from '../engine/game.js';
import { BELONGINGS, digest, keyOf, keysAt, type Address, type StoredKey } from './keys.js';
import { attempt } from '../errors.js';
import { readRecord, versioned, type ProgressRecord } from './record.js';
import type { Store } from './store.js';

/** Written just before a key is removed, so that other tabs can tell starting over from a page that clears its storage. */
export const CLEARED = '';

/** The keys of one game's progress. */
export class Slot {
  readonly store: Store;
  readonly address: Address;
  readonly puzzle: string;
  readonly day: string;
  /** Keys whose records are read with ours, and go once ours is written: a puzzle's before a correction, or an alias's. */
  inherited: string[] = [];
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
  }

  /** Every key at this address, for any puzzle and any day. */
  get neighbours(): StoredKey[] {
    return keysAt(this.address, this.store.keys());
  }

  get belongingsKey(): string {
    return this.#keyAt(this.#home, BELONGINGS);
  }

  /** The record under a key, if it can be read. */
  recordAt<T extends GameTypes>(game: Game<T>, key: string): ProgressRecord | undefined {
    return attempt(() => readRecord(game, this.store.get(key)!));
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

  write(text: string): boolean {
    const { store } = this;
    if (!store.set(this.key, text)) return false;
    for (const key of this.inherited) store.set(key, null);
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

  /** Removes the progress, and the aliases of these levels. */
  clear(levels: Iterable<number>): void {
    const aliases = [...levels].filter((level) => this.#aliasAt(level) === this.#home);
    const others = [...this.inherited, ...aliases.map((level) => this.#keyAt(level)), this.belongingsKey];
    for (const key of others) this.store.set(key, null);
    // Last, so that a tab which hears of it finds nothing left.
    this.store.set(this.key, CLEARED);
    this.store.set(this.key, null);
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
