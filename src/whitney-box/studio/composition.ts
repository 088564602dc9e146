import type { Strike } from '../sounds/chimes.js';
import { freePlay, turn } from '../rules/rules.js';
import { noteOf, type Tuning } from '../rules/tuning.js';

/** A recording counts the crank's position in tenths of a degree, and time in ticks of this length. */
export const STEPS_A_TURN = 3600;
export const TICK_MS = 5;
export const LONGEST_TICKS = (5 * 60_000) / TICK_MS;
/** Ten turns a second throughout, which no hand keeps up. It bounds the notes that a short string can ask for. */
export const MOST_STEPS = 3000 * STEPS_A_TURN;

/** Where the crank was at one time. It moves evenly from each mark to the next. */
export type Mark = readonly [tick: number, step: number];

/** A performance: the crank's position over time. The first mark is at tick 0. */
export interface Composition {
  readonly spheres: number;
  readonly tuning: Tuning;
  readonly path: readonly Mark[];
}

export function lengthMs({ path }: Composition): number {
  return path.at(-1)![0] * TICK_MS;
}

/** Everything that a composition rings, in order. */
export function scoreOf(composition: Composition): Strike[] {
  const { spheres, tuning, path } = composition;
  let position = { ...freePlay(spheres), turns: path[0]![1] / STEPS_A_TURN };
  return path.slice(1).flatMap(([tick, step], index) => {
    const [fromTick, from] = [path[index]![0], position.turns];
    const by = step / STEPS_A_TURN - from;
    const turned = turn(position, by);
    position = turned.position;
    return turned.chords.map((chord) => ({
      atMs: (fromTick + (tick - fromTick) * Math.min(1, (chord.turns - from) / by)) * TICK_MS,
      notes: chord.spheres.map((sphere) => noteOf(sphere, spheres, tuning)),
    }));
  });
}
