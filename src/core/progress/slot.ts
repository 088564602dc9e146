import type { Game } from '../game.js';
import { hash } from '../random.js';
import type { Choice } from './choice.js';
import type { Round } from './round.js';
import { readSave, writeSave } from './save.js';
import { KEY_PREFIX, withStorage, type StorageKind } from './storage.js';

const DAILY_PREFIX = `${KEY_PREFIX}daily:`;

/** The place in storage for one puzzle's progress. */
export class Slot<Position> {
  readonly #game: Game<Position>;
  readonly #key: string;
  /** The start of the keys of today's dailies. Those of earlier days sort before it. */
  readonly #today: string | null;
  /** The last text that was known to be a good save. */
  #trusted: string | null = null;

  /** `owner` is the element's id, or else the page's path; `identity` is the owner's own puzzle, if any. */
  constructor(game: Game<Position>, owner: string, choice: Choice, identity: string | undefined) {
    const puzzle = identity === undefined ? null : hash(identity).toString(36);
    this.#game = game;
    this.#today = choice.daily ? `${DAILY_PREFIX}${choice.seed}:` : null;
    this.#key =
      (this.#today ?? KEY_PREFIX) +
      JSON.stringify([game.tag, owner, choice.level, choice.gridSize, choice.seed, puzzle]);
  }

  load(kind: StorageKind): Round<Position> | null {
    return withStorage(kind, (storage) => this.#open(storage.getItem(this.#key))) ?? null;
  }

  keep(kind: StorageKind, round: Round<Position>): void {
    withStorage(kind, (storage) => {
      this.#setAsideIfUnreadable(storage);
      this.#pruneDailies(storage);
      this.#trusted = writeSave(this.#game, round);
      storage.setItem(this.#key, this.#trusted);
    });
  }

  clear(kind: StorageKind): void {
    withStorage(kind, (storage) => {
      this.#setAsideIfUnreadable(storage);
      storage.removeItem(this.#key);
    });
  }

  #open(text: string | null): Round<Position> | null {
    try {
      return text === null ? null : readSave(this.#game, text);
    } catch {
      return null;
    }
  }

  /** If there is no room for the copy this throws, so the original is not overwritten either. */
  #setAsideIfUnreadable(storage: Storage): void {
    const text = storage.getItem(this.#key);
    if (text === null || text === this.#trusted || this.#open(text)) return;
    storage.setItem(`${this.#key}:set-aside:${hash(text).toString(36)}`, text);
  }

  #pruneDailies(storage: Storage): void {
    if (this.#today === null) return;
    for (const key of Object.keys(storage)) {
      if (key.startsWith(DAILY_PREFIX) && key < this.#today) storage.removeItem(key);
    }
  }
}
