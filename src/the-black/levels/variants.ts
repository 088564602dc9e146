/** The levels and dailies of every variant but the classic. */
import { hardness } from '../../core/dailies/today.js';
import type { Levels, Recipe } from '../../core/engine/levels.js';
import { pick, seededRandom, shuffled } from '../../core/random.js';
import { theBlack, type Types } from '../game.js';
import { afterPresses, blackBoard, readBoard, square } from '../rules/board.js';
import { gridOf, type Tile, type Variant } from '../rules/grid.js';
import { startFrom, type Position } from '../rules/rules.js';
import { solve } from '../rules/solver.js';
import { engrave, engraved } from './engraving.js';
import { onlyLevel } from './levels.js';
import { OUTLINES, type Outline } from './outlines.js';

export type NewVariant = Exclude<Variant, 'classic'>;

/** The boards of each variant's first levels, from small to large. Those of `wrap` have edges that meet. */
const LADDERS: Readonly<Record<NewVariant, readonly Outline[]>> = {
  // prettier-ignore
  diagonal: [
    'four', 'banner', 'gem', 'door', 'pebble', 'five', 'diamond', 'heart', 'arch', 'pine',
    'stairs', 'table', 'hourglass', 'pinwheel', 'cross', 'ring', 'moth', 'page', 'coin', 'clover',
  ],
  // prettier-ignore
  wrap: [
    'four', 'banner', 'door', 'plus', 'pebble', 'tablet', 'five', 'crown', 'hourglass', 'table',
    'frame', 'cross', 'ring', 'window', 'moth', 'page', 'coin', 'keyhole', 'wall', 'lattice',
  ],
  // prettier-ignore
  shapes: [
    'card', 'four', 'gem', 'banner', 'door', 'plus', 'pebble', 'arch', 'diamond', 'heart',
    'stairs', 'crown', 'hourglass', 'pinwheel', 'frame', 'ring', 'cross', 'moth', 'page', 'coin',
  ],
  // prettier-ignore
  shades: [
    'card', 'gem', 'banner', 'four', 'plus', 'door', 'pebble', 'arch', 'pine', 'diamond',
    'heart', 'stairs', 'crown', 'pinwheel', 'hourglass', 'table', 'frame', 'ring', 'moth', 'coin',
  ],
};
/** The boards of all later levels, in turn. */
const ENDLESS: readonly Outline[] = ['keyhole', 'wall', 'shield', 'lattice', 'page', 'clover'];
/** The rung of the ladder from which each day's board comes, or from one of the next two; by `hardness`. */
const RUNGS_A_DAY = 3;

const TOP_PAR = 15;
/** Few boards have a longer shortest solution than this share of their tiles. */
const PAR_SHARE = 0.44;
/** Up to this par, an engraving points only up, down, left and right. */
const UPRIGHT_PAR = 4;
const TRIES = 24;

export function parAt(level: number): number {
  return Math.min(level <= 20 ? 2 + Math.floor(level / 2) : 12 + Math.floor((level - 20) / 5), TOP_PAR);
}

/** Any part of a shortest solution is a shortest solution too, so a board of this par is cut from a harder one. */
export function generate(variant: NewVariant, level: number, { seed, gridSize, single }: Recipe): Position {
  const random = seededRandom(`${variant}/${level}/${gridSize}/${seed}`);
  const hard = single && level === theBlack.dailyLevel && hardness(seed);
  const grade = hard ? Math.floor(RUNGS_A_DAY * (hard + random())) - 1 : level;
  const outline = LADDERS[variant][grade - 1] ?? ENDLESS[grade % ENDLESS.length]!;
  const rows = gridSize ? square(gridSize) : OUTLINES[outline];
  const planned = hard ? Math.round(1.6 * hard + 1.4) : parAt(level);
  const grid = gridOf(
    variant,
    rows,
    variant === 'shapes' ? engrave(random, rows, planned > UPRIGHT_PAR) : undefined,
  );
  const par = Math.min(planned, Math.floor(PAR_SHARE * grid.tiles.length));

  const black = blackBoard(grid);
  let longest: Tile[] = [pick(random, grid.tiles)];
  for (let tries = 0; tries < TRIES && longest.length < par; tries++) {
    const presses = grid.tiles.flatMap((tile) => Array<Tile>(Math.floor(random() * grid.sides)).fill(tile));
    const solution = solve(afterPresses(black, presses))!;
    if (solution.length > longest.length) longest = solution;
  }
  return startFrom(afterPresses(black, shuffled(random, longest).slice(0, par), true));
}

export function variantLevels(variant: NewVariant, recipe: Recipe, ownBoard: string | null): Levels<Types> {
  if (ownBoard === null) return { deal: (level) => generate(variant, level, recipe) };
  const board = readBoard(ownBoard, variant);
  return onlyLevel(variant === 'shapes' ? engraved(board) : board);
}
