/** The cells' marks as one short text: a mark's initial or `-` for each cell in row order, and a long run as its count. */
import { checkText } from '../../core/checks.js';
import { MAX_SIDE } from '../../puzzles/puzzle.js';
import type { Cell, Position } from './position.js';

const MARKS: Readonly<Record<string, Cell['mark']>> = { p: 'pencil', r: 'revealed', w: 'wrong' };

/** A key changes one row, and the marks are written at every key. */
const written = new WeakMap<object, string>();

function writeRow(row: Position['cells'][number]): string {
  if (!written.has(row)) written.set(row, row.map((cell) => cell && (cell.mark?.[0] ?? '-')).join(''));
  return written.get(row)!;
}

/** What a save holds of a position besides its letters and its cursor. Most have none of it. */
export function writeMarks({ cells, handedIn }: Position): { marks?: string; handedIn?: true } {
  const marks = cells
    .map(writeRow)
    .join('')
    .replace(/(.)\1{2,}/g, (run, initial: string) => initial + run.length)
    .replace(/-+\d*$/, '');
  return { ...(marks && { marks }), ...(handedIn && { handedIn }) };
}

/** The cells with their marks. One that its cell could not have is dropped. */
export function withMarks<Each extends Cell>(
  cells: readonly (readonly (Each | null)[])[],
  marks: unknown = '',
): (Each | null)[][] {
  const initials = checkText('marks', marks)
    .slice(0, MAX_SIDE ** 2)
    .replace(/(\D)(\d{1,4})/g, (_, initial: string, count) => initial.repeat(count));
  let at = 0;
  return cells.map((row) =>
    row.map((cell) => {
      const mark = cell && MARKS[initials[at++] ?? ''];
      return mark && cell.text && cell.locked === (mark === 'revealed') ? { ...cell, mark } : cell;
    }),
  );
}
