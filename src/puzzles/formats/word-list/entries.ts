/** The answer and the clue on each line below a list's heading. */
import { mapping, type Steps } from '../../../core/job.js';
import type { Header } from './columns.js';
import { most } from '../values.js';
import { CELL_BREAK, type Line } from './lines.js';
import { withoutBullet } from './markers.js';
import type { Fault, Problem } from './problems.js';
import { cellsIn, narrowed, tidy } from './rows.js';
import { chooseSeparator, TAB, type Separator } from './separators.js';
import type { Settings } from './settings.js';

export interface Entry {
  readonly line: number;
  /** As it is written. */
  readonly answer: string;
  /** Empty in a spelling list, and where a picture stands alone. */
  readonly clue: string;
  readonly image?: string;
  readonly alt?: string;
  readonly explanation?: string;
}

type Cells = readonly string[];

/** What people put beside the tabs with which they line up their clues. */
const BESIDE_TABS = /(?:[:=]|(?<!,) [-–—])\t+(?=\S)|(?<!\t)\t+[-–—:=]\s+(?=\D)/;
/** With fewer lines than this, what they all share may be chance. */
const FEWEST_ALIKE = 3;
export const EXTRA_COLUMN: Fault = {
  kind: 'column',
  why: 'has a column too many. Name every column in a header, such as "answer", "clue" and "notes"; or, if it is part of the clue, put the whole clue in quotes. In a spelling list, put one word on each line',
};
const OPEN_QUOTE: Fault = {
  kind: 'separator',
  why: 'opens a quote that only a later line closes. Add the missing quote',
};

const isFilled = (cell: string): boolean => cell.trim() !== '';
const isWord = (cell: string): boolean => !tidy(cell).includes(' ');
const trimmed = (cells: Cells): Cells => cells.slice(0, cells.findLastIndex(isFilled) + 1);

function rowsOf(
  lines: readonly Line[],
  separator: Separator | undefined,
  header: Header | undefined,
): Steps<Cells[]> {
  const { names = [], answerAt = 0, clueAt = 1 } = header ?? {};
  const typed = separator === TAB && most(lines, ({ text }) => BESIDE_TABS.test(text));
  return mapping(lines, ({ text }, at) => {
    const cells = cellsIn(
      typed ? text.replace(BESIDE_TABS, '\t') : text,
      separator,
      names.length || 2,
      clueAt >= 0 && clueAt < answerAt,
    );
    if (cells.length > 1 || at === 0 || !separator || separator.delimiter) return cells;
    // One line of a typed list may have another of the separators that are not also punctuation.
    const own = chooseSeparator([text]).separator;
    return own === TAB || !own?.delimiter ? cellsIn(text.trim(), own) : cells;
  });
}

/** A spelling list with several words to a line: numbered, or three or more as prose lists them. */
function wordsAcross(lines: readonly Line[], rows: readonly Cells[]): Entry[] | undefined {
  const lists = rows.map((cells) => cells.filter(isFilled).map(tidy));
  const [all, later] = [lists.flat(), lists.flatMap((words) => words.slice(1))];
  const numbered = lines[0]?.marked && later.every((word) => /^\d+[.)] /.test(word));
  const prose =
    lists.every((words, at) => words.length > 2 || (at > 0 && at === lists.length - 1)) &&
    (lines.length === 1 || lines.every(({ text }) => !/[\t;|]|,\S|[^,] /.test(text.trim()))) &&
    // Rows that all have three or four words may as well be a table's.
    (lines.length === 1 || lists.some(({ length }) => length > 4 || length !== lists[0]!.length)) &&
    all.every(isWord) &&
    new Set(all).size === all.length;
  if (later.length === 0 || !(numbered || prose)) return undefined;
  return lines.flatMap(({ line }, at) =>
    lists[at]!.map((word) => ({ line, answer: withoutBullet(word), clue: '' })),
  );
}

