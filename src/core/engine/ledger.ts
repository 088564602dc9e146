import type { Game } from './game.js';
import type { CommonSettings } from '../element/common-settings.js';
import type { Choice } from './choice.js';
import { merged, NO_RESULTS, type Results } from './results.js';
import type { Round } from './round.js';
import { Slot } from '../storage/slot.js';

/**
 * The results on one set of levels, and the slots that keep them with the round. Each starting level has a slot. An
 * app that binds `level` to the level being played may come back with the first value or with the latest, so then the
 * slots of both are written.
 */
export class Ledger<Position> {
  readonly #host: CommonSettings;
  readonly #game: Game<Position>;
  readonly #slotOf: (level: number) => Slot<Position>;
  /** That of the starting level, and perhaps that of the level which the owner has followed the player to. */
  #slots: Slot<Position>[] = [];
  #levelChanged = false;
  #written = false;
  results: Results = NO_RESULTS;
  startingLevel: number;

  constructor(host: HTMLElement & CommonSettings, game: Game<Position>, choice: Choice, identity?: string) {
    const owner = host.id ? `#${host.id}` : host.ownerDocument.location?.pathname;
    this.#host = host;
    this.#game = game;
    this.#slotOf = (level) => new Slot(game, owner, { ...choice, level }, identity);
    this.startingLevel = choice.level;
  }

  /** Makes this the starting level, and gives the round that was saved under it. */
  startAt(level: number): Round<Position> | undefined {
    this.startingLevel = level;
    return this.#open(level, 0);
  }

  /** The owner has set `level` to that of the round being played. */
  follow(round: Round<Position>): void {
    const saved = this.#open(round.level, round.level === this.startingLevel ? 0 : 1);
    if (this.#written && !saved) this.keep(round);
  }

  /** Notes the round's level as reached; or as solved, and the next as reached. */
  note(round: Round<Position>, lastLevel: number): void {
    const { level, moves } = round;
    const best = this.#game.isWon(round.position) ? { rating: this.#game.rate?.(round) ?? 0, moves } : null;
    this.add([[level, best]]);
    if (best && level < lastLevel) this.add([[level + 1, null]]);
  }

  add(more: Parameters<typeof merged>[1]): void {
    this.results = merged(this.results, more);
  }

  keep(round: Round<Position>): void {
    for (const slot of this.#slots) this.add(slot.keep(this.#host.storage, { round, results: this.results }));
    this.#written = true;
  }

  clear(): void {
    // Where `level` never changes, the slots of other starting levels belong to other elements.
    const others = this.#levelChanged ? [...this.results.keys()].map(this.#slotOf) : [];
    for (const slot of [...this.#slots, ...others]) slot.clear(this.#host.storage);
    this.results = NO_RESULTS;
    this.#written = false;
  }

  /** Takes up a level's slot after the first `kept` of those in use. */
  #open(level: number, kept: number): Round<Position> | undefined {
    const slot = this.#slotOf(level);
    const saved = slot.load(this.#host.storage);
    this.#levelChanged = this.#slots.length > 0;
    this.#slots = [...this.#slots.slice(0, kept), slot];
    this.add(saved?.results ?? []);
    return saved?.round;
  }
}
