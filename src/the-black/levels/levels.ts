/** The classic levels. */
import type { Levels, Recipe } from '../../core/engine/levels.js';
import { hardness } from '../../core/dailies/today.js';
import { seededRandom, shuffled } from '../../core/random.js';
import { theBlack, type Types } from '../game.js';
import { afterPresses, blackBoard, readBoard, rowsOf, square, type Board } from '../rules/board.js';
import { gridOf } from '../rules/grid.js';
import { startFrom, type Position } from '../rules/rules.js';
import { solve } from '../rules/solver.js';

const TOP_PAR = 20;
const SATURDAY_PAR = 12;
/** Small grids have few boards, or none, with a longer shortest solution than this. */
const PAR_LIMITS: Readonly<Record<number, number>> = { 3: 7, 4: 6, 5: 12 };

function sizeAt(level: number): number {
  return level <= 5 ? 4 : level <= 10 ? 5 : 6;
}

function parAt(level: number): number {
  return level <= 5 ? level + 1 : level <= 10 ? level : Math.min(10 + Math.floor((level - 11) / 2), TOP_PAR);
}

/** Presses distinct tiles of a black board, and tries again if there turns out to be a shorter way back. */
export function generate(level: number, { seed, gridSize, single }: Recipe): Position {
  const hard = single && level === theBlack.dailyLevel && hardness(seed);
  // A daily gains a tile a side every second day, and a seventh of Saturday's par every day.
  const size = gridSize ?? (hard ? (hard + 7) >> 1 : sizeAt(level));
  const par = hard
    ? Math.round(((hard + 1) / 7) * (PAR_LIMITS[gridSize ?? 0] ?? SATURDAY_PAR))
    : Math.min(parAt(level), PAR_LIMITS[size] ?? TOP_PAR);
  const random = seededRandom(`${level}/${size}/${seed}`);
  const grid = gridOf('classic', square(size));
  for (;;) {
    const board = afterPresses(blackBoard(grid), shuffled(random, grid.tiles).slice(0, par));
    if (solve(board)?.length === par) return startFrom(board);
  }
}

export function onlyLevel(board: Board): Levels<Types> {
  const position = startFrom(board);
  return { identity: rowsOf(board).join('/'), last: 1, deal: () => position };
}

/** The owner's board is the only level; without one, levels are generated. */
export function levelsFor(recipe: Recipe, ownBoard: string | null): Levels<Types> {
  return ownBoard === null ? { deal: (level) => generate(level, recipe) } : onlyLevel(readBoard(ownBoard));
}
