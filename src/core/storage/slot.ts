import type { Game } from '../engine/game.js';
import { hash } from '../random.js';
import type { Choice } from '../engine/choice.js';
import { merged, type Results } from '../engine/results.js';
import { readSave, writeSave, type Saved } from '../engine/save.js';
import { KEY_PREFIX, withStorage, type StorageKind } from './store.js';

const DAILY_PREFIX = `${KEY_PREFIX}daily:`;

/** The place in storage for one puzzle's progress. */
export class Slot<Position> {
  readonly #game: Game<Position>;
  readonly #key: string;
  /** The start of the keys of today's dailies. Those of earlier days sort before it. */
  readonly #today: string | null;
  #written: string | null = null;

  /** `owner` is the element's id, or else the page's path; `identity` is the owner's own puzzle, if any. */
  constructor(game: Game<Position>, owner: string, choice: Choice, identity: string | undefined) {
    const puzzle = identity === undefined ? null : hash(identity).toString(36);
    this.#game = game;
    this.#today = choice.daily ? `${DAILY_PREFIX}${choice.seed}:` : null;
    this.#key =
      (this.#today ?? KEY_PREFIX) +
      JSON.stringify([game.tag, owner, choice.level, choice.gridSize, choice.seed, puzzle]);
  }

  load(kind: StorageKind): Saved<Position> | null {
    return withStorage(kind, (storage) => this.#open(storage.getItem(this.#key))) ?? null;
  }

  /** Another tab may have saved since, so its results are kept too. Gives those of both. */
  keep(kind: StorageKind, { round, results }: Saved<Position>): Results {
    withStorage(kind, (storage) => {
      results = merged(results, this.#openOrSetAside(storage)?.results ?? []);
      this.#pruneDailies(storage);
      this.#written = writeSave(this.#game, { round, results });
      storage.setItem(this.#key, this.#written);
    });
    return results;
  }

  clear(kind: StorageKind): void {
    withStorage(kind, (storage) => {
      this.#openOrSetAside(storage);
      storage.removeItem(this.#key);
    });
  }

  #open(text: string | null): Saved<Position> | null {
    try {
      return text === null ? null : readSave(this.#game, text);
    } catch {
      return null;
    }
  }

  /**
   * The stored save, unless it is the one last written here. One that cannot be read is copied aside. If there is no
   * room for the copy this throws, so the original is not overwritten either.
   */
  #openOrSetAside(storage: Storage): Saved<Position> | null {
    const text = storage.getItem(this.#key);
    if (text === null || text === this.#written) return null;
    const saved = this.#open(text);
    if (!saved) storage.setItem(`${this.#key}:set-aside:${hash(text).toString(36)}`, text);
    return saved;
  }

  #pruneDailies(storage: Storage): void {
    if (this.#today === null) return;
    for (const key of Object.keys(storage)) {
      if (key.startsWith(DAILY_PREFIX) && key < this.#today) storage.removeItem(key);
    }
  }
}
