import { PuzzleError } from '../../core/errors.js';
import { NO_HISTORY, record, stepBack, stepForward, type History } from '../../core/engine/history.js';
import { afterPresses, isBlack, type Board, type Tile } from './board.js';
import { solve } from './solver.js';

export interface Position {
  readonly start: Board;
  /** The fewest presses that win from the start. */
  readonly par: number;
  readonly history: History<Tile>;
  readonly board: Board;
  /** The tile that a hint marks, until the next move. */
  readonly hinted: Tile | null;
}

/** Throws a `PuzzleError` for a board that is no puzzle. */
export function startFrom(start: Board): Position {
  const solution = solve(start);
  if (!solution)
    throw new PuzzleError('unsolvable', 'The board has no solution: no presses make it all black.');
  if (isBlack(start)) throw new PuzzleError('already-solved', 'The board is already all black.');
  return { start, par: solution.length, history: NO_HISTORY, board: start, hinted: null };
}

export function withHistory(position: Position, history: History<Tile>): Position {
  return { ...position, history, board: afterPresses(position.start, history.done), hinted: null };
}

export function press(position: Position, tile: Tile): Position {
  return withHistory(position, record(position.history, tile));
}

export function undo(position: Position): Position {
  return withHistory(position, stepBack(position.history));
}

export function redo(position: Position): Position {
  return withHistory(position, stepForward(position.history));
}

/** Marks one tile of a shortest solution from the board as it stands. */
export function hint(position: Position): Position {
  return { ...position, hinted: solve(position.board)?.[0] ?? null };
}

/** Three marks at par without hints, two within twice par, and otherwise one. */
export function rating(par: number, moves: number, hints: number): number {
  return moves <= par && hints === 0 ? 3 : moves <= 2 * par ? 2 : 1;
}
