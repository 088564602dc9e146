import type { Report } from '../element/events.js';
import type { Game } from './game.js';
import { upTo } from '../numbers.js';

/** One attempt at one level. */
export interface Round<Position> {
  readonly level: number;
  readonly position: Position;
  readonly moves: number;
  readonly hints: number;
  readonly assisted: boolean;
  readonly milliseconds: number;
  /** This round has had its `game-win`, so undoing and winning again brings no second one. */
  readonly rewarded: boolean;
}

/** What one action did. */
export interface Step<Position> {
  readonly position: Position;
  /** New moves, each of which is a `game-move`. */
  readonly moves?: number;
  /** A change to the count that is no new move: -1 for undo and 1 for redo. */
  readonly recount?: number;
  readonly hints?: number;
  /** Help that is not counted as a hint. */
  readonly assisted?: boolean;
  /** The game's own events, which go first. */
  readonly reports?: readonly Report[];
  /** One of a stream, such as a frame of a drag. It is saved with the next step that is not. */
  readonly fleeting?: boolean;
}

export function newRound<Position>(level: number, position: Position): Round<Position> {
  return { level, position, moves: 0, hints: 0, assisted: false, milliseconds: 0, rewarded: false };
}

/** The round after a step that came `elapsed` milliseconds of play after the last, and the events it causes. */
export function advance<Position>(
  game: Pick<Game<Position>, 'isWon' | 'describeWin'>,
  before: Round<Position>,
  { position, moves = 0, recount = 0, hints = 0, assisted = false, reports = [] }: Step<Position>,
  elapsed: number,
): { round: Round<Position>; reports: Report[] } {
  const round: Round<Position> = {
    level: before.level,
    position,
    // An edited save may count fewer moves than it can undo.
    moves: Math.max(0, before.moves + moves + recount),
    hints: before.hints + hints,
    assisted: before.assisted || assisted || hints > 0,
    milliseconds: before.milliseconds + (game.isWon(before.position) ? 0 : Math.round(elapsed)),
    rewarded: before.rewarded || game.isWon(position),
  };
  const caused = upTo(moves).map((index): Report => ['game-move', { moves: before.moves + index + 1 }]);
  if (round.rewarded && !before.rewarded) {
    const tally = { moves: round.moves, hints: round.hints, assisted: round.assisted };
    caused.push([
      'game-win',
      { ...tally, seconds: round.milliseconds / 1000, ...game.describeWin?.(position) },
    ]);
  }
  return { round, reports: [...reports, ...caused] };
}
