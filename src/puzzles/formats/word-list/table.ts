/** What a word list's rows come to: its headings, and its answers with their clues. */
import { PuzzleError } from '../../../core/errors.js';
import { quote } from '../../../core/json.js';
import type { Row } from './rows.js';

/** An answer and its clue as they were written. The clue may be empty. */
export interface Pair {
  readonly row: Row;
  readonly answer: string;
  readonly clue: string;
}

export interface Table {
  /** The title, and then any notes. */
  readonly headings: readonly string[];
  readonly author?: string;
  readonly pairs: readonly Pair[];
}

export const COMMENT = /^["“]?(#|\/\/)/;

export const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();
export const wordCount = (text: string): number => tidy(text).split(' ').length;
export const nameOf = ({ row, answer }: Pair): string => `line ${row.line} (${quote(answer || row.text)})`;

export function fault(pair: Pair, why: string): PuzzleError {
  return new PuzzleError('bad-entry', `In the list, ${nameOf(pair)} ${why}.`);
}

/** The first line is above the list's only blank one. */
export function standsApart([, second, ...others]: readonly Pair[]): boolean {
  return others.length > 0 && second!.row.afterBlank && !others.some(({ row }) => row.afterBlank);
}

/** Fields from `from` up to `to` as one text, with the separators that were written between them. */
export function joined(
  { fields, gaps }: Pick<Row, 'fields' | 'gaps'>,
  from: number,
  to = fields.length,
): string {
  while (to > from && !fields[to - 1]?.trim()) to--;
  while (from < to && !fields[from]!.trim()) from++;
  return tidy(
    fields
      .slice(from, to)
      .reduce((text, field, step) => text + (step ? gaps[from + step - 1] : '') + field, ''),
  );
}

export function headingOf(row: Row): string {
  return joined(row, 0).replace(/^(#+|\/\/|title[:,;\t]) *|:$/gi, '');
}
