/** Taking letters back. What a hint or a check has locked since is not the player's to take back, and stays. */
import type { Place } from '../../core/numbers.js';
import { entriesAt, type Entry } from '../../puzzles/puzzle.js';
import { cellAt, cursorOn, isSolved, withCells, type Cell, type Position } from './position.js';
import { entriesThrough, settle, unjudged, type Verdict } from './rules.js';

type Spot = Pick<Position, 'entry' | 'step'>;
type Change = readonly [place: Place, from: Cell, to: Cell];

/** The move that undoes another, or makes it again. */
export interface Rewind {
  readonly type: 'rewind';
  readonly changes: readonly Change[];
  /** The words that were solved by the move itself, which it may open again. */
  readonly solved: readonly Entry[];
  /** Where it leaves the cursor, and where its own reverse does. */
  readonly spots: readonly [Spot, Spot];
  readonly moves: number;
  readonly autocheck: boolean;
}

const readsAlike = (a: Cell, b: Cell): boolean =>
  a.text === b.text && (a.mark === 'pencil') === (b.mark === 'pencil');

/** The move that leads from `after` back to `before`. */
export function rewindOf(
  before: Position,
  after: Position,
  [back, forth]: Rewind['spots'],
): Omit<Rewind, 'moves' | 'autocheck'> {
  const changes = after.cells.flatMap((cells, row) =>
    cells === before.cells[row]
      ? []
      : cells.flatMap((cell, col): Change[] => {
          const was = before.cells[row]![col];
          return cell === was ? [] : [[{ row, col }, cell!, was!]];
        }),
  );
  const touched = entriesThrough(
    after.puzzle,
    changes.map(([place]) => place),
  );
  const spot = ({ entry, step }: Spot): Spot => ({ entry, step });
  return {
    type: 'rewind',
    changes,
    solved: touched.filter((entry) => isSolved(after, entry)),
    spots: [spot(back), spot(forth)],
  };
}

/** The changes that can still be made; none, if its letters must all stay and it would only unlock others. */
export function changesLeft(position: Position, { changes, solved }: Rewind): Change[] {
  const left = changes.filter(([place, from]) => {
    const cell = cellAt(position, place);
    const isHeld = (entry: Entry): boolean => isSolved(position, entry) && !solved.includes(entry);
    return (
      readsAlike(cell, from) && cell.locked === from.locked && !entriesAt(position.puzzle, place).some(isHeld)
    );
  });
  const rewrites = ([, from, to]: Change): boolean => !readsAlike(from, to);
  return changes.some(rewrites) && !left.some(rewrites) ? [] : left;
}

export function rewind(before: Position, move: Rewind): Verdict {
  const cells = new Map(changesLeft(before, move).map(([place, , to]) => [place, to]));
  // It must be another position, for the engine to drop a move that has nothing left to do.
  if (cells.size === 0) return unjudged({ ...before });
  const places = [...cells.keys()];
  const { entry, step } = move.spots[0];
  const after = { ...withCells(before, places, (place) => cells.get(place)!), ...cursorOn(entry, step) };
  return { ...settle(before, after, places, move.autocheck), wrong: [] };
}
