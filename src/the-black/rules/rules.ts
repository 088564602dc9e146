import { PuzzleError } from '../../core/errors.js';
import type { Outcome } from '../../core/engine/game.js';
import type { Types } from '../game.js';
import { afterPresses, isBlack, type Board } from './board.js';
import type { Tile } from './grid.js';
import { solve } from './solver.js';

export interface Position {
  readonly start: Board;
  /** The fewest presses that win from the start. */
  readonly par: number;
  readonly board: Board;
  /** The tile that a hint marks, until the next move. */
  readonly hinted: Tile | null;
}

export type Move =
  /** `unpress` takes a press back, which it may do on a won board too. */
  { readonly type: 'press' | 'unpress'; readonly tile: Tile } | { readonly type: 'hint' };

export interface Effect {
  readonly type: 'flipped' | 'hinted';
  readonly tile: Tile;
}

/** Throws a `PuzzleError` for a board that is no puzzle. */
export function startFrom(start: Board): Position {
  const solution = solve(start);
  if (!solution)
    throw new PuzzleError('unsolvable', 'The board has no solution: no presses make it all black.');
  if (isBlack(start)) throw new PuzzleError('already-solved', 'The board is already all black.');
  return { start, par: solution.length, board: start, hinted: null };
}

export function apply(position: Position, move: Move): Outcome<Types> {
  const { board, hinted } = position;
  if (move.type !== 'unpress' && isBlack(board)) return { position };
  if (move.type === 'hint') {
    // One tile of a shortest solution from the board as it stands. It is paid for once.
    const tile = hinted ?? solve(board)![0]!;
    const effects: Effect[] = [{ type: 'hinted', tile }];
    return hinted === null
      ? { position: { ...position, hinted: tile }, hints: 1, effects }
      : { position, effects };
  }
  const { type, tile } = move;
  if (!board.grid.shapes[tile]) return { position };
  return {
    position: { ...position, board: afterPresses(board, [tile], type === 'unpress'), hinted: null },
    moves: 1,
    undo: { type: type === 'press' ? 'unpress' : 'press', tile },
    effects: [{ type: 'flipped', tile }],
  };
}

/** Three marks at par without hints, two within twice par, and otherwise one. */
export function rating(par: number, moves: number, hints: number): number {
  return moves <= par && hints === 0 ? 3 : moves <= 2 * par ? 2 : 1;
}
