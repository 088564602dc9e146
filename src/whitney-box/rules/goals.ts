import { upTo } from '../../core/numbers.js';
import { EPSILON } from './mechanism.js';

export const PUZZLE_SPHERES = 48;
/** The crank counts as on a figure within this many turns of it, or closer where the figure has many arms. */
const WIDEST_REACH = 1 / 8;
/** Nearness is logarithmic beyond this many turns, so that a step shows both far off and close in. */
const NEAR_TURNS = 0.5;

/** The phase p/q in lowest terms, at which the spheres form q arms and every qth one is on the line. */
export interface Fraction {
  readonly p: number;
  readonly q: number;
}

/** A figure to be found. */
export type Goal =
  | { readonly kind: 'arms'; readonly arms: number }
  | { readonly kind: 'chord'; readonly ring: readonly number[]; readonly without: readonly number[] }
  | { readonly kind: 'count'; readonly count: number }
  | ({ readonly kind: 'picture' } & Fraction);

/** How the crank stands to the nearest answer. */
export interface Bearing {
  /** Where the answer is, in turns of the crank. */
  readonly answer: number;
  /** How far clockwise the answer lies. */
  readonly away: number;
  /** Close enough to be held. */
  readonly there: boolean;
  /** From 0, half a cycle away, to 1 when there. */
  readonly nearness: number;
}

export function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}

/** Every phase at which a sphere is on the line. */
export const FRACTIONS: readonly Fraction[] = upTo(PUZZLE_SPHERES + 1).flatMap((q) =>
  upTo(q).flatMap((p) => (gcd(p, q) === 1 ? [{ p, q }] : [])),
);

function satisfies(goal: Goal, { p, q }: Fraction): boolean {
  const rings = (sphere: number): boolean => sphere % q === 0;
  switch (goal.kind) {
    case 'arms':
      return q === goal.arms;
    case 'chord':
      return goal.ring.every(rings) && !goal.without.some(rings);
    case 'count':
      return Math.floor(PUZZLE_SPHERES / q) === goal.count;
    case 'picture':
      return p === goal.p && q === goal.q;
  }
}

/** A goal's answers are wanted many times a frame. */
const answers = new WeakMap<Goal, readonly Fraction[]>();

/** Every phase that satisfies a goal's wording. */
export function answersTo(goal: Goal): readonly Fraction[] {
  const known = answers.get(goal) ?? FRACTIONS.filter((fraction) => satisfies(goal, fraction));
  answers.set(goal, known);
  return known;
}

export function bearingTo(goal: Goal, turns: number): Bearing {
  const { answer, q } = answersTo(goal)
    .map(({ p, q }) => {
      const cycles = Math.round(turns / PUZZLE_SPHERES - p / q);
      return { answer: ((cycles * q + p) * PUZZLE_SPHERES) / q, q };
    })
    .reduce((best, each) => (Math.abs(each.answer - turns) < Math.abs(best.answer - turns) ? each : best));
  const away = answer - turns;
  const there = Math.abs(away) <= Math.min(WIDEST_REACH, 1 / (2 * q)) + EPSILON;
  const remoteness = Math.log1p(Math.abs(away) / NEAR_TURNS) / Math.log1p(PUZZLE_SPHERES / 2 / NEAR_TURNS);
  return { answer, away, there, nearness: there ? 1 : Math.max(0, 1 - remoteness) };
}
