import type { Levels, Recipe } from '../core/game.js';
import { readLevelData } from './formats/level-json.js';
import { GRAVEYARDS } from './graveyards/index.js';
import { blankPosition, type Position } from './position.js';

/** The levels that are played when the owner gives no puzzle. */
export function builtInLevels(recipe: Recipe): Levels<Position> {
  void recipe;
  return {
    last: GRAVEYARDS.length,
    deal: (level) => blankPosition(readLevelData(GRAVEYARDS[level - 1])[0]!),
  };
}
