import { hardness, weekday } from '../../core/dailies/today.js';
import { upTo } from '../../core/numbers.js';
import { pick, seededRandom, shuffled, type Random } from '../../core/random.js';
import { bearingTo, FRACTIONS, gcd, PUZZLE_SPHERES, type Goal } from '../rules/goals.js';

/** Figures to be found in order, from a position of the crank. */
export interface Puzzle {
  readonly start: number;
  readonly goals: readonly Goal[];
}

const arms = (arms: number): Goal => ({ kind: 'arms', arms });
const chord = (ring: number[], without: number[]): Goal => ({ kind: 'chord', ring, without });
const count = (count: number): Goal => ({ kind: 'count', count });
const picture = (p: number, q: number): Goal => ({ kind: 'picture', p, q });
const from = (start: number, ...goals: Goal[]): Puzzle => ({ start, goals });

const BUILT_IN: readonly Puzzle[] = [
  ...[46, 21, 20, 17, 14, 13].map((start, index) => from(start, arms(index + 1))),
  from(10, chord([14, 21], [1])),
  from(14, picture(2, 5)),
  from(11, chord([16, 24], [12])),
  from(15, picture(3, 7)),
  from(13, chord([18, 45], [6])),
  from(6, arms(5), arms(4), arms(3)),
  from(9, chord([20, 30], [5, 2])),
  from(24, count(4)),
  from(25, picture(5, 12)),
  from(13, picture(1, 3), picture(2, 5), picture(3, 8), picture(5, 13)),
];

/** The numbers of arms that generated figures have. */
const ARMS = [5, 6, 7, 8, 9, 10, 11, 12, 13];
/** How far a generated puzzle starts from its nearest answer, in turns. */
const START_AWAY = { min: 2, max: 6 };
/** Numbered spheres on the line are at least this many orbits apart, so that both numbers can be read. */
const NUMBERS_APART = 7;
const SPHERES = upTo(PUZZLE_SPHERES).map((index) => index + 1);

function anyPicture(random: Random, q: number): Goal {
  const phases = FRACTIONS.filter((fraction) => fraction.q === q);
  return picture(pick(random, phases).p, q);
}

/** Two spheres that meet on the line only at q arms or a divisor of q, and spheres that rule the divisors out. */
function anyChord(random: Random, q: number): Goal {
  const pairs = SPHERES.flatMap((a) =>
    SPHERES.flatMap((b) => (b >= a + NUMBERS_APART && gcd(a, b) === q ? [[a, b]] : [])),
  );
  const primes = [2, 3, 5, 7, 11, 13].filter((prime) => q % prime === 0);
  const decoys = (prime: number): number[] => SPHERES.filter((sphere) => gcd(sphere, q) === q / prime);
  return chord(
    pick(random, pairs),
    primes.map((prime) => pick(random, decoys(prime))),
  );
}

const KINDS: readonly ((random: Random, qs: number[]) => Goal[])[] = [
  (_, [q]) => [arms(q!)],
  (_, qs) => qs.slice(0, 3).map(arms),
  (random, [q]) => [anyChord(random, q!)],
  (random, qs) => qs.slice(0, 2).map((q) => anyChord(random, q)),
  // Three spheres are on the line at up to 16 arms, which is too fine to hold.
  (_, qs) => [count(Math.floor(PUZZLE_SPHERES / qs.find((q) => q < 13)!))],
  (random, [q]) => [anyPicture(random, q!)],
  (random, qs) => qs.slice(0, 3).map((q) => anyPicture(random, q)),
];

/** A daily's place in `KINDS`, from Sunday. */
const KIND_BY_WEEKDAY = [1, 0, 5, 4, 2, 3, 6];

/** The puzzle of a level from 1 on. The seed of a `single` daily is its date. */
export function puzzleAt(level: number, seed: string, single?: boolean): Puzzle {
  if (level <= BUILT_IN.length) return BUILT_IN[level - 1]!;
  // Each run of levels has every kind once, in an order of its own.
  const index = level - BUILT_IN.length - 1;
  const kinds = shuffled(seededRandom(`${seed}/kinds/${Math.floor(index / KINDS.length)}`), KINDS);
  const random = seededRandom(`${seed}/${level}`);
  const day = weekday(seed);
  // A daily's figures gain an arm each day. Sunday has three of them, so they are as coarse as Monday's.
  const goals = single
    ? KINDS[KIND_BY_WEEKDAY[day]!]!(random, shuffled(random, ARMS.slice(day && day - 1).slice(0, 4)))
    : kinds[index % KINDS.length]!(random, shuffled(random, ARMS));
  const starts = upTo(PUZZLE_SPHERES).filter((start) => {
    const away = Math.abs(bearingTo(goals[0]!, start).away);
    return away >= START_AWAY.min && away <= (single ? START_AWAY.min + hardness(seed) : START_AWAY.max);
  });
  return { start: pick(random, starts), goals };
}
