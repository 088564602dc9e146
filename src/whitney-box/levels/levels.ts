import type { Levels, Recipe } from '../../core/engine/game.js';
import { puzzleAt } from './puzzles.js';
import { freePlay, NO_BELONGINGS, startOf, type Belongings, type Position } from '../rules/rules.js';

const DEFAULT_SPHERES = 48;

/** Deals the levels, each with the player's belongings, which outlast any change of the owner's settings. */
export class Dealer {
  belongings: Belongings = NO_BELONGINGS;
  readonly #forgotten: () => void;

  /** `forgotten` is called when the player starts over. */
  constructor(forgotten: () => void) {
    this.#forgotten = forgotten;
  }

  /** `spheres` is for free play, where the owner has given no number. */
  levels({ seed, gridSize }: Recipe, spheres: number = DEFAULT_SPHERES): Levels<Position> {
    return {
      deal: (level) =>
        level === 0
          ? freePlay(gridSize ?? spheres, this.belongings)
          : startOf(puzzleAt(level, seed), this.belongings),
      // Other settings have a save of their own, which may be from before the player recorded anything.
      refresh: (_, saved) => ({
        ...saved,
        belongings: { ...saved.belongings, take: saved.belongings.take ?? this.belongings.take },
      }),
      forget: () => {
        this.belongings = NO_BELONGINGS;
        this.#forgotten();
      },
    };
  }
}
