/** A list as rows for the table, with the doubts about how it was read. */
import { isList, type Level } from '../../../src/puzzles/formats/level.js';
import type { Entry } from '../../../src/puzzles/formats/word-list/entries.js';
import { isColumnName } from '../../../src/puzzles/formats/word-list/columns.js';
import { withoutBullet } from '../../../src/puzzles/formats/word-list/markers.js';
import { COMMENT, type Line } from '../../../src/puzzles/formats/word-list/lines.js';
import type { Problem } from '../../../src/puzzles/formats/word-list/problems.js';
import { MOST_HEADINGS } from '../../../src/puzzles/formats/word-list/heading.js';
import { tidy } from '../../../src/puzzles/formats/word-list/rows.js';
import { most } from '../../../src/puzzles/formats/values.js';
import { SPACES, TAB, type Separator } from '../../../src/puzzles/formats/word-list/separators.js';
import type { Division, Table } from '../../../src/puzzles/formats/word-list/table.js';
import { readTable } from '../../../src/puzzles/formats/word-list/word-list.js';
import { answerAt, type Puzzle } from '../../../src/puzzles/puzzle.js';
import { blankRow, isBlank, nextId, withRows, type Draft, type Row } from '../draft/draft.js';

const MOST_NAMED = 5;
const MOST_QUOTED_LENGTH = 60;

export interface Batch extends Pick<Draft, 'title' | 'author' | 'notes'> {
  readonly rows: readonly Partial<Row>[];
  /** How it was read, a sentence to each point. */
  readonly account: readonly string[];
}

/** The first few, each in quotes. */
export function quoted(texts: readonly string[]): string {
  const named = texts.slice(0, MOST_NAMED).map((text) => `“${tidy(text).slice(0, MOST_QUOTED_LENGTH)}”`);
  return named.join(', ') + (texts.length > MOST_NAMED ? ` and ${texts.length - MOST_NAMED} more` : '');
}

function nameOf(separator: Separator): string {
  return separator === TAB ? 'a tab' : separator === SPACES ? 'the wide gap' : `“${separator.shown.trim()}”`;
}

/** `problems` are those of its line. A column too many is asked about last, as the line may be no word at all. */
function rowOf(entry: Entry, problems: readonly Problem[] = []): Partial<Row> {
  const { answer, clue, image = '', alt = '', explanation = '' } = entry;
  const row = { answer, clue, image, alt, explanation };
  const problem = problems.find(({ kind }) => kind !== 'column') ?? problems[0];
  if (!problem) return row;
  const { kind, why, text } = problem;
  const rest = problems.find((each) => each.rest)?.rest ?? [];
  // Where the cells that are too many read as prose, the clue has taken them in.
  const end = rest[0] ? clue.lastIndexOf(rest[0], clue.length - rest.join().length) : -1;
  const own =
    end > 0 && /[,;|] ?$/.test(clue.slice(0, end)) ? clue.slice(0, end).replace(/[,;|] ?$/, '') : clue;
  return { ...row, clue: own, doubt: { kind, why, text, rest: rejoined(...rest) } };
}

/** Cells as one text again. A comma between thousands takes no space. */
export function rejoined(...cells: readonly string[]): string {
  const filled = cells.filter(Boolean);
  return filled
    .map(
      (cell, at) =>
        (at === 0 ? '' : /\d$/.test(filled[at - 1]!) && /^\d{3}\b/.test(cell) ? ',' : ', ') + cell,
    )
    .join('');
}

/** The first entry has no clue, or stands with such a line above an empty one or a numbered list. */
function startsWithHeading({ entries, lines }: Table & Division): boolean {
  const top = entries
    .slice(0, MOST_HEADINGS + 1)
    .map(({ line }) => lines.find((each) => each.line === line)!);
  const isMarked = ({ text }: Line): boolean => withoutBullet(text) !== text;
  const end = top.findIndex((line, at) => isMarked(line) || (at > 0 && line.gap > 0));
  const isBare = entries.slice(0, end < 0 ? 1 : end).some(({ clue, image }) => !clue && !image);
  return isBare && most(entries, ({ clue }) => clue);
}

function headingDoubt({ lines }: Division, { line }: Entry): Problem {
  const { text } = lines.find((each) => each.line === line)!;
  return { line, text: tidy(text), kind: 'title', why: 'could be a heading or a word' };
}

