/** Rounds on their way to and from storage, where an owner's puzzle is left out. */
import type { Game, GameTypes, Play } from '../engine/game.js';
import type { Levels } from '../engine/levels.js';
import type { Round } from '../engine/round.js';
import { roundOf } from '../engine/save.js';
import type { StoredRound } from './record.js';

export class RoundCodec<T extends GameTypes> {
  readonly #game: Game<T>;
  readonly #levels: Levels<T>;
  /** Every unfinished round is written at each move, and all but one are as they were. */
  readonly #packed = new WeakMap<Round<T>, StoredRound>();

  constructor(game: Game<T>, levels: Levels<T>) {
    this.#game = game;
    this.#levels = levels;
  }

  pack(round: Round<T>): StoredRound {
    if (!this.#packed.has(round)) {
      const work = this.#workIn(round.level, round);
      const body = work ? { work } : { position: this.#game.write(round) as Record<string, unknown> };
      this.#packed.set(round, { ...round, version: this.#game.saveVersion, body });
    }
    return this.#packed.get(round)!;
  }

  /** `null` for work on a puzzle that is no longer there. Throws on a damaged round. */
  unpack(stored: StoredRound): Round<T> | null {
    const { version, body, ...tally } = stored;
    const work = this.workOf(stored);
    const play = work
      ? this.#levels.work!.resume(tally.level, work)
      : body.position && this.#game.read(body.position, version);
    return play ? roundOf(this.#game, tally, play) : null;
  }

  /** A stored round's work, if it was done on the owner's puzzle. */
  workOf({ level, version, body: { work, position } }: StoredRound): object | undefined {
    const codec = this.#levels.work;
    if (codec && position) return this.#workIn(level, this.#game.read(position, version));
    return work && codec?.fits(level, work) ? work : undefined;
  }

  #workIn(level: number, play: Play<T>): object | undefined {
    const codec = this.#levels.work;
    const work = codec?.extract(level, play);
    return work && codec!.fits(level, work) ? work : undefined;
  }
}
