import type { Recipe } from '../../../core/engine/levels.js';
import { hardness } from '../../../core/dailies/today.js';
import { upTo, wrap } from '../../../core/numbers.js';
import { hash, seededRandom, shuffled } from '../../../core/random.js';
import type { Steps } from '../../../puzzles/layout/job.js';
import { pack } from '../../../puzzles/layout/pack.js';
import { readBank, withoutEchoes, type Pun } from './bank.js';
import type { Graveyard } from './graveyard.js';
import { GRAVEYARDS } from './index.js';

const FIRST_SIDE = 9;
/** The levels at which the grid gains a cell a side. It stops at a newspaper's 15. */
const GROWING_LEVELS = [3, 6, 9, 12, 20, 30];
/** A grid chooses from about three times the words that it has room for. */
const PUNS_PER_CELL = 0.28;
const FEWEST_PUNS = 64;
const DAILY_LEVEL = GRAVEYARDS.length + 1;
const SATURDAY = 6;
/** About what a word takes up in a full grid, with the gaps round it. */
const CELLS_PER_WORD = 9;

// The two lengths share no factor, so every pair comes up before any comes again.
const MOODS =
  'Mouldy Creaky Gloomy Misty Crooked Whispering Shivery Moonlit Grumbling Tumbledown Goosebump Batty Clammy';
const PLACES = 'Meadow Marsh Acre Abbey Thicket Gulch Lane Orchard Dell Vaults Knoll';

function titleOf(level: number, seed: string): string {
  const turn = hash(seed) + level;
  return [MOODS, PLACES]
    .map((list) => list.split(' '))
    .map((words) => words[turn % words.length])
    .join(' ');
}

/** Each level takes the next stretch of one shuffled deck, so it has no answer of the levels either side unless it needs over half the deck. */
function handFor(level: number, seed: string, side: number): Pun[] {
  const random = seededRandom(seed);
  const bank = readBank();
  // Whoever has just come through the graveyards gets the new jokes first.
  const deck = (seed === '' ? bank : [bank.flat()]).flatMap((puns) => shuffled(random, puns));
  const count = Math.min(Math.max(Math.floor(side * side * PUNS_PER_CELL), FEWEST_PUNS), deck.length);
  const first = (level - GRAVEYARDS.length - 1) * count;
  return upTo(count).map((index) => deck[wrap(first + index, deck.length)]!);
}

/** Where the owner has fixed the side, a gentler day has fewer puns to choose from: on Monday, 60% of a gridful. */
function thinned(pool: readonly Pun[], side: number, hard: number): readonly Pun[] {
  if (hard === SATURDAY) return pool;
  const fitting = pool.filter(({ letters }) => letters.length <= side);
  // The largest grids have room for the whole bank.
  const gridful = Math.min((side * side) / CELLS_PER_WORD, 0.7 * fitting.length);
  return fitting.slice(0, Math.round(gridful * (0.45 + 0.15 * hard)));
}

/** A graveyard laid out from the bank of puns. The same level and recipe give the same one everywhere. */
export function* endlessGraveyard(level: number, { seed, gridSize, single }: Recipe): Steps<Graveyard> {
  const hard = single && level === DAILY_LEVEL && hardness(seed);
  const growth = hard ? Math.ceil(hard) - 1 : GROWING_LEVELS.filter((from) => level >= from).length;
  const side = gridSize ?? FIRST_SIDE + growth;
  const random = seededRandom(`${level} ${seed}`);
  const puns = withoutEchoes(shuffled(random, handFor(level, seed, side)));
  const pool = hard && gridSize ? thinned(puns, side, hard) : puns;
  return {
    title: titleOf(level, seed),
    entries: (yield* pack(pool, side, random)).map(({ start, direction, clue, answer }) => ({
      grid_position: start,
      direction,
      clue_text: clue,
      answer_string: answer,
    })),
  };
}