/** `headings` counts the lines that have been set aside at its top. */
async function rowsOf(text: string, table: Table & Division, headings = 0): Promise<Partial<Row>[]> {
  const { entries, rival } = table;
  const problems = new Map<number, Problem[]>();
  for (const problem of table.problems)
    problems.set(problem.line, [...(problems.get(problem.line) ?? []), problem]);
  const [first, second] = entries;
  const heading =
    first && (problems.get(first.line)?.some(({ kind }) => kind === 'title') || startsWithHeading(table));
  // Only the first entry is ever doubted as a header, so the lines under a likely title are read without it.
  if (heading && second && second.line > first.line && headings < MOST_HEADINGS) {
    const rest = text
      .split('\n')
      .map((line, at) => (at + 1 === first.line ? `# ${line}` : line))
      .join('\n');
    const below = await readTable(rest, true);
    // Under a title, further lines may be read as its notes.
    const top = entries.filter(({ line }) => line < (below.entries[0]?.line ?? 0));
    const doubted = top.map((entry) =>
      rowOf(entry, [headingDoubt(table, entry), ...(problems.get(entry.line) ?? [])]),
    );
    if (top.length + below.entries.length === entries.length)
      return [...doubted, ...(await rowsOf(rest, below, headings + 1))];
  }
  // A header may name a column of numbers, which the other lines have lost.
  const wide = first && problems.get(first.line)?.find(({ rest }) => rest?.some(isColumnName));
  if (wide) problems.get(wide.line)!.unshift({ ...wide, kind: 'header', why: 'could be a header or a word' });
  const others = new Map(
    rival && (await readTable(text, true, rival)).entries.map((entry) => [entry.line, entry]),
  );
  return entries.map((entry) => {
    const other = others.get(entry.line);
    const own = problems.get(entry.line);
    // Several words may share a line, and its doubt is asked once.
    problems.delete(entry.line);
    return { ...rowOf(entry, own), ...(other && { other: [other.answer, other.clue] as const }) };
  });
}

/** Throws only for a list past a limit. */
export async function batchFrom(text: string): Promise<Batch> {
  const table = await readTable(text, true);
  const { entries, lines, separator, title, author, notes = '' } = table;
  const listed = new Set(entries.map(({ line }) => line));
  // Above a header that is not at the top, words would be taken for a title and notes.
  const sunken = table.problems.find(({ line }) => !listed.has(line));
  if (sunken) {
    const all = text.split('\n');
    const header = all.splice(sunken.line - 1, 1);
    all.splice(lines.find((line) => !COMMENT.test(line.text))!.line - 1, 0, ...header);
    if (all.join('\n') !== text) return batchFrom(all.join('\n'));
  }
  const passed = lines.flatMap(({ line, text }) => (listed.has(line) ? [] : text));
  const account = [
    separator && entries.some(({ clue }) => clue)
      ? `Answers and clues were divided at ${nameOf(separator)}.`
      : '',
    passed.length > 0 ? `Taken as a title, a header or a comment: ${quoted(passed)}.` : '',
    ...table.warnings,
  ];
  return { title, author, notes, rows: await rowsOf(text, table), account: account.filter(Boolean) };
}

/** An entry's letters, with the spaces and hyphens of its enumeration. */
function answerOf(puzzle: Puzzle, { cells, enumeration }: Puzzle['entries'][number]): string {
  const letters = cells.map((place) => answerAt(puzzle, place));
  const parts = [...enumeration.matchAll(/(\d+)(\D*)/g)];
  if (parts.reduce((sum, [, length]) => sum + Number(length), 0) !== letters.length) return letters.join('');
  return parts
    .map(([, length, gap]) => letters.splice(0, Number(length)).join('') + (gap && (gap === '-' ? gap : ' ')))
    .join('');
}

/** The words of a file that was no list. A grid is left behind. */
export function batchOf(level: Level): Batch {
  const { title, author, notes = '' } = level;
  const words = isList(level)
    ? level.words
    : level.entries.map((entry) => ({ ...entry, written: entry.punctuated ?? answerOf(level, entry) }));
  const rows = words.map(({ written, clue, picture, explanation = '' }) => ({
    answer: written,
    clue,
    image: picture?.src ?? '',
    alt: picture?.alt ?? '',
    explanation,
  }));
  return { title, author, notes, rows, account: [] };
}

/** Adds a batch below the rows. Nothing that the draft has is written over. */
export function withBatch(draft: Draft, { title, author, notes, rows }: Batch): Draft {
  const batch = nextId(draft);
  const added = rows.map((row, index) => ({ ...blankRow(batch + index), ...row, batch }));
  return {
    ...draft,
    title: draft.title || title,
    author: draft.author || author,
    notes: draft.notes || notes,
    rows: [...draft.rows.filter((row) => !isBlank(row)), ...added],
    file: null,
  };
}

/** Fills a pasted column of clues down from a row, if so many rows from there have an answer and no clue. */
export function withClues(draft: Draft, id: number, pasted: string): Draft | undefined {
  const clues = pasted.trimEnd().split(/\r\n?|\n/);
  const start = draft.rows.findIndex((row) => row.id === id);
  const rows = draft.rows.slice(start, start + clues.length);
  const fits = start >= 0 && clues.length > 1 && rows.length === clues.length && !pasted.includes('\t');
  if (!fits || rows.some(({ answer, clue }) => !answer || clue)) return undefined;
  // A doubt that came of their having no clues is over.
  return withRows(
    draft,
    (row) => rows.includes(row),
    (row) => ({ clue: clues[rows.indexOf(row)]!.trim(), doubt: undefined }),
  );
}
