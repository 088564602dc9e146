import type { Levels, Recipe } from '../core/game.js';
import { readLevelData } from './formats/level-json.js';
import { endlessGraveyard } from './graveyards/endless.js';
import { GRAVEYARDS } from './graveyards/index.js';
import { blankPosition, type Position } from './position.js';

/** The levels that are played when the owner gives no puzzle. They never run out. */
export function builtInLevels(recipe: Recipe): Levels<Position> {
  const fixed = recipe.seed === '' && recipe.gridSize === null ? GRAVEYARDS : [];
  return {
    deal: (level) => blankPosition(readLevelData(fixed[level - 1] ?? endlessGraveyard(level, recipe))[0]!),
  };
}
