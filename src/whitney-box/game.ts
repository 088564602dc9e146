import { checkBoolean, checkInteger, checkNumber, checkRecord } from '../core/checks.js';
import type { Game, GameState } from '../core/game.js';
import { phaseOf } from './mechanism.js';
import { freePlay, type Position } from './rules.js';

export interface WhitneyBoxState extends GameState {
  readonly spheres: number;
  /** The crank's position; clockwise is positive. */
  readonly turns: number;
  /** How far round the cycle the crank is, from 0 up to 1. */
  readonly phase: number;
  /** The motor is on. */
  readonly playing: boolean;
}

export const DEFAULT_SPHERES = 48;
const SPHERES = { min: 12, max: 96 };
/** Over sixty years of the motor. */
const TURNS = { min: -1e9, max: 1e9 };

export const whitneyBox: Game<Position, WhitneyBoxState> = {
  tag: 'whitney-box',
  levels: { min: 0, max: 0 },
  dailyLevel: 0,
  gridSizes: SPHERES,
  isWon: ({ cycled }) => cycled,
  restart: ({ spheres }) => freePlay(spheres),
  describe: ({ position: { spheres, turns, playing } }) => ({
    spheres,
    turns,
    phase: phaseOf(spheres, turns),
    playing,
  }),
  // The motor is left out: a box that is reopened is still until it is cranked.
  write: ({ spheres, turns, cycled }) => ({ spheres, turns, cycled }),
  read(saved) {
    const { spheres, turns, cycled } = checkRecord('position', saved);
    return {
      ...freePlay(checkInteger('spheres', spheres, SPHERES)),
      turns: checkNumber('turns', turns, TURNS),
      cycled: checkBoolean('cycled', cycled),
    };
  },
};
