/** What a teacher is told of an attempt. */
import { cellAt, inkAt, isSolved, type Position } from './position.js';

/** In words. One with any revealed letter is solved, but not unaided. */
export interface Score {
  readonly solved: number;
  readonly unaided: number;
  readonly total: number;
}

/** `null` for a contest, which cannot be marked here. */
export function scoreOf(position: Position): Score | null {
  const { entries, contest } = position.puzzle;
  const solved = entries.filter((entry) => isSolved(position, entry));
  const unaided = solved.filter(({ cells }) =>
    cells.every((place) => cellAt(position, place).mark !== 'revealed'),
  );
  return contest ? null : { solved: solved.length, unaided: unaided.length, total: entries.length };
}

/** The puzzle was revealed: all at once, or most of its letters a few at a time. */
export function gaveUp({ cells, allRevealed }: Position): boolean {
  const letters = cells.flat().filter(Boolean);
  return allRevealed ?? 2 * letters.filter((cell) => cell!.mark === 'revealed').length > letters.length;
}

/** A text for each row: `#` for no cell, `.` for a blank or a pencilled one, and several letters in brackets. */
export function rowsOf(position: Position): string[] {
  return position.cells.map((cells, row) =>
    cells
      .map((cell, col) => {
        const text = cell ? inkAt(position, { row, col }) || '.' : '#';
        return [...text].length > 1 ? `[${text}]` : text;
      })
      .join(''),
  );
}
