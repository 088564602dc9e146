import type { Levels, Recipe } from '../../core/engine/game.js';
import { endlessGraveyard } from './graveyards/endless.js';
import { puzzleFor } from './graveyards/graveyard.js';
import { GRAVEYARDS } from './graveyards/index.js';
import { blankPosition, type Position } from '../rules/position.js';

/** The levels that are played when the owner gives no puzzle. They never run out. */
export function builtInLevels(recipe: Recipe): Levels<Position> {
  const fixed = recipe.seed === '' && recipe.gridSize === null ? GRAVEYARDS : [];
  return {
    deal: (level) => blankPosition(puzzleFor(fixed[level - 1] ?? endlessGraveyard(level, recipe))),
  };
}
