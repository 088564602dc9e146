import type { Game, GameState } from '../core/engine/game.js';
import { isBlack, rowsOf, SIZES } from './rules/board.js';
import { apply, rating, type Effect, type Move, type Position } from './rules/rules.js';
import { read, write } from './rules/save.js';

export interface TheBlackState extends GameState {
  /** Tiles a side. */
  readonly size: number;
  /** One string a row, in which `1` is white. */
  readonly rows: readonly string[];
  readonly moves: number;
  /** The fewest presses that win this level. */
  readonly par: number;
}

export interface Types {
  readonly position: Position;
  readonly move: Move;
  readonly effect: Effect;
  readonly state: TheBlackState;
}

declare module '../core/engine/events.js' {
  interface GameWinDetail {
    /** The fewest presses possible; `<the-black>` only. */
    readonly par?: number;
  }
}

export const theBlack: Game<Types> = {
  tag: 'the-black',
  levels: { min: 1, max: 9999 },
  dailyLevel: 8,
  gridSizes: SIZES,
  apply,
  isWon: ({ board }) => isBlack(board),
  restart: (position) => ({ ...position, board: position.start, hinted: null }),
  describe: ({ position: { board, par }, moves }) => ({ size: board.size, rows: rowsOf(board), moves, par }),
  describeWin: ({ par }) => ({ par }),
  rate: ({ position, moves, hints }) => rating(position.par, moves, hints),
  saveVersion: 1,
  write,
  read,
};
