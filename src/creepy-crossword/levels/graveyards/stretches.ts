import { clamp, upTo, wrap } from '../../../core/numbers.js';
import { seededRandom, shuffled } from '../../../core/random.js';
import { pileOf, SMALLEST_PILE, type Pun } from './bank.js';

/** A grid chooses from at least this many puns for each that it takes. */
const CHOICE = 1.3;
/** In a shorter stretch, few puns would fit a small grid. */
const MOST_STRETCHES = 3;

/** From one place up to another, in a pile that goes round without end. */
export function stretchOf(pile: readonly Pun[], from: number, to: number): Pun[] {
  return upTo(to - from).map((index) => pile[wrap(from + index, pile.length)]!);
}

/**
 * The puns for a grid that is dealt alone, at this visit to its theme. The pile is cut into as many stretches as will
 * each fill the grid, and the visits take them in turn. If the whole pile is too little, other themes join it.
 */
export function punsAlone(theme: number, visit: number, words: number, seed: string): Pun[] {
  const piles = (words * CHOICE) / SMALLEST_PILE;
  // Every fifth theme, so that the levels or days before and after have none of them.
  const puns = upTo(Math.ceil(piles)).flatMap((index) => pileOf(theme + 5 * index));
  const length = Math.floor(puns.length / clamp(Math.floor(1 / piles), 1, MOST_STRETCHES));
  return stretchOf(shuffled(seededRandom(seed), puns), visit * length, (visit + 1) * length);
}