/** Without the columns that hold nothing, as long as `fewest` are left. */
function closedUp(rows: readonly Cells[], fewest: number): readonly Cells[] {
  const used = new Set(rows.flatMap((cells) => cells.flatMap((cell, at) => (isFilled(cell) ? at : []))));
  return used.size < fewest ? rows : rows.map((cells) => cells.filter((_, at) => used.has(at)));
}

/** In a row that ends with empty cells, only their number shows that a comma is a text's own. */
function rejoined(cells: Cells, { names, separator }: Header): Cells {
  const { delimiter = '\t' } = separator;
  return (!cells[1]?.startsWith(' ') && narrowed(cells, delimiter, names.length, -1)) || cells;
}

/** A cell of several lines has what looks like an entry in it. */
function holdsEntry(cell: string, separator: Separator | undefined): boolean {
  const [, ...parts] = cell.split(CELL_BREAK);
  return parts.some((part) => /^\S+( \S+)?(\t|[,;]\S|: )/.test(part) && separator?.pattern.test(part));
}

export function* entriesIn(
  lines: readonly Line[],
  separator: Separator | undefined,
  header: Header | undefined,
  { anki, hidden }: Settings,
  plain: (cell: string) => string,
): Steps<{ entries: Entry[]; problems: Problem[] }> {
  const shown = (cells: Cells): Cells => cells.filter((_, at) => !hidden.includes(at));
  const {
    names = ['answer', 'clue'],
    answerAt = 0,
    clueAt = 1,
    imageAt = -1,
    altAt = -1,
    explanationAt = -1,
  } = header ?? {};
  const written = (yield* rowsOf(lines, separator, header))
    .map((cells) => (imageAt >= 0 || explanationAt >= 0 ? rejoined(cells, header!) : cells))
    .map(shown);
  const across = !header && !anki && separator?.delimiter && wordsAcross(lines, written);
  if (across) return { entries: across, problems: [] };

  yield;
  // A header of two names, or with another separator, names just the columns that are in use.
  const whole = names.length > 2 && (imageAt >= 0 || header!.separator.delimiter === separator?.delimiter);
  const [columns = [], ...rows] = whole
    ? closedUp([shown(names), ...written], 0)
    : [names.filter(Boolean), ...closedUp(written, header ? 2 : 0)];
  const columnOf = (named: number): number => columns.indexOf(names[named]!);
  const width = trimmed(columns).length;
  const widths = (table: readonly Cells[]): number => new Set(table.map(({ length }) => length)).size;
  // A spreadsheet gives every row as many cells. Where they differ, a run of tabs only lines the clues up.
  const linedUp = separator?.delimiter === '\t' && width === 2 && widths(written) > 1;
  const even =
    !header && widths(rows.map(trimmed)) === 1 && (rows.length >= FEWEST_ALIKE || most(rows.flat(), isWord));

  const problems: Problem[] = [];
  const entries = yield* mapping(lines, ({ line, text }, at): Entry => {
    const given = trimmed(rows[at]!.filter((cell, column) => !linedUp || column === 0 || isFilled(cell)));
    const fitted = narrowed(given, separator?.delimiter ?? '\t', width, columnOf(clueAt));
    const cellAt = (named: number): string => plain(tidy((fitted ?? given)[columnOf(named)] ?? ''));
    const place = { line, text: cellAt(answerAt) || plain(text) };
    if (!fitted || (even && given.length > width && fitted[0] === given[0]))
      problems.push({ ...place, ...EXTRA_COLUMN, rest: given.slice(width).map(plain) });
    if (given.some((cell) => holdsEntry(cell, separator))) problems.push({ ...place, ...OPEN_QUOTE });
    // Quotes may be a clue's own, but are never an address's.
    const [image, alt] = [cellAt(imageAt).replace(/^["“](.*)["”]$/, '$1'), cellAt(altAt)];
    // A description whose picture is missing is all that there is to ask.
    const clue = cellAt(clueAt) || (image ? '' : alt);
    return { line, answer: cellAt(answerAt), clue, image, alt, explanation: cellAt(explanationAt) };
  });
  return { entries, problems };
}
