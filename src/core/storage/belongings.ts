import type { Game, GameTypes } from '../engine/game.js';
import { migrated } from './migration.js';
import { attempt, readVersioned, versioned } from './record.js';
import type { Slot } from './slot.js';

/** The player's belongings. They have a key of their own, so no move in any tab can write over them. */
export class BelongingsStore<T extends GameTypes> {
  readonly #game: Game<T>;
  readonly #slot: Slot;
  #text: string | null = null;
  #unsaved = false;
  value: T['belongings'];

  constructor(game: Game<T>, slot: Slot) {
    this.#game = game;
    this.#slot = slot;
    this.value = game.belongings?.none;
    if (!game.belongings) return;
    slot.read();
    this.pull();
    // Version 1 kept them with the round, and so for a daily under any day.
    const keys = slot.neighbours.filter(({ key, puzzle }) => puzzle === slot.puzzle && key.endsWith(']'));
    for (const { key } of this.#text ? [] : keys.sort((a, b) => (a.day < b.day ? -1 : 1))) {
      const old = migrated(game, slot.store.get(key) ?? '')?.belongings;
      if (old) attempt(() => this.keep(game.belongings!.merge(game.belongings!.read(old), this.value)));
    }
  }

  /** Says whether they differ from before. */
  keep(value: T['belongings']): boolean {
    const differ = JSON.stringify(value) !== JSON.stringify(this.value);
    if (differ) [this.value, this.#unsaved] = [value, true];
    return differ;
  }

  /** Adds those that the player had under other settings. */
  bring(value: T['belongings']): void {
    this.keep(this.#text || this.#unsaved ? this.#game.belongings?.merge(this.value, value) : value);
  }

  /** Takes up another tab's, and says whether there were any. */
  pull(): boolean {
    const text = this.#game.belongings ? this.#slot.store.get(this.#slot.belongingsKey) : null;
    if (text === this.#text) return false;
    this.#text = text;
    const theirs = this.#read();
    if (theirs) this.value = this.#unsaved ? this.#game.belongings!.merge(this.value, theirs) : theirs;
    return true;
  }

  push(): boolean {
    const { store, belongingsKey: key } = this.#slot;
    if (!this.#unsaved) return true;
    if (this.#text && !this.#read() && !this.#slot.setAside(key, this.#text)) return false;
    this.#unsaved = !store.set(key, versioned({ belongings: this.value }));
    if (!this.#unsaved) this.#text = store.get(key);
    return !this.#unsaved;
  }

  #read(): T['belongings'] {
    return attempt(() => this.#game.belongings!.read(readVersioned(this.#text!).belongings));
  }
}
