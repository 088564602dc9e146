import type { Range } from '../numbers.js';
import type { BelongingsStore } from '../storage/belongings.js';
import type { Report } from './events.js';
import type { History } from './history.js';
import type { Round } from './round.js';

/** What `state` holds in every game. */
export interface GameState {
  /** The level being played. */
  readonly level: number;
  readonly won: boolean;
}

/** A game's own types. All are plain data. */
export interface GameTypes {
  /** The puzzle, and how far it has got. */
  readonly position: unknown;
  readonly move: unknown;
  /** Something for the player to hear or see happen. */
  readonly effect: unknown;
  readonly state: GameState;
  /** What is the player's own and goes with them from level to level, as JSON. */
  readonly belongings?: unknown;
}

/** What a move did. One that gives back the position that it was given did nothing. */
export interface Outcome<T extends GameTypes> {
  readonly position: T['position'];
  readonly effects?: readonly T['effect'][];
  /** How many moves it counts as. Each is a `game-move`. */
  readonly moves?: number;
  readonly hints?: number;
  /** Help that is not counted as a hint. */
  readonly assisted?: boolean;
  /** The move that takes this one back. Its own outcome gives the move that makes it again. */
  readonly undo?: T['move'];
  /** The game's own events, which go first. */
  readonly reports?: readonly Report[];
  /** The player's work is as it was, as when only a cursor has moved. It is neither stored nor a `game-change`. */
  readonly noWork?: boolean;
}

/** A game's own share of a save. */
export interface Play<T extends GameTypes> {
  readonly position: T['position'];
  readonly history?: History<T['move']>;
}

/** A game's rules, as pure functions. */
export interface Game<T extends GameTypes> {
  readonly tag: string;
  /** The lowest level is the default one. */
  readonly levels: Range;
  /** The level that `seed="daily"` plays when no `level` is given. */
  readonly dailyLevel: number;
  readonly gridSizes: Range;
  /** Another tab may have changed the position since the move was chosen, so a move that does not fit does nothing. */
  apply(position: T['position'], move: T['move']): Outcome<T>;
  isWon(position: T['position']): boolean;
  /** The same puzzle from its beginning. */
  restart(position: T['position']): T['position'];
  /** The game's own share of `state`. */
  describe(round: Round<T>): Omit<T['state'], keyof GameState>;
  /** The game's own share of the `game-win` detail. */
  describeWin?(position: T['position']): object;
  /** From 1 to 3 marks for a won round, in a game that gives them. */
  rate?(round: Round<T>): number;
  /** The player has had the puzzle revealed, which ends a streak. Hints do not. */
  gaveUp?(position: T['position']): boolean;
  /** Another tab's position, with whatever this tab keeps for itself, such as its cursor. */
  adopt?(theirs: T['position'], ours: T['position']): T['position'];

  /** The version of what `write` gives. */
  readonly saveVersion: number;
  /** JSON for a save. It holds the puzzle itself, so that a better generator breaks no save. */
  write(play: Required<Play<T>>): object;
  /** The reverse of `write`, for this or any earlier version. Throws on anything that `write` could not have made. */
  read(saved: Record<string, unknown>, version: number): Play<T>;
  readonly belongings?: {
    /** The game hands over `BelongingsStore`, so that one with no belongings need not load it. */
    readonly Store: typeof BelongingsStore;
    readonly none: T['belongings'];
    read(saved: unknown): T['belongings'];
    /** Loses nothing of either. Where they differ in a preference, the first wins. */
    merge(first: T['belongings'], second: T['belongings']): T['belongings'];
  };
}
