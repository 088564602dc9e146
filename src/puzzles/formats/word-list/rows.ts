/** A word list as rows of fields, however they are separated and quoted. */
import { MAX_CLUE_LENGTH, MAX_LISTED_WORDS, tooLarge } from '../limits.js';

export interface Row {
  /** Counted from 1. */
  readonly line: number;
  /** As it was written, without a bullet or a number. */
  readonly text: string;
  readonly afterBlank: boolean;
  /** Without the quotes that only mark where they end. */
  readonly fields: readonly string[];
  /** What was written between each field and the next. */
  readonly gaps: readonly string[];
}

export interface Separator {
  readonly pattern: string;
  /** Spreadsheets write it, so quotes round a field are not part of it, and a row may have empty fields. */
  readonly tabular?: true;
  /** People type it too, and spreadsheets put quotes beside it only where they must. */
  readonly typed?: true;
}

/** A tie goes to the earlier. */
export const SEPARATORS: readonly Separator[] = [
  { pattern: '\\t', tabular: true, typed: true },
  { pattern: '[:：](?:-(?= ))?' },
  { pattern: '=>?' },
  { pattern: ' [-‐-―−]{1,3}>?|[-‐-―−]{1,3}>? |[–—→]|--' },
  { pattern: '\\|', tabular: true, typed: true },
  { pattern: '[;；]', tabular: true },
  { pattern: '[,，،]', tabular: true },
  // Columns lined up with spaces.
  { pattern: '(?<! ) {2,}(?=[\\p{L}\\p{N}"“_])' },
];

/** A bullet, a tick box, or a number or letter with its full stop or bracket. Word's own bullets paste as "o" and "§". */
const MARKER =
  /^(?:[•◦‣·⁃§\p{So}\p{Co}]\ufe0f?\s*|o\t(?=.*[\t:,=\p{Pd}])|[-–—*+]\s+(?:\[[ x]\] )?|[-*](?=\p{L}[^*]*$)|\d{1,3} (?:across|down)[.)]\s+|\(?(?:[ad]?\d{1,3}[ad]?(?:\.[-)]|[.)])(?!\d)|[a-z]\))\s*)/iu;
