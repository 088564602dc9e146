import type { Recipe } from '../../../core/engine/levels.js';
import { upTo } from '../../../core/numbers.js';
import { GRAVEYARD_NAMES } from '../names.js';
import { isFixed } from '../themes.js';
import { pileOf } from './bank.js';
import { gridful, type Deal, type Order } from './deal.js';
import { punsAlone } from './stretches.js';

const FIRST_SIDE = 9;
/** The levels at which the grid gains a cell a side. It stops at a newspaper's 15. */
const GROWING_LEVELS = [3, 6, 9, 12, 20, 30];
/** Up to this level no pun comes twice, if the `grid-size` lets a pile fill four grids. */
const LAST_FRESH_LEVEL = 50;
const LARGEST_FRESH_SIZE = 14;
/** Easy clues are favoured less and less, and from this level not at all. */
const EVEN_LEVEL = 31;
/** The levels after which a theme comes back. */
const THEMES = GRAVEYARD_NAMES.length;

function orderFor(level: number, { seed, gridSize }: Recipe): Order {
  const side = gridSize ?? FIRST_SIDE + GROWING_LEVELS.filter((from) => level >= from).length;
  const ease = Math.max(EVEN_LEVEL - level, 0) / (EVEN_LEVEL - 1);
  return { name: `${level} ${seed}`, side, words: gridful(side), ease };
}

/** How a level is dealt: at first from what its theme's earlier levels have left of the pile, and later alone. */
export function dealForLevel(level: number, theme: number, recipe: Recipe): Deal {
  const { seed, gridSize } = recipe;
  const visit = Math.floor((level - 1) / THEMES);
  if (level > LAST_FRESH_LEVEL || (gridSize !== null && gridSize > LARGEST_FRESH_SIZE)) {
    const order = orderFor(level, recipe);
    return { puns: punsAlone(theme, visit, order.words, seed), orders: [order] };
  }

  const levels = upTo(visit + 1).map((each) => level + (each - visit) * THEMES);
  const met = isFixed(levels[0]!, recipe);
  return {
    puns: pileOf(theme).filter(({ fixed }) => !(met && fixed)),
    orders: levels.slice(met ? 1 : 0).map((each) => orderFor(each, recipe)),
  };
}
