import type { Request } from '../../core/element/level-loader.js';
import type { Engine } from '../../core/engine/engine.js';
import type { Levels } from '../../core/engine/levels.js';
import { PuzzleError } from '../../core/errors.js';
import { INLINED } from '../../core/inlined.js';
import { complain } from '../../core/ui/complaint.js';
import type { Dialogs } from '../../core/ui/dialogs.js';
import { PUNS } from '../board/puns.js';
import type { Types } from '../game.js';
import { bank, loadBank, NO_PUZZLES } from '../levels/bank-loader.js';
import type * as BuiltIn from '../levels/built-in.js';
import { expectGraveyards } from '../levels/head-start.js';
import { isFixed, themeOf } from '../levels/themes.js';
import type { CrosswordWords } from '../locales/en.js';

let builtIn: typeof BuiltIn | undefined;

/** Opens the graveyards. The thirteen start without the bank of puns, and whatever needs it meanwhile waits for it. */
export class BuiltInSource {
  readonly #host: { readonly level: number };
  readonly #engine: Engine<Types>;
  readonly #dialogs: Dialogs;
  readonly #words: CrosswordWords;
  /** `null` while the puzzle is an owner's. */
  #request: Request | null = null;
  #fetching?: Promise<void>;
  #postponed?: () => void;

  constructor(
    host: { readonly level: number },
    engine: Engine<Types>,
    dialogs: Dialogs,
    words: CrosswordWords,
  ) {
    this.#host = host;
    this.#engine = engine;
    this.#dialogs = dialogs;
    this.#words = words;
  }

  /** Once the graveyards and the bank are here, a setting takes effect as it is assigned. */
  open(request: Request): Levels<Types> | Promise<Levels<Types>> {
    this.#request = request;
    const levels = (): Levels<Types> => ({
      ...builtIn!.builtInLevels(request),
      postpones: (retry, level) => level !== undefined && this.#postpones(retry, level),
    });
    return builtIn && bank ? levels() : this.#load(request).then(levels);
  }

  close(): void {
    this.#request = null;
  }

  /** Sends for the bank, unless that has been done or the puzzle is an owner's. It settles when that is over. */
  fetchBank(): Promise<void> | undefined {
    return this.#request ? (this.#fetching ??= loadBank()) : undefined;
  }

  /** Notes the round's puzzle as one of ours, unless it is an owner's: a save may bring that to any element. */
  recognise(): void {
    const { level, position } = this.#engine.require();
    const request = this.#request;
    if (request && builtIn!.isOurs(position.puzzle, level, request))
      PUNS.set(position.puzzle, themeOf(level, request.seed));
  }

  /** The level whose scenery this one has. */
  sceneryOf(level: number): number {
    return level + (this.#request ? themeOf(1, this.#request.seed) : 0);
  }

  async #load(request: Request): Promise<void> {
    const fetching = (INLINED || !isFixed(request.level, request)) && (this.#fetching = loadBank());
    expectGraveyards();
    builtIn ??= await import('../levels/built-in.js').catch(() => {
      throw new PuzzleError('network', NO_PUZZLES);
    });
    await fetching;
  }

  #postpones(retry: () => void, level: number): boolean {
    this.#postponed = retry;
    // The engine is to refuse any other at once.
    const exists = Number.isInteger(level) && level >= 1 && level <= this.#engine.lastLevel;
    if (bank || !exists || isFixed(level, this.#request!)) return false;
    const [{ puzzle }, start] = [this.#engine.position, this.#host.level];
    const dialogs = this.#dialogs;
    dialogs.toast(this.#words('loading'));
    const { toasted } = dialogs;
    this.#fetching = loadBank().then(() => {
      if (dialogs.toasted === toasted) dialogs.toasted = null;
      // The player or the page may have gone elsewhere since.
      const stayed = this.#engine.round?.position.puzzle === puzzle && this.#host.level === start;
      if (!stayed || this.#postponed !== retry) return;
      if (bank) retry();
      else complain(dialogs, NO_PUZZLES);
    });
    return true;
  }
}
