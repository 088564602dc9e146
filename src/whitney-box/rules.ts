import { chordsBetween, EPSILON, type Chord } from './mechanism.js';

/** Here the spheres make one spiral. */
export const START_TURNS = 0.9;
/** A crossing rings again only once the crank has been this far from it, in turns, so a trembling finger is silent. */
const REARM_TURNS = 3 / 360;

export interface Position {
  readonly spheres: number;
  /** The crank's position; clockwise is positive. */
  readonly turns: number;
  /** The crossings that have rung and that the crank has not yet left. */
  readonly spent: readonly number[];
  /** The crank has been a whole cycle from zero. */
  readonly cycled: boolean;
  /** The motor is on. */
  readonly playing: boolean;
}

export interface Turned {
  readonly position: Position;
  readonly chords: readonly Chord[];
  /** How many times the handle passed the top. */
  readonly wholeTurns: number;
}

export function freePlay(spheres: number): Position {
  return { spheres, turns: START_TURNS, spent: [], cycled: false, playing: false };
}

export function turn(position: Position, by: number): Turned {
  const { spheres, spent } = position;
  const turns = position.turns + by;
  const chords = chordsBetween(spheres, position.turns, turns).filter(
    (chord) => !spent.includes(chord.turns),
  );
  return {
    position: {
      ...position,
      turns,
      spent: [...spent, ...chords.map((chord) => chord.turns)].filter(
        (at) => Math.abs(at - turns) < REARM_TURNS,
      ),
      cycled: position.cycled || Math.abs(turns) + EPSILON >= spheres,
    },
    chords,
    // The outermost sphere follows the handle exactly.
    wholeTurns: chords.filter((chord) => chord.spheres.includes(spheres)).length,
  };
}
