import { weekday } from '../../../core/dailies/today.js';
import { upTo, wrap } from '../../../core/numbers.js';
import { seededRandom, shuffled } from '../../../core/random.js';
import { GRAVEYARD_NAMES } from '../names.js';
import { pileOf, type Pun } from './bank.js';
import { gridful, type Deal, type Order } from './deal.js';
import { punsAlone, stretchOf } from './stretches.js';

interface Weekday {
  readonly side: number;
  readonly ease: number;
  /** Its words, as shares of the easier and the harder half of a pile. */
  readonly shares: readonly [easier: number, harder: number];
}

/** From Sunday. */
const WEEK: readonly Weekday[] = [
  { side: 11, ease: 0.4, shares: [6, 6] },
  { side: 9, ease: 1, shares: [7, 1] },
  { side: 10, ease: 0.7, shares: [7, 3] },
  { side: 10, ease: 0.5, shares: [7, 4] },
  { side: 11, ease: 0.3, shares: [6, 7] },
  { side: 12, ease: 0.2, shares: [5, 9] },
  { side: 13, ease: -1, shares: [4, 12] },
];
const SATURDAY = WEEK[6]!;
/** The days after which a theme comes back. */
const THEMES = GRAVEYARD_NAMES.length;

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);
/** Day 0 is 1 January 1970. */
const weekdayOf = (day: number): Weekday => WEEK[wrap(day + weekday('1970-01-01'), WEEK.length)]!;

/** A `grid-size` is Saturday's side, and the rest of the week is to scale. */
function orderFor(day: number, gridSize: number | null): Order {
  const { side, ease, shares } = weekdayOf(day);
  const largest = gridSize ?? SATURDAY.side;
  return {
    name: `day ${day}`,
    side: Math.ceil((side * largest) / SATURDAY.side),
    words: Math.ceil((sum(shares) * gridful(largest)) / gridful(SATURDAY.side)),
    ease,
  };
}

/**
 * The puns for two visits to a theme, of which the first is on this day. Each half of the pile goes round without end,
 * and each visit moves on through it by its share. Six visits never go more than once round; and as visits are paired,
 * the five that can fall within 65 days have their puns from six.
 */
function punsForTwo(theme: number, day: number): Pun[] {
  const pile = shuffled(seededRandom('daily'), pileOf(theme)).sort((a, b) => a.grade - b.grade);
  const easier = pile.splice(0, pile.length / 2);
  const visit = Math.floor(day / THEMES);
  return [easier, pile].flatMap((half, index) => {
    // Seven visits fall on each weekday once.
    const shares = upTo(WEEK.length).map((each) => weekdayOf(day + (each - visit) * THEMES).shares[index]!);
    const mostInSix = sum(shares) - Math.min(...shares);
    const placeOf = (visit: number): number => {
      const before =
        Math.floor(visit / WEEK.length) * sum(shares) + sum(shares.slice(0, wrap(visit, WEEK.length)));
      return Math.floor((before * half.length) / mostInSix);
    };
    return stretchOf(half, placeOf(visit), placeOf(visit + 2));
  });
}

/** How a day's one puzzle is dealt. Up to Saturday's usual side, no pun comes twice within 65 days. */
export function dealForDay(day: number, theme: number, gridSize: number | null): Deal {
  const visit = Math.floor(day / THEMES);
  if (gridSize !== null && gridSize > SATURDAY.side)
    return { puns: punsAlone(theme, visit, gridful(gridSize), 'daily'), orders: [orderFor(day, gridSize)] };

  const first = day - wrap(visit, 2) * THEMES;
  // The gentler day chooses first, and so has the easy clues.
  const days = [first, first + THEMES].sort((a, b) => weekdayOf(b).ease - weekdayOf(a).ease);
  return {
    puns: punsForTwo(theme, first),
    orders: days.slice(0, days.indexOf(day) + 1).map((each) => orderFor(each, gridSize)),
  };
}
