import { rings } from '../rules/pins.js';
import { freePlay, turn } from '../rules/rules.js';
import type { Voicing } from '../rules/voicing.js';
import { strikeOf, type Strike } from '../sounds/strikes.js';

/** A recording counts the crank's position in tenths of a degree, and time in ticks of this length. */
export const STEPS_A_TURN = 3600;
export const TICK_MS = 5;
export const LONGEST_TICKS = (5 * 60_000) / TICK_MS;
/** Ten turns a second throughout, which no hand keeps up. It bounds the notes that a short string can ask for. */
export const MOST_STEPS = 3000 * STEPS_A_TURN;

/** Where the crank was at one time. It moves evenly from each mark to the next. */
export type Mark = readonly [tick: number, step: number];

/** A stretch of a performance in one voicing. Its first mark is the last of the passage before. */
export interface Passage {
  readonly voicing: Voicing;
  readonly path: readonly Mark[];
}

/** A performance: the crank's position over time. The first mark is at tick 0. */
export interface Composition {
  readonly spheres: number;
  readonly passages: readonly Passage[];
}

/** One even movement of the crank. */
export interface Leg {
  readonly from: Mark;
  readonly to: Mark;
  readonly voicing: Voicing;
}

export function legsOf({ passages }: Composition): Leg[] {
  return passages.flatMap(({ voicing, path }) =>
    path.slice(1).map((to, index) => ({ from: path[index]!, to, voicing })),
  );
}

export function startTurns({ passages }: Composition): number {
  return passages[0]!.path[0]![1] / STEPS_A_TURN;
}

export function lengthMs({ passages }: Composition): number {
  return passages.at(-1)!.path.at(-1)![0] * TICK_MS;
}

/** Everything that a composition rings, in order, with the spheres that ring it. */
export function scoreOf(composition: Composition): (Strike & { readonly ringing: readonly number[] })[] {
  const { spheres } = composition;
  let position = { ...freePlay(spheres), turns: startTurns(composition) };
  return legsOf(composition).flatMap(({ from: [fromTick], to: [tick, step], voicing }) => {
    const from = position.turns;
    const by = step / STEPS_A_TURN - from;
    const turned = turn(position, by);
    position = turned.position;
    return turned.chords.flatMap((chord) => {
      const atMs = (fromTick + (tick - fromTick) * Math.min(1, (chord.turns - from) / by)) * TICK_MS;
      const ringing = chord.spheres.filter((sphere) => rings(voicing.pins, sphere));
      return ringing.length > 0 ? [{ ...strikeOf(atMs, ringing, spheres, voicing), ringing }] : [];
    });
  });
}
