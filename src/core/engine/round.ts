import type { Game, GameTypes, Outcome, Play } from './game.js';
import { NO_HISTORY, remember, type Step } from './history.js';

/** The figures of one attempt at one level. */
export interface Tally {
  readonly level: number;
  readonly moves: number;
  readonly hints: number;
  readonly assisted: boolean;
  readonly milliseconds: number;
  /** It has had its `game-win`, so undoing and winning again brings no second one. */
  readonly rewarded: boolean;
  /** The player has done some work. */
  readonly begun: boolean;
}

/** One attempt at one level. */
export interface Round<T extends GameTypes> extends Tally, Required<Play<T>> {}

export function newRound<T extends GameTypes>(level: number, position: T['position']): Round<T> {
  const untouched = { moves: 0, hints: 0, assisted: false, milliseconds: 0, rewarded: false, begun: false };
  return { level, position, history: NO_HISTORY, ...untouched };
}

/** The round after a move. While it stays won, its figures stay those of the win. */
export function advance<T extends GameTypes>(
  game: Game<T>,
  before: Round<T>,
  { position, moves = 0, hints = 0, assisted, undo, noWork }: Outcome<T>,
  step?: Step,
): Round<T> {
  const won = game.isWon(position);
  const history = undo === undefined ? before.history : remember(before.history, undo, step);
  const round = { ...before, position, history, begun: before.begun || !noWork };
  if (won && game.isWon(before.position)) return round;
  return {
    ...round,
    // An edited save may count fewer moves than it can undo.
    moves: Math.max(0, before.moves + (step === 'undo' ? -moves : moves)),
    hints: before.hints + hints,
    assisted: before.assisted || assisted || hints > 0,
    rewarded: before.rewarded || won,
  };
}

/** Of two attempts at a level, the one that would be the greater loss; the first if they are alike. */
export function further<Each extends Tally>(a: Each, b: Each): Each {
  return (+b.rewarded - +a.rewarded || b.moves + b.hints - a.moves - a.hints) > 0 ? b : a;
}
