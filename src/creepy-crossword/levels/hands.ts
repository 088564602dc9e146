/** Which words of a long list belong to which date. */
import { weekday } from '../../core/dailies/today.js';
import { clamp, upTo, wrap } from '../../core/numbers.js';
import { seededRandom } from '../../core/random.js';

/** From Monday. The sum is a prime, so that only a list of just that length has the same hands every week. */
const SIZES = [6, 7, 9, 10, 12, 14, 9];
const [FEWEST, MOST] = [Math.min(...SIZES), Math.max(...SIZES)];
/** In a small grid Monday stays this many words below Saturday, down to as many. */
const LEAST_RISE = 3;
/** Letters for each cell, counting a crossing twice, in the heaviest hand. More makes grids slow and broken. */
const DENSITY = 0.52;
/** A Monday. Each round of the list since then moves the day's place by one for every word added, so it is recent. */
const EPOCH = Date.UTC(2027, 0, 4);
const WEEK_MS = 7 * 86_400_000;

export interface Card {
  readonly letters: readonly string[];
}

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

/** A word's rank depends on nothing but itself, so neither the order of the lines nor an edit moves the others. */
function deckOf<Each extends Card>(cards: readonly Each[]): Each[] {
  return cards
    .map((card) => {
      const spelling = card.letters.join(' ');
      return { card, spelling, rank: seededRandom(spelling)() };
    })
    .sort((a, b) => a.rank - b.rank || (a.spelling < b.spelling ? -1 : 1))
    .map(({ card }) => card);
}

/** The most words that go into a square, wherever in the deck they begin. */
function roomIn(side: number, deck: readonly Card[]): number {
  let weights = deck.map(() => 0);
  for (let count = 0; count < MOST; count++) {
    weights = weights.map((weight, first) => weight + deck[(first + count) % deck.length]!.letters.length);
    // Words of any length go in on every second row.
    if (count >= side >> 1 && weights.some((weight) => weight > DENSITY * side * side)) return count;
  }
  return MOST;
}

/**
 * The next few words of one endless round of the list, so that from any date none comes again before all have come.
 * There must be more of them than a Saturday takes.
 */
export function handOn<Each extends Card>(date: string, cards: readonly Each[], side: number): Each[] {
  const deck = deckOf(cards);
  const most = roomIn(side, deck);
  const fewest = clamp(most - LEAST_RISE, LEAST_RISE, FEWEST);
  const sizes = SIZES.map(
    (size) => fewest + Math.round(((size - FEWEST) * (most - fewest)) / (MOST - FEWEST)),
  );
  const day = wrap(weekday(date) - 1, 7);
  const first = Math.floor((Date.parse(date) - EPOCH) / WEEK_MS) * sum(sizes) + sum(sizes.slice(0, day));
  return upTo(sizes[day]!).map((step) => deck[wrap(first + step, deck.length)]!);
}
