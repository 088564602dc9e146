import { chordsBetween, EPSILON, type Chord } from './mechanism.js';
import { bearingTo, PUZZLE_SPHERES, type Bearing, type Goal } from './goals.js';
import type { Puzzle } from '../levels/puzzles.js';

/** Here the spheres make one spiral. */
export const START_TURNS = 0.9;
export const SPHERES = { min: 12, max: 96 };
/** Over sixty years of the motor. */
export const TURNS = { min: -1e9, max: 1e9 };
/** A crossing rings again only once the crank has been this far from it, in turns, so a trembling finger is silent. */
const REARM_TURNS = 3 / 360 - EPSILON;

export interface Position {
  readonly spheres: number;
  /** The crank's position; clockwise is positive. */
  readonly turns: number;
  /** The crossings that have rung and that the crank has not yet left. */
  readonly spent: readonly number[];
  /** In free play, the crank has been a whole cycle from zero. */
  readonly cycled: boolean;
  /** The motor is on. */
  readonly playing: boolean;
  /** `null` in free play. */
  readonly puzzle: Puzzle | null;
  /** How many of the puzzle's figures have been found. */
  readonly found: number;
  /** The player has asked the way to the figure now sought. */
  readonly hinted: boolean;
  /** Where the player left the crank, while a replay has it or has left it elsewhere. */
  readonly own: { readonly spheres: number; readonly turns: number } | null;
}

export interface Turned {
  readonly position: Position;
  readonly chords: readonly Chord[];
  /** How many times the handle passed the top. */
  readonly wholeTurns: number;
}

export function freePlay(spheres: number): Position {
  const untouched = { spent: [], cycled: false, playing: false, found: 0, hinted: false };
  return { ...untouched, spheres, turns: START_TURNS, puzzle: null, own: null };
}

export function startOf(puzzle: Puzzle): Position {
  return { ...freePlay(PUZZLE_SPHERES), turns: puzzle.start, puzzle };
}

export function isWon({ puzzle, found, cycled }: Position): boolean {
  return puzzle ? found === puzzle.goals.length : cycled;
}

/** The figure now sought or, once all are found, the last. */
export function goalOf({ puzzle, found }: Position): Goal | null {
  return puzzle && (puzzle.goals[found] ?? puzzle.goals.at(-1)!);
}

/** How the crank stands to the figure now sought; `null` when none is. */
export function bearingOf({ puzzle, found, turns }: Position): Bearing | null {
  const goal = puzzle?.goals[found];
  return goal ? bearingTo(goal, turns) : null;
}

export function turn(position: Position, by: number): Turned {
  const { spheres, spent } = position;
  const turns = position.turns + by;
  const chords = chordsBetween(spheres, position.turns, turns).filter(
    (chord) => !spent.includes(chord.turns),
  );
  // The innermost sphere rings only at whole cycles. A replay may have left the crank past the first.
  const met = chords.some((chord) => chord.spheres[0] === 1 && chord.turns !== 0);
  return {
    position: {
      ...position,
      turns,
      spent: [...spent, ...chords.map((chord) => chord.turns)].filter(
        (at) => Math.abs(at - turns) < REARM_TURNS,
      ),
      cycled: !position.puzzle && (position.cycled || met),
    },
    chords,
    // The outermost sphere follows the handle exactly.
    wholeTurns: chords.filter((chord) => chord.spheres.includes(spheres)).length,
  };
}

/** The figure has been held: the crank goes to its exact point, and its chord rings even if it has just rung. */
export function settle(position: Position, answer: number): Turned {
  const { chords, wholeTurns } = turn(position, answer - position.turns);
  return {
    position: { ...position, turns: answer, spent: [answer], found: position.found + 1, hinted: false },
    chords: [
      ...chords.filter((chord) => chord.turns !== answer),
      ...chordsBetween(position.spheres, answer - REARM_TURNS, answer),
    ],
    wholeTurns,
  };
}
