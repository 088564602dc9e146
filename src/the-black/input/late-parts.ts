import type { Levels, Recipe } from '../../core/engine/levels.js';
import { PuzzleError } from '../../core/errors.js';
import type { Dialogs } from '../../core/ui/dialogs.js';
import type { Ending } from '../../core/ui/ending.js';
import type { Types } from '../game.js';
import type { LessonOffer } from '../lesson/offer.js';
import { levelsFor } from '../levels/levels.js';
import type { Variants } from '../variants/variants.js';
import type { VariantChoice } from './variant-choice.js';

/** Fetches the variants and the lesson, which no first classic move needs. */
export class LateParts {
  readonly #dialogs: Dialogs;
  readonly #choice: VariantChoice;
  variants?: Variants;
  offer?: LessonOffer;
  /** A save that is waiting for the variants. */
  restoring?: Promise<void>;

  constructor(dialogs: Dialogs, choice: VariantChoice) {
    this.#dialogs = dialogs;
    this.#choice = choice;
  }

  /** A player who has ever chosen has progress in other variants, which `save()` must hold from the start. */
  openLevels(recipe: Recipe): Levels<Types> | Promise<Levels<Types>> {
    const { variant, chosen, ownBoard } = this.#choice;
    const levels = (): Levels<Types> =>
      variant === 'classic' ? levelsFor(recipe, ownBoard) : this.variants!.levels(variant, recipe, ownBoard);
    return this.variants || (variant === 'classic' && !chosen) ? levels() : this.#load().then(levels);
  }

  restore(text: string): void {
    const { engine } = this.#dialogs.context;
    if (this.variants) this.variants.restore(text);
    else if (!/"variant/.test(text)) engine.restore(text);
    else
      this.restoring = this.#load()
        .then(() => this.restore(text))
        .finally(() => (this.restoring = undefined));
  }

  async ending(): Promise<Ending<Types>> {
    const [{ LessonOffer, menuOf, ...ending }] = await Promise.all([
      import('../ending/index.js'),
      this.#load(),
    ]);
    const offer = (this.offer = new LessonOffer(this.#dialogs));
    return { ...ending, menu: menuOf(this.#dialogs, this.variants!, offer) };
  }

  async #load(): Promise<void> {
    const { Variants } = await import('../variants/variants.js').catch(() => {
      throw new PuzzleError('network', 'The puzzles could not be loaded.');
    });
    this.variants ??= new Variants(this.#dialogs.context, this.#choice);
  }
}
