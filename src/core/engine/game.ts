import type { Range } from '../numbers.js';
import type { Round } from './round.js';

/** What `state` holds in every game. */
export interface GameState {
  /** The level being played. */
  readonly level: number;
  readonly won: boolean;
}

/** What a game tells the core about its rules. A position is plain data: the puzzle and how far it has got. */
export interface Game<Position, State extends GameState = GameState> {
  readonly tag: string;
  /** The lowest level is the default one. */
  readonly levels: Range;
  /** The level that `seed="daily"` plays when no `level` is given. */
  readonly dailyLevel: number;
  readonly gridSizes: Range;
  isWon(position: Position): boolean;
  /** The same puzzle from its beginning. */
  restart(position: Position): Position;
  /** The game's own share of `state`. */
  describe(round: Round<Position>): Omit<State, keyof GameState>;
  /** The game's own share of the `game-win` detail. */
  describeWin?(position: Position): object;
  /** From 1 to 3 marks for a won round, in a game that gives them. */
  rate?(round: Round<Position>): number;
  /** JSON for a save. It holds the puzzle itself, so that a better generator breaks no save. */
  write(position: Position): unknown;
  /** The reverse of `write`. Throws on anything that `write` could not have made. */
  read(saved: unknown): Position;
}

/** The settings from which puzzles are generated. */
export interface Recipe {
  /** `daily` has already become a date. No seed is the empty one. */
  readonly seed: string;
  readonly gridSize: number | null;
}

/** The puzzles on offer: built in, generated or the owner's own. */
export interface Levels<Position> {
  /** The owner's puzzle as text, which keeps its progress apart from any other's. */
  readonly identity?: string;
  /** Given when there are fewer levels than the game allows. */
  readonly last?: number;
  deal(level: number): Position;
  /** Brings a position from storage up to date with what the owner has mended since. */
  refresh?(level: number, saved: Position): Position;
  /** The player is starting over: drops whatever is carried from level to level. */
  forget?(): void;
}
