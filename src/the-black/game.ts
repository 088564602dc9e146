import { checkInteger, checkList, checkRecord, checkText } from '../core/checks.js';
import type { Game, GameState } from '../core/engine/game.js';
import { indexRange } from '../core/numbers.js';
import { NO_HISTORY } from '../core/engine/history.js';
import { isBlack, readBoard, rowsOf, SIZES } from './rules/board.js';
import { rating, startFrom, withHistory, type Position } from './rules/rules.js';

export interface TheBlackState extends GameState {
  /** Tiles a side. */
  readonly size: number;
  /** One string a row, in which `1` is white. */
  readonly rows: readonly string[];
  readonly moves: number;
  /** The fewest presses that win this level. */
  readonly par: number;
}

export const theBlack: Game<Position, TheBlackState> = {
  tag: 'the-black',
  levels: { min: 1, max: 9999 },
  dailyLevel: 8,
  gridSizes: SIZES,
  isWon: ({ board }) => isBlack(board),
  restart: (position) => withHistory(position, NO_HISTORY),
  describe: ({ position: { board, par }, moves }) => ({ size: board.size, rows: rowsOf(board), moves, par }),
  describeWin: ({ par }) => ({ par }),
  rate: ({ position, moves, hints }) => rating(position.par, moves, hints),
  write: ({ start, history }) => ({ start: rowsOf(start).join('/'), ...history }),
  read(saved) {
    const { start, done, undone } = checkRecord('position', saved);
    const position = startFrom(readBoard(checkText('start', start)));
    const tiles = (name: string, list: unknown): number[] =>
      checkList(name, list).map((tile) =>
        checkInteger(`a tile in ${name}`, tile, indexRange(position.start.white.length)),
      );
    return withHistory(position, { done: tiles('done', done), undone: tiles('undone', undone) });
  },
};
