import type { Sound } from '../../core/audio/sound.js';
import type { Engine } from '../../core/engine/engine.js';
import type { Step } from '../../core/engine/history.js';
import type { Types } from '../game.js';
import type { Move } from '../rules/moves.js';
import { isOver, type Position } from '../rules/position.js';
import { landing } from '../rules/rules.js';
import type { Manner } from '../rules/typing.js';
import { changesLeft, type Rewind } from '../rules/undo.js';
import type { AnswerLanguage } from './answer-language.js';
import type { Preferences } from './preferences.js';

const VIBRATE_MS = 8;

interface MoveWiring {
  readonly engine: Engine<Types>;
  readonly sound: Sound;
  readonly language: AnswerLanguage;
  readonly preferences: Preferences;
  /** The player has acted at the cursor, even if nothing came of it. */
  acted(): void;
  pencilToggled(): void;
}

/** The moves that keys, taps and methods all make. */
export class Moves {
  readonly #wiring: MoveWiring;
  #pencil = false;

  constructor(wiring: MoveWiring) {
    this.#wiring = wiring;
  }

  get manner(): Required<Manner> {
    const { preferences } = this.#wiring;
    return { autocheck: preferences.has('autocheck'), skip: preferences.has('skip'), pencil: this.#pencil };
  }

  make(move: Move): void {
    const { engine, language, acted } = this.#wiring;
    engine.require();
    acted();
    engine.dispatch({ autocheck: this.manner.autocheck, ...move, typing: language.typing });
  }

  /** Puts the cursor where it is in this position. */
  moveCursor({ puzzle, entry, step }: Position): void {
    this.make({ type: 'select', entry: puzzle.entries.indexOf(entry), step });
  }

  /** Puts the cursor in this position's entry, where typing begins. */
  enter(position: Position): void {
    this.moveCursor(landing(position, this.manner));
  }

  /** Gives the position that the letter led to, if a listener has left any. `over` replaces the last letter. */
  type(letter: string, over?: boolean): Position | undefined {
    const { engine, sound } = this.#wiring;
    if (!engine.won) sound.vibrate(VIBRATE_MS);
    this.make({ type: 'letter', letter, over, ...this.manner });
    return engine.round?.position;
  }

  rubOut(type: 'erase' | 'clear'): void {
    this.make({ type });
    this.#wiring.sound.vibrate(VIBRATE_MS);
  }

  togglePencil(): void {
    this.#pencil = !this.#pencil;
    this.#wiring.pencilToggled();
  }

  /** How many steps it takes to change a letter, past those that hints and checks have overtaken; 0 if none would. */
  stepsTo(step: Step): number {
    const { history, position } = this.#wiring.engine.require();
    const moves = isOver(position) ? [] : history[step];
    for (let count = 1; count <= moves.length; count++)
      if (changesLeft(position, moves.at(-count) as Rewind).length > 0) return count;
    return 0;
  }

  step(step: Step): void {
    for (let count = this.stepsTo(step); count > 0; count--) this.#wiring.engine.step(step);
  }
}
