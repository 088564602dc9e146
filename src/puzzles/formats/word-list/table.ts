/** Which of a list's lines are its heading, its header and its entries. */
import { quote } from '../../../core/json.js';
import { mapping, type Steps } from '../../../core/job.js';
import { headerIn, type Header } from './columns.js';
import { doubtsAbout } from './doubts/doubts.js';
import { entriesIn, type Entry } from './entries.js';
import { countHeadings, headingIn, LABEL, MOST_HEADINGS, type Heading } from './heading.js';
import { COMMENT, ungrouped, type Line } from './lines.js';
import { unmarked } from './markers.js';
import type { Problem } from './problems.js';
import { filledIn } from './rows.js';
import { chooseSeparator, type Choice } from './separators.js';
import type { Settings } from './settings.js';

export interface Table extends Heading {
  readonly entries: readonly Entry[];
  readonly problems: readonly Problem[];
  readonly warnings: readonly string[];
  /** It has a column of pictures and none of clues, so it is no spelling list. */
  readonly pictorial: boolean;
}

/** What a table was made from, and how. */
export interface Division extends Choice {
  readonly lines: readonly Line[];
}

const HEADER_OR_WORD =
  'could be the header or a word. If it is the header, move it to the top, or start the lines above it with "#". If it is a word, put "answer,clue" above the list';

/** The first line that names the columns. It is `doubtful` below what look like entries. */
function* findHeader(lines: readonly Line[]): Steps<{ header?: Header; at: number; doubtful?: boolean }> {
  for (const [at, { text, gap }] of lines.entries()) {
    yield;
    const header = headerIn(text, lines[at + 1]?.text);
    if (!header) continue;
    const isEntry = (above: Line): boolean => {
      const [, second] = filledIn(above.text, header.separator);
      const prose = second?.startsWith(' ') && header.separator.delimiter && !/[,;|] /.test(text);
      return second !== undefined && !prose && !COMMENT.test(above.text) && !LABEL.test(above.text);
    };
    const apart = gap > 0 && at <= MOST_HEADINGS && /clue/i.test(text);
    const doubtful = !apart && lines.slice(0, at).some(isEntry);
    // Among entries, "solution: hint" is one more.
    if (!doubtful || header.altAt >= 0 || (header.clueAt >= 0 && /clue|definition|^\W*\p{Lu}/u.test(text)))
      return { header, at, doubtful };
  }
  return { at: -1 };
}

/** Where lines do not start with their answers, a cell may begin with "#", as "# of legs" and "#ff0000" do. */
function isComment({ text }: Line, header: Header | undefined, { anki }: Settings): boolean {
  const answersFirst = !anki && header?.names.findIndex(Boolean) === header?.answerAt;
  return (
    COMMENT.test(text) &&
    (answersFirst || (!/\S(\t|[,;|]\S)/.test(text) && filledIn(text, header?.separator).length < 2))
  );
}

/** The lines below any header, without comments, bullets and numbers. */
function bareLines(lines: readonly Line[], header: Header | undefined, settings: Settings): readonly Line[] {
  const listed = lines.filter((line) => !isComment(line, header, settings));
  const firstAt = header?.names.findIndex(Boolean);
  const cluesFirst = firstAt !== header?.answerAt;
  // Any other first column is the place for numbers.
  if (settings.anki || (cluesFirst && firstAt !== header!.clueAt)) return listed;
  const stands = (rest: string): boolean =>
    /^[^,;|]/.test(rest) && (!cluesFirst || filledIn(rest, header!.separator).length > 1);
  return unmarked(listed, cluesFirst, stands);
}

function warningsAbout(
  { names, answerAt, clueAt, imageAt, altAt, explanationAt }: Header,
  { hidden }: Settings,
): string[] {
  const read = [answerAt, clueAt, imageAt, altAt, explanationAt, ...hidden];
  const unread = names.filter((name, at) => !read.includes(at) && !/^(#|no\.?|number|id|)$/i.test(name));
  return unread.length > 0
    ? [`In the list, only answers, clues, pictures and explanations are read, not ${quote(unread)}.`]
    : [];
}

/** `plain` makes plain text of a cell. */
export function* tableOf(
  written: readonly Line[],
  settings: Settings,
  plain: (cell: string) => string,
): Steps<Table & Division> {
  const { header, at, doubtful } = yield* findHeader(written);
  const below = written.slice(at + 1).filter(({ text }) => text !== written[at]?.text);
  const bare = bareLines(below, header, settings);
  yield;
  const texts = bare.map(({ text }) => text);
  const choice: Choice = settings.separator
    ? { separator: settings.separator }
    : chooseSeparator(texts, header?.separator);
  const { separator } = choice;
  const clues = yield* mapping(texts, (text) => filledIn(text, separator)[1]);
  // In a spelling list, "across" and "down" are words.
  const lines = clues.filter(Boolean).length > 1 ? ungrouped(bare) : bare;

  const top = header ? written.slice(0, at) : written.filter(({ line }) => !bare[0] || line < bare[0].line);
  const count = header || settings.anki ? 0 : countHeadings(lines, separator, top.length > 0);
  const listed = lines.slice(count);
  const { entries, problems } = yield* entriesIn(listed, separator, header, settings, plain);
  const titled = top.length + count > 0;
  if (!header)
    problems.push(
      ...(yield* doubtsAbout(entries, { ...choice, lines: listed, titled, anki: settings.anki })),
    );
  if (doubtful)
    problems.push({ line: written[at]!.line, text: written[at]!.text, kind: 'header', why: HEADER_OR_WORD });
  return {
    ...headingIn([...top, ...lines.slice(0, count)], header?.separator ?? separator),
    ...choice,
    lines: written,
    entries,
    problems,
    pictorial: header?.clueAt === -1,
    warnings: header ? warningsAbout(header, settings) : [],
  };
}
