/** A word list with a row that names its columns. */
import { quote } from '../../../core/json.js';
import { ANSWER_COLUMN, CLUE_COLUMN, EITHER_COLUMN } from './columns.js';
import { doubtColumns } from './doubts.js';
import { inOrder } from './order.js';
import { rowsOf, separatorOf, SEPARATORS, split } from './rows.js';
import { COMMENT, headingOf, joined, tidy, wordCount, type Table } from './table.js';
import { warn } from '../warn.js';

/** How far down a header is looked for, in lines that hold something. */
const HEADER_DEPTH = 8;

/** Where the answers and the clues are, if these are the names of columns. */
function columnsOf(
  names: readonly string[],
): { answerAt: number; clueAt: number; guessed?: true; halfKnown?: boolean } | undefined {
  const [answerAt, clueAt] = [ANSWER_COLUMN, CLUE_COLUMN].map((column) =>
    names.findIndex((name) => column.test(name)),
  ) as [number, number];
  if (answerAt >= 0 && clueAt >= 0) return { answerAt, clueAt };
  const filled = names.flatMap((name, at) => (name ? at : []));
  const unknown = filled.filter((at) => at !== answerAt && at !== clueAt && !EITHER_COLUMN.test(names[at]!));
  // In "Animal,Clue" the name that is known tells what the other is.
  const told =
    Math.max(answerAt, clueAt) >= 0 && unknown.every((at) => /^(?!title$)\p{L}+$/iu.test(names[at]!));
  if (filled.length !== 2 || (unknown.length > 0 && !told)) return undefined;
  if (filled[0] === clueAt || filled[1] === answerAt) filled.reverse();
  return { answerAt: filled[0]!, clueAt: filled[1]!, guessed: true, halfKnown: unknown.length > 0 };
}

/** What stands above the header is the title and notes. */
export function headedTable(lines: readonly string[]): Table | undefined {
  const top = lines.filter(Boolean).slice(0, HEADER_DEPTH);
  for (const line of top) {
    for (const separator of SEPARATORS) {
      const names = split(line.replace(/^# */, ''), separator).fields.map((name) =>
        tidy(name.replaceAll('*', '')),
      );
      const columns = columnsOf(names);
      if (!columns) continue;
      const { answerAt, clueAt, guessed, halfKnown } = columns;

      const header = lines.indexOf(line);
      const rows = rowsOf(lines, separator).filter(({ text }) => text !== line);
      const [above, below] = [
        rows.filter((row) => row.line <= header),
        rows.filter((row) => row.line > header),
      ];
      // Straight after other entries, "solution: hint" is one more.
      const follows = lines[header - 1] && above.every((row) => joined(row, 1));
      if (follows && !guessed && !/^clue/i.test(names[clueAt]!)) return undefined;
      if (guessed) {
        // In a list of languages, "French: français" is a word like the others.
        const alike = below.some(({ fields }) => EITHER_COLUMN.test(tidy(fields[answerAt] ?? '')));
        if (alike || below.length === 0 || above.some((row) => joined(row, 1))) continue;
        // Among synonyms "answer,reply" is an entry, so it takes a spreadsheet whose clues are phrases.
        const phrases = below.filter(({ fields }) => wordCount(fields[clueAt] ?? '') > 1);
        const table = separator.tabular && separator === separatorOf(below.map(({ text }) => text));
        if (halfKnown && !(table && 2 * phrases.length > below.length)) continue;
        warn(
          `In the list, ${quote(line)} is read as a header. If it is an entry, put the header "answer" and "clue" above it.`,
        );
      }
      const unread = names.filter(
        (name, at) => at !== answerAt && at !== clueAt && !/^(#|no\.?|number|id|)$/i.test(name),
      );
      if (unread.length > 0) warn(`In the list, only answers and clues are read, not ${quote(unread)}.`);
      const width = names.findLastIndex(Boolean) + 1;
      const pairs = below
        .filter(({ text }) => !COMMENT.test(text))
        .map((row) => {
          // Fields beyond the header's are a clue's own separators, unquoted.
          const extra = Math.max(0, row.fields.findLastIndex((field) => field.trim()) + 1 - width);
          const answer = row.fields[answerAt + (answerAt > clueAt ? extra : 0)] ?? '';
          return { row, answer: tidy(answer), clue: joined(row, clueAt, clueAt + extra + 1) };
        });
      if (separator.tabular) doubtColumns(pairs, names.filter(Boolean).length);
      return { headings: above.map(headingOf), pairs: guessed ? inOrder(pairs) : pairs };
    }
  }
  return undefined;
}
