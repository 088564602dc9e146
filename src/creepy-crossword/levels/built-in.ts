import type { Levels, Recipe } from '../../core/engine/levels.js';
import { PuzzleError } from '../../core/errors.js';
import type { Job } from '../../core/job.js';
import type { Puzzle } from '../../puzzles/puzzle.js';
import type { Types } from '../game.js';
import { blankPosition } from '../rules/position.js';
import { bank, loadBank, NO_PUZZLES } from './bank-loader.js';
import type { EndlessGraveyards } from './graveyards/endless.js';
import { puzzleFor, type Graveyard } from './graveyards/graveyard.js';
import { GRAVEYARDS } from './graveyards/index.js';
import { isFixed } from './themes.js';

/** The levels that are played when the owner gives no puzzle. They never run out, but all beyond the thirteen need the bank. */
export function builtInLevels(recipe: Recipe): Levels<Types> {
  let endless: EndlessGraveyards | undefined;
  const layoutOf = (level: number): Job<Graveyard> | undefined =>
    bank && (endless ??= new bank.EndlessGraveyards(recipe)).layoutOf(level);
  return {
    deal(level) {
      const graveyard = isFixed(level, recipe) ? GRAVEYARDS[level - 1] : layoutOf(level)?.finish();
      if (!graveyard) throw new PuzzleError('network', NO_PUZZLES);
      return blankPosition(puzzleFor(graveyard));
    },
    prepare: (level, stored, signal) =>
      isFixed(level, recipe) || stored.some((round) => round.level === level)
        ? undefined
        : loadBank().then(() => layoutOf(level)?.run(signal)),
  };
}

/** Whether this is a built-in level, as far as that can be told without the bank. */
export function isOurs({ title, author, lang }: Puzzle, level: number, recipe: Recipe): boolean {
  return isFixed(level, recipe) ? title === GRAVEYARDS[level - 1]!.title : !author && !lang;
}
