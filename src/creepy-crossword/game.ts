import type { GameDetail } from '../core/engine/events.js';
import type { Game, GameState } from '../core/engine/game.js';
import type { Place } from '../core/numbers.js';
import { GRAVEYARD_NAMES } from './levels/names.js';
import { blankPosition, isComplete, isSolved, type Cursor, type Position } from './rules/position.js';
import { GRID_SIZES, type Direction } from '../puzzles/puzzle.js';
import { apply, type Effect, type Move } from './rules/moves.js';
import { gaveUp, scoreOf, type Score } from './rules/score.js';
import { readPosition, writePosition } from './rules/save.js';
import { writeSavedPuzzle } from './rules/save-puzzle.js';

interface CellState {
  /** Empty for a blank. */
  readonly text: string;
  /** Right for good: given, revealed, or part of a solved word. */
  readonly locked: boolean;
  readonly pencil?: true;
}

/** What `game-submit` adds to an event's detail. */
export interface GameSubmitDetail extends GameDetail {
  readonly score: Score | null;
  readonly rows: readonly string[];
}

export interface CreepyCrosswordState extends GameState {
  readonly title: string;
  readonly width: number;
  readonly height: number;
  /** By row and column; `null` where there is no cell. */
  readonly cells: readonly (readonly (CellState | null)[])[];
  readonly entries: readonly {
    readonly number: string;
    readonly direction: Direction;
    readonly clue: string;
    readonly cells: readonly Place[];
    readonly solved: boolean;
  }[];
  readonly cursor: Cursor;
  /** `null` for a contest's file, which has no solution. */
  readonly score: Score | null;
  readonly handedIn: boolean;
}

export interface Types {
  readonly position: Position;
  readonly move: Move;
  readonly effect: Effect;
  readonly state: CreepyCrosswordState;
}

export const creepyCrossword: Game<Types> = {
  tag: 'creepy-crossword',
  levels: { min: 1, max: 9999 },
  dailyLevel: GRAVEYARD_NAMES.length + 1,
  gridSizes: GRID_SIZES,
  apply,
  isWon: isComplete,
  restart: ({ puzzle }) => blankPosition(puzzle),
  describe({ position }) {
    const { puzzle, cursor, handedIn = false } = position;
    const { title, width, height } = puzzle;
    const cells = position.cells.map((row) =>
      row.map(
        (cell): CellState | null =>
          cell && { text: cell.text, locked: cell.locked, ...(cell.mark === 'pencil' && { pencil: true }) },
      ),
    );
    const entries = puzzle.entries.map((entry) => {
      const { number, direction, clue } = entry;
      return { number, direction, clue, cells: entry.cells, solved: isSolved(position, entry) };
    });
    return { title, width, height, cells, entries, cursor, score: scoreOf(position), handedIn };
  },
  gaveUp,
  adopt(theirs, ours) {
    const [a, b] = [theirs, ours].map(({ puzzle }) => JSON.stringify(writeSavedPuzzle(puzzle)));
    const { cells, handedIn } = theirs;
    return a === b ? { ...ours, cells, handedIn, readings: undefined, open: undefined } : theirs;
  },
  saveVersion: 1,
  write: ({ position }) => writePosition(position),
  read: (saved) => ({ position: readPosition(saved) }),
};
