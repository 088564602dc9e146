/** The cells' marks as one short text: a mark's initial or `-` for each cell, a long run as its count, `/` between rows. */
import { checkText } from '../../core/checks.js';
import type { Cell, Position } from './position.js';

const MARKS: Readonly<Record<string, Cell['mark']>> = { p: 'pencil', r: 'revealed', w: 'wrong' };

/** A key changes one row, and the marks are written at every key. */
const written = new WeakMap<object, string>();

function writeRow(row: Position['cells'][number]): string {
  if (!written.has(row)) {
    const initials = row.map((cell) => cell && (cell.mark?.[0] ?? '-')).join('');
    written.set(
      row,
      initials.replace(/-+$/, '').replace(/(.)\1{2,}/g, (run, initial: string) => initial + run.length),
    );
  }
  return written.get(row)!;
}

/** What a save holds of a position besides its letters and its cursor. Most have none of it. */
export function writeMarks({ cells, handedIn }: Position): { marks?: string; handedIn?: true } {
  const marks = cells.map(writeRow).join('/').replace(/\/+$/, '');
  return { ...(marks && { marks }), ...(handedIn && { handedIn }) };
}

/** The cells with their marks. One that its cell could not have is dropped. */
export function withMarks<Each extends Cell>(
  cells: readonly (readonly (Each | null)[])[],
  marks: unknown = '',
): (Each | null)[][] {
  const rows = checkText('marks', marks).split('/');
  return cells.map((row, index) => {
    const initials = rows[index]?.replace(/(\D)(\d\d?)/g, (_, initial: string, count) =>
      initial.repeat(count),
    );
    let at = 0;
    return row.map((cell) => {
      const mark = cell && MARKS[initials?.[at++] ?? ''];
      return mark && cell.text && cell.locked === (mark === 'revealed') ? { ...cell, mark } : cell;
    });
  });
}
