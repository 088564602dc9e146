import type { ReactiveElement } from 'lit';
import { messageOf, PuzzleError } from '../errors.js';
import type { GameError } from '../element/events.js';
import type { Game, Levels, Recipe } from './game.js';
import type { CommonSettings } from '../element/common-settings.js';
import { choiceOf, sameLevels, type Choice } from './choice.js';

export type OpenLevels<Position> = (recipe: Recipe) => Levels<Position> | Promise<Levels<Position>>;

export interface ShelfListener<Position> {
  /** The levels that were open no longer apply. */
  closed(): void;
  /** `levelOnly` says that these are the same levels, and that the owner chose another to start on. */
  opened(levels: Levels<Position>, choice: Choice, levelOnly: boolean): void;
  failed(error: GameError, choice: Choice): void;
}

/** Keeps open the levels that the settings ask for. When settings change during a load, the last wins. */
export class Shelf<Position> {
  readonly #host: ReactiveElement & CommonSettings;
  readonly #game: Game<Position>;
  readonly #open: OpenLevels<Position>;
  readonly #listener: ShelfListener<Position>;
  #choice: Choice | null = null;
  #levels: Levels<Position> | null = null;
  /** Settles when what is being opened has been reported to the listener. */
  loading: Promise<void> | null = null;

  constructor(
    host: ReactiveElement & CommonSettings,
    game: Game<Position>,
    open: OpenLevels<Position>,
    listener: ShelfListener<Position>,
  ) {
    this.#host = host;
    this.#game = game;
    this.#open = open;
    this.#listener = listener;
  }

  refresh(): void {
    const before = this.#choice;
    const choice = choiceOf(this.#host, this.#game);
    const same = before !== null && sameLevels(before, choice);
    if (same && before.level === choice.level && before.single === choice.single) return;

    if (same && this.#levels) {
      this.#choice = { ...choice, seed: before.seed };
      this.#listener.opened(this.#levels, this.#choice, true);
    } else {
      this.#load(choice);
    }
  }

  #load(choice: Choice): void {
    this.#choice = choice;
    this.#levels = this.loading = null;
    this.#listener.closed();

    const succeed = (levels: Levels<Position>): void => {
      if (this.#choice !== choice) return;
      this.loading = null;
      this.#listener.opened(levels, choice, false);
      this.#levels = levels;
    };
    const fail = (thrown: unknown): void => {
      if (this.#choice !== choice) return;
      this.loading = null;
      const code = thrown instanceof PuzzleError ? thrown.code : 'unexpected';
      this.#listener.failed({ code, message: messageOf(thrown) }, choice);
    };
    try {
      const levels = this.#open(choice);
      if (levels instanceof Promise) this.loading = levels.then(succeed).catch(fail);
      else succeed(levels);
    } catch (thrown) {
      fail(thrown);
    }
  }
}
