import type { Game, GameState } from '../core/engine/game.js';
import { phaseOf } from './rules/mechanism.js';
import { freePlay, isWon, SPHERES, startOf, type Position } from './rules/rules.js';
import { readPosition, writePosition } from './rules/save.js';

export interface WhitneyBoxState extends GameState {
  readonly spheres: number;
  /** The crank's position; clockwise is positive. */
  readonly turns: number;
  /** How far round the cycle the crank is, from 0 up to 1. */
  readonly phase: number;
  /** The motor is on, or a recording is being replayed. */
  readonly playing: boolean;
}

export const whitneyBox: Game<Position, WhitneyBoxState> = {
  tag: 'whitney-box',
  levels: { min: 0, max: 9999 },
  dailyLevel: 17,
  gridSizes: SPHERES,
  isWon,
  restart: ({ spheres, puzzle, belongings }) =>
    puzzle ? startOf(puzzle, belongings) : freePlay(spheres, belongings),
  describe: ({ position: { spheres, turns, playing } }) => ({
    spheres,
    turns,
    phase: phaseOf(spheres, turns),
    playing,
  }),
  write: writePosition,
  read: readPosition,
};
