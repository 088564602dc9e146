import type { Game, GameTypes } from '../engine/game.js';
import { attempt } from '../errors.js';
import { readVersioned, versioned } from './record.js';
import type { Slot } from './slot.js';

/** The player's belongings. They have a key of their own, so no move in any tab can write over them. */
export class BelongingsStore<T extends GameTypes> {
  readonly #rules: Game<T>['belongings'];
  readonly #slot: Slot;
  #text: string | null = null;
  #unsaved = false;
  value: T['belongings'];

  constructor({ belongings }: Game<T>, slot: Slot) {
    this.#rules = belongings;
    this.#slot = slot;
    this.value = belongings?.none;
  }

  /** Says whether they differ from before. */
  keep(value: T['belongings']): boolean {
    const differ = JSON.stringify(value) !== JSON.stringify(this.value);
    if (differ) [this.value, this.#unsaved] = [value, true];
    return differ;
  }

  /** Adds and stores those that the player had under other settings. */
  bring(value: T['belongings']): void {
    this.keep(this.#text ? this.#rules!.merge(this.value, value) : value);
    this.push();
  }

  /** Takes up another tab's, and says whether there were any. */
  pull(): boolean {
    const text = this.#slot.store.get(this.#slot.belongingsKey);
    if (text === this.#text) return false;
    this.#text = text;
    const theirs = this.#read();
    // The page may have emptied its storage.
    this.#unsaved ||= !theirs;
    if (theirs) this.value = this.#unsaved ? this.#rules!.merge(this.value, theirs) : theirs;
    return true;
  }

  push(): boolean {
    if (!this.#unsaved) return true;
    const { store, belongingsKey: key } = this.#slot;
    if (this.#text && !this.#read() && !this.#slot.setAside(key, this.#text)) return false;
    this.#unsaved = !store.set(key, versioned({ belongings: this.value }));
    this.#text = store.get(key);
    return !this.#unsaved;
  }

  #read(): T['belongings'] {
    return attempt(() => this.#rules!.read(readVersioned(this.#text!).belongings));
  }
}
