import type { Game, GameState } from '../core/engine/game.js';
import { BelongingsStore } from '../core/storage/belongings.js';
import { merge, NO_BELONGINGS, read, type Belongings } from './rules/belongings.js';
import { apply, type Effect, type Move } from './rules/moves.js';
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

export interface Types {
  readonly position: Position;
  readonly move: Move;
  readonly effect: Effect;
  readonly state: WhitneyBoxState;
  readonly belongings: Belongings;
}

export const whitneyBox: Game<Types> = {
  tag: 'whitney-box',
  levels: { min: 0, max: 9999 },
  dailyLevel: 17,
  gridSizes: SPHERES,
  apply,
  isWon,
  restart: ({ spheres, puzzle, own }) => (puzzle ? startOf(puzzle) : freePlay(own?.spheres ?? spheres)),
  describe: ({ position: { spheres, turns, playing } }) => ({
    spheres,
    turns,
    phase: phaseOf(spheres, turns),
    playing,
  }),
  saveVersion: 1,
  write: ({ position }) => writePosition(position),
  read: (saved) => ({ position: readPosition(saved) }),
  belongings: { Store: BelongingsStore, none: NO_BELONGINGS, read, merge },
};