/** Empty cells, or the rule under a heading. */
const BLANK = /^[\s\p{Cf},;|:=_*"–—-]*$/u;
/** The settings that Excel and Anki write above a list, and a worksheet's blanks for the pupil. */
const FURNITURE = /^(?:"?sep=.|#(?:separator|html|\w+ column):|(?:(?:name|date|class):? *_{3,}\s*)+$)/i;
const CLOSING_QUOTES: Readonly<Record<string, string>> = { '"': '"', '“': '”', '„': '“', "'": "'", '‘': '’' };
const MAX_LINE_LENGTH = 5 * MAX_CLUE_LENGTH;
const MAX_CELL_LINES = 20;
/** More than a list within the limit needs for its headings, comments and clues of several lines. */
const MAX_LINES = 3 * MAX_LISTED_WORDS;

/** Each line, trimmed, with an empty text for one that holds nothing. */
export function linesOf(text: string): string[] {
  let count = 0;
  return text
    .replace(/[^\S\t\n]/g, ' ')
    .split('\n')
    .map((written, index) => {
      const line = written.trim();
      if (!line) return '';
      if (line.length > MAX_LINE_LENGTH)
        throw tooLarge(`Line ${index + 1}`, `${MAX_CLUE_LENGTH} characters a clue`);
      if (line !== '"' && (BLANK.test(line) || FURNITURE.test(line))) return '';
      if (++count > MAX_LINES) throw tooLarge('The list', `${MAX_LISTED_WORDS} words to lay out`);
      // Markdown's bold may take in the colon after an answer.
      return line.replace(/^([^*:]{0,5}\*\*[^*:]+):\*\*/, '$1**:');
    });
}

function unmarked(line: string): string {
  return line.replace(MARKER, '');
}

/** The separator that comes first on the most lines. */
export function separatorOf(lines: readonly string[]): Separator | undefined {
  const patterns = SEPARATORS.map(({ pattern }) => new RegExp(pattern, 'u'));
  const votes = SEPARATORS.map(() => 0);
  for (const line of lines.filter(Boolean)) {
    // A separator inside quotes, or in lengths such as "(5, 3)", has no vote.
    const rest = unmarked(line).replace(/^(?:"[^"]*")+|^“[^”]*”|\([\d, -]+\)/, 'x');
    const places = patterns.map((pattern) => rest.search(pattern) >>> 0);
    const first = Math.min(...places);
    if (first < rest.length) votes[places.indexOf(first)]!++;
  }
  return votes.some(Boolean) ? SEPARATORS[votes.indexOf(Math.max(...votes))] : undefined;
}

/** Where the quoted field that starts here closes, or -1. A doubled quote is part of it. */
function closeOf(text: string, start: number, quote: string): number {
  let at = text.indexOf(quote, start + 1);
  while (at >= 0 && text[at + 1] === quote) at = text.indexOf(quote, at + 2);
  return at;
}

interface Parts extends Pick<Row, 'fields' | 'gaps'> {
  /** The fields with their quotes. */
  readonly written: readonly string[];
  /** A quote opens and does not close. */
  readonly open: boolean;
}

/** A quote opens a field only if its partner ends the field. Any other is the clue's own. */
export function split(text: string, { pattern, tabular }: Separator): Parts {
  const next = new RegExp(`(?:${pattern}|$) *`, 'gu');
  const [fields, written, gaps]: [string[], string[], string[]] = [[], [], []];
  const quotes =
    CLOSING_QUOTES[text[0]!] && (text[0] !== "'" || text.endsWith("'")) ? text[0] : tabular && '"';
  let open = false;
  for (let at = 0; ;) {
    const quote = text[at] === quotes ? CLOSING_QUOTES[quotes!]! : '';
    const close = quote ? closeOf(text, at, quote) : -1;
    open ||= quote === '"' && close < 0;
    next.lastIndex = close + 1;
    const quoted = close >= 0 && text.slice(close + 1, next.exec(text)!.index).trim() === '';
    next.lastIndex = quoted ? close + 1 : at;
    const { 0: gap, index } = next.exec(text)!;
    fields.push(quoted ? text.slice(at + 1, close).replaceAll(quote + quote, quote) : text.slice(at, index));
    written.push(text.slice(at, index));
    if (!gap) return { fields, written, gaps, open };
    gaps.push(gap);
    at = index + gap.length;
  }
}

/**
 * In `ghost⇥"Boo!"` the quotes are the clue's own. A program quotes either every text or only one that holds a quote, a
 * separator or a line break, and Excel counts a comma or a semicolon as a separator even between tabs.
 */
function withOwnQuotes({ fields, written }: Parts): readonly string[] {
  const quotesAll = fields.every((field, at) => field !== written[at] || !/\p{L}/u.test(field));
  return quotesAll ? fields : fields.map((field, at) => (/[",;|\t]/.test(field) ? field : written[at]!));
}

export function rowsOf(lines: readonly string[], separator: Separator | undefined): Row[] {
  const rows: Row[] = [];
  for (let index = 0; index < lines.length; index++) {
    if (!lines[index]) continue;
    const [line, afterBlank] = [index + 1, !lines[index - 1]];
    let text = unmarked(lines[index]!);
    let parts = separator
      ? split(text, separator)
      : { fields: [text], written: [text], gaps: [], open: false };
    if (parts.open && separator!.tabular) {
      // A spreadsheet's cell may hold several lines, and the first odd quote after it closes it.
      const rest = lines.slice(line, line + MAX_CELL_LINES);
      const last = rest.findIndex((each) => each.split('"').length % 2 === 0);
      const whole = [text, ...rest.slice(0, last + 1)].join(' ');
      const joined = split(whole, separator!);
      if (
        last >= 0 &&
        !joined.open &&
        !joined.fields.some((field) => field.startsWith(text.slice(text.lastIndexOf('"'))))
      ) {
        [text, parts] = [whole, joined];
        index += last + 1;
      }
    }
    const fields = separator?.typed && index < line ? withOwnQuotes(parts) : parts.fields;
    rows.push({ line, text, afterBlank, fields, gaps: parts.gaps });
  }
  return rows;
}
