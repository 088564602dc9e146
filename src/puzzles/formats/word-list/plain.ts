/** A word list with no header: which lines are its entries, and which its title. */
import { doubtColumns, doubtFirstLine } from './doubts.js';
import { inOrder } from './order.js';
import { rowsOf, separatorOf, SEPARATORS, split, type Row, type Separator } from './rows.js';
import { COMMENT, headingOf, joined, standsApart, tidy, wordCount, type Pair, type Table } from './table.js';
import { warn } from '../warn.js';

const TAB = SEPARATORS[0]!;
const NUMBERED = /^\d+[.)] /;

/** The answer is the first field that holds anything, and the clue is all the rest. */
function pairOf(row: Row, separator: Separator | undefined, mixed: boolean): Pair {
  // A typed list may change its separator. Where it mostly does not, a comma is more likely a clue's overflow.
  const whole = row.fields.length < 2;
  // A spreadsheet of one column puts quotes round a whole line.
  const text = whole && row.text[0] === '"' ? joined(split(row.text, TAB), 0) : row.text;
  const own = (mixed || (whole && separator && !separator.tabular)) && separatorOf([text]);
  const parts = own && (mixed || !own.tabular || own === TAB) ? split(text, own) : row;
  const filledAt = parts.fields.findIndex((field) => field.trim());
  const first = separator?.tabular && filledAt > 0 ? filledAt : 0;
  return { row, answer: tidy(parts.fields[first]!), clue: joined(parts, first + 1) };
}

/** The lines without their numbers or letters, where only their counting up shows that they are no part of an answer. */
function uncounted(lines: readonly string[]): readonly string[] {
  const count =
    /^[,;|"\s]*(\d{1,3}|[a-z](?=\.\s))(?:\.(?<!\d.))?"?(?:\s*[,;|:–—-]\s*|\s+)(?=\S)(?!(?:across|down)[.)])/i;
  const numbers = lines
    .flatMap((line) => count.exec(line)?.[1] ?? [])
    .map((mark) => (/\d/.test(mark) ? Number(mark) : parseInt(mark, 36) - 9));
  const counts =
    numbers.length > 1 && numbers[0]! < 2 && numbers.every((number, step) => number === numbers[0]! + step);
  return counts ? lines.map((line) => line.replace(count, '')) : lines;
}

/** The lines without the headings "Across" and "Down", since the words are laid out afresh. In a spelling list they are words. */
function ungrouped(lines: readonly string[]): readonly string[] {
  const rest = lines.map((line) => line.replace(/^(across|down)[:,;]*$/i, ''));
  const headings = lines.filter((line, index) => line !== rest[index]);
  return headings.length === 2 && separatorOf(rest.slice(lines.indexOf(headings[0]!))) ? rest : lines;
}

/** Whether the first line is a title although it could be read as an answer. */
function isTitle([first, second, ...others]: readonly Pair[]): boolean {
  if (!first || !second) return false;
  const rest = [second, ...others];
  const setApart = standsApart([first, ...rest]);
  const dated = ({ answer }: Pair): boolean => /^(week|unit|lesson|chapter|list|year|grade) \d/i.test(answer);
  if (dated(first) && !rest.some(dated)) return true;
  const titular = /(^| )(words|spellings?|crossword|vocabulary)\b/i.test(first.answer);
  // "Title" may be one more word of a list about books, unless it stands out from the others.
  if (first.clue && /^title$/i.test(first.answer))
    return setApart || (first.answer === 'Title' && !/^\p{Lu}\p{Ll}/u.test(second.answer));
  if (!rest.some(({ clue }) => clue)) {
    const grand = /^\p{Lu}.* /u.test(first.answer) && rest.every(({ answer }) => /^\p{Ll}/u.test(answer));
    const marked =
      /:$|^(word|answer)s?$/i.test(first.row.text) ||
      (first.answer.endsWith('!') && !second.answer.endsWith('!'));
    return titular || (!first.clue && (setApart || grand || marked));
  }
  const ownSeparator = first.row.fields.length < 2 && second.row.fields.length > 1;
  const long = wordCount(first.answer) > 2 && rest.every(({ answer }) => wordCount(answer) < 3);
  if (setApart ? ownSeparator || long || /crossword$/i.test(first.clue) : ownSeparator && long) return true;
  return !first.clue || (titular && first.answer.includes(' ') && (setApart || first.row.fields.length < 2));
}

/** A spelling list with several words to a line: three or more, or two with their numbers. */
function wordsAcross(listed: readonly Row[], comment: Row | false | undefined): Table | undefined {
  const rows = [...listed];
  const title = rows[1] && rows[0]!.fields.length < 2 ? rows.shift() : comment;
  const words = rows.map(({ fields }) =>
    fields.map((field) => tidy(field).replace(NUMBERED, '')).filter(Boolean),
  );
  const full = rows.every(
    ({ fields }, at) =>
      words[at]!.length > 2 ||
      NUMBERED.test(fields[1] ?? '') ||
      (at === rows.length - 1 && at >= words[at]!.length),
  );
  if (rows.length === 0 || !full || words.flat().some((word) => word.includes(' '))) return undefined;
  if (rows[1])
    warn(
      'The list has only single words, so it is read as a spelling list. If some are clues, add a header.',
    );
  return {
    headings: title ? [headingOf(title)] : [],
    pairs: rows.flatMap((row, at) => words[at]!.map((answer) => ({ row, answer, clue: '' }))),
  };
}

export function plainTable(written: readonly string[]): Table {
  const lines = ungrouped(uncounted(written));
  const filled = lines.filter((line) => line && !COMMENT.test(line));
  // A title has no say in the separator, unless nothing else has one.
  const voted = separatorOf(filled.slice(1));
  const separator = voted && (filled.length > 2 || !voted.tabular) ? voted : separatorOf(filled);
  const rows = rowsOf(lines, separator);
  const listed = rows.filter(({ text }) => !COMMENT.test(text));
  const comment = rows[0] !== listed[0] && rows[0];
  const across = separator?.tabular && wordsAcross(listed, comment);
  if (across) return across;
  const mixed = 2 * listed.filter(({ fields }) => fields.length > 1).length < listed.length;
  const pairs = listed.map((row) => pairOf(row, separator, mixed));
  const entriesOf = (written: readonly Pair[]): readonly Pair[] => {
    const ordered = inOrder(written);
    if (separator?.tabular) doubtColumns(ordered);
    return ordered;
  };
  const credited =
    pairs[2]?.row.afterBlank && /^title author$/i.test(`${pairs[0]!.answer} ${pairs[1]!.answer}`);
  if (credited)
    return { headings: [pairs[0]!.clue], author: pairs[1]!.clue, pairs: entriesOf(pairs.slice(2)) };
  const title = isTitle(pairs) ? pairs.shift()!.row : comment;
  const byline = title && pairs[1]?.clue && !pairs[0]!.clue && /^by (.+)/i.exec(pairs[0]!.answer);
  if (byline) pairs.shift();
  const entries = entriesOf(pairs);
  doubtFirstLine(pairs, Boolean(title));
  return { headings: title ? [headingOf(title)] : [], author: byline ? byline[1] : '', pairs: entries };
}
