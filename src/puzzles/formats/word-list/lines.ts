/** A list's lines, without the empty ones. */
import { MAX_CLUE_LENGTH, mostWords, tooLarge, tooManyWords } from '../limits.js';

export interface Line {
  /** Counted from 1. */
  readonly line: number;
  /** With any tabs at its ends, which may be empty cells. */
  readonly text: string;
  /** How many empty lines stand above it. */
  readonly gap: number;
  /** It had a bullet or a number. */
  readonly marked?: boolean;
}

/** Stands for a line break inside a spreadsheet's cell. */
export const CELL_BREAK = '\v';
export const COMMENT = /^\s*["“]?(#|\/\/)/;

const QUOTED_CELL =
  /"(?<=(?:^|[\t,;|]) {0,9}")[^"]{0,9999}(?:""[^"]{0,999}){0,999}"(?= {0,9}(?:[\t,;|]|$))/gm;
/** Empty cells, or the rule under a heading. */
const BLANK = /^[\s\p{Cf},;|:=_*"–—-]*$/u;
const PUPILS_BLANKS = /^\s*(?:(?:name|date|class):? *_{3,}\s*)+$/i;
export const GROUP = /^[\s#*]*(across|down)[\s*:,;]*$/i;
const MAX_LINE_LENGTH = 5 * MAX_CLUE_LENGTH;
/** A daily's list may be as long as any file. */
const MAX_LENGTH = 1_000_000;
/** More than a list within the limit needs for its headings, comments and repeats. */
const LINES_PER_WORD = 3;

export function linesOf(file: string, daily?: boolean): Line[] {
  const mostLines = LINES_PER_WORD * mostWords(daily);
  const lines: Line[] = [];
  let [next, gap, length] = [1, 0, 0];
  const folded = file
    .replace(/[^\S\t\n]/g, ' ')
    .replace(QUOTED_CELL, (cell) => cell.replaceAll('\n', CELL_BREAK));
  for (const written of folded.split('\n')) {
    const line = next;
    next += written.split(CELL_BREAK).length;
    if (BLANK.test(written)) gap++;
    else if (written.length > MAX_LINE_LENGTH)
      throw tooLarge(`Line ${line}`, `${MAX_CLUE_LENGTH} characters a clue`);
    else if (!daily && (length += written.length) > MAX_LENGTH)
      throw tooManyWords(daily, `${MAX_LENGTH / 1e6} MB`);
    else if (!PUPILS_BLANKS.test(written)) {
      // Markdown's bold may take in the colon after an answer.
      const text = written
        .replace(/^[ \p{Cf}]+|(?<! ) +$/gu, '')
        .replace(/^([^*:]{0,5}\*\*[^*:]+):\*\*(?=.)/, '$1**:');
      if (lines.push({ line, text, gap }) > mostLines) throw tooManyWords(daily);
      gap = 0;
    }
  }
  return lines;
}

/** Without the pair of headings "Across" and "Down", since the words are laid out afresh. The first sets a title apart. */
export function ungrouped(lines: readonly Line[]): readonly Line[] {
  const [first, second, third] = lines.filter(({ text }) => GROUP.test(text));
  if (!second || third) return lines;
  return lines.flatMap((line, at) => {
    if (line === first || line === second) return [];
    const above = lines[at - 1];
    return above === first ? { ...line, gap: Infinity } : above === second ? { ...line, gap: 0 } : line;
  });
}
