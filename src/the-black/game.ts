import type { Game, GameState } from '../core/engine/game.js';
import { inRows, isBlack, rowsOf, SIZES } from './rules/board.js';
import type { Variant } from './rules/grid.js';
import { apply, rating, type Effect, type Move, type Position } from './rules/rules.js';
import { read, write } from './rules/save.js';

export interface TheBlackState extends GameState {
  /** The one being played, which the player may have chosen. */
  readonly variant: Variant;
  /** Tiles on the longer side. */
  readonly size: number;
  readonly width: number;
  readonly height: number;
  /** One string a row, in which `1` is white, `2` grey, `0` black and `.` no tile. */
  readonly rows: readonly string[];
  /** For each row and column, the other tiles that pressing it turns, each as `row * width + col`. */
  readonly neighbours: readonly (readonly (readonly number[])[])[];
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
  describe({ position: { board, par }, moves }) {
    const { variant, width, height } = board.grid;
    const neighbours = inRows(board.grid, (tile) =>
      board.grid.turns[tile]!.filter((other) => other !== tile),
    );
    return {
      variant,
      size: Math.max(width, height),
      width,
      height,
      rows: rowsOf(board),
      neighbours,
      moves,
      par,
    };
  },
  describeWin: ({ par }) => ({ par }),
  rate: ({ position, moves, hints }) => rating(position.par, moves, hints),
  saveVersion: 1,
  write,
  read,
};
