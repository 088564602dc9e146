// First, so that the clues stand together and apart from the code in a bundle, which gzip makes 1 KB smaller.
import './graveyards/spare-puns.js';
import './graveyards/index.js';
import type { Levels, Recipe } from '../../core/engine/levels.js';
import { Job } from '../../puzzles/layout/job.js';
import type { Types } from '../game.js';
import { blankPosition } from '../rules/position.js';
import { endlessGraveyard } from './graveyards/endless.js';
import { puzzleFor, type Graveyard } from './graveyards/graveyard.js';
import { GRAVEYARDS } from './graveyards/index.js';

/** The levels that are played when the owner gives no puzzle. They never run out. */
export function builtInLevels(recipe: Recipe): Levels<Types> {
  const fixed = recipe.seed === '' && recipe.gridSize === null ? GRAVEYARDS : [];
  const layouts: Job<Graveyard>[] = [];
  const layoutOf = (level: number): Job<Graveyard> =>
    (layouts[level] ??= new Job(endlessGraveyard(level, recipe)));
  return {
    deal: (level) => blankPosition(puzzleFor(fixed[level - 1] ?? layoutOf(level).finish())),
    prepare: (level, stored, signal) =>
      fixed[level - 1] || stored.some((round) => round.level === level)
        ? undefined
        : layoutOf(level).run(signal),
  };
}
