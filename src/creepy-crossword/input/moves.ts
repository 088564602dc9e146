import type { Sound } from '../../core/audio/sound.js';
import type { Engine } from '../../core/engine/engine.js';
import type { Types } from '../game.js';
import type { Position } from '../rules/position.js';

const VIBRATE_MS = 8;

/** The moves that keys, taps and methods all make. */
export class Moves {
  readonly #engine: Engine<Types>;
  readonly #sound: Sound;
  readonly #autocheck: () => boolean;

  constructor(engine: Engine<Types>, sound: Sound, autocheck: () => boolean) {
    this.#engine = engine;
    this.#sound = sound;
    this.#autocheck = autocheck;
  }

  /** Puts the cursor where it is in this position. */
  moveCursor({ puzzle, entry, step }: Position): void {
    this.#engine.dispatch({ type: 'select', entry: puzzle.entries.indexOf(entry), step });
  }

  /** Gives the position that the letter led to, if a listener has left any. */
  type(letter: string): Position | undefined {
    if (!this.#engine.won) this.#sound.vibrate(VIBRATE_MS);
    this.#engine.dispatch({ type: 'letter', letter, autocheck: this.#autocheck() });
    return this.#engine.round?.position;
  }

  rubOut(type: 'erase' | 'clear'): void {
    this.#engine.dispatch({ type });
    this.#sound.vibrate(VIBRATE_MS);
  }
}
