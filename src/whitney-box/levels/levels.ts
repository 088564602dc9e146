import type { Levels, Recipe } from '../../core/engine/levels.js';
import type { Types } from '../game.js';
import { freePlay, startOf } from '../rules/rules.js';
import { puzzleAt } from './puzzles.js';

const DEFAULT_SPHERES = 48;

/** Free play and the puzzles. `spheres` is for free play, where the owner has given no number. */
export function levelsFor(
  { seed, gridSize, single }: Recipe,
  spheres: number = DEFAULT_SPHERES,
): Levels<Types> {
  return {
    deal: (level) => (level === 0 ? freePlay(gridSize ?? spheres) : startOf(puzzleAt(level, seed, single))),
  };
}
