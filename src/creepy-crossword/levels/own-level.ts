/** One level of an owner's file, and the kind that is a grid. */
import type { Recipe } from '../../core/engine/levels.js';
import type { ReadContext } from '../../puzzles/formats/context.js';
import type { Puzzle } from '../../puzzles/puzzle.js';
import type { Position } from '../rules/position.js';
import { gridIdentity } from './identity.js';
import { fitsGrid, resume, workIn, type Work } from './work.js';

export type OwnRecipe = Recipe & Partial<Pick<ReadContext, 'lang' | 'base' | 'contest'>>;

export interface OwnLevel {
  readonly identity: string;
  puzzle(): Puzzle;
  /** Whether the work is on this level, or on what it was before a correction. */
  fits(work: Work): boolean;
  /** Whether another day's work was on this level, where that asks less than `fits`. */
  claims?(work: Work): boolean;
  /** The work in a position, if it fits. */
  extract(position: Position): Work | undefined;
  /** The level with work that fits; for a list, in the grid of that work if it has the same words. */
  resume(work: Work): Position;
  prepare?(work: Work | undefined, signal?: AbortSignal): Promise<void> | undefined;
}

export function gridLevel(puzzle: Puzzle): OwnLevel {
  return {
    identity: gridIdentity(puzzle),
    puzzle: () => puzzle,
    fits: (work) => fitsGrid(work, puzzle),
    extract(position) {
      const work = workIn(position, false);
      return position.puzzle === puzzle || fitsGrid(work, puzzle) ? work : undefined;
    },
    resume: (work) => resume(work, puzzle),
  };
}
