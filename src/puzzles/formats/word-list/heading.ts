/** What stands above a list's entries: a title, an author and notes. */
import { COMMENT, GROUP, type Line } from './lines.js';
import { cellsIn, filledIn, tidy } from './rows.js';
import { COLON, type Separator } from './separators.js';

export interface Heading {
  readonly title: string;
  readonly author: string;
  readonly notes?: string;
}

export const LABEL = /^[\s"]*(title|author|(unit|week|lesson|chapter) \d+\w?)"?\s*[:,;\t=–—-]/i;
/** The most lines that an empty one sets apart as a title and notes. */
export const MOST_HEADINGS = 8;

/** How many of these lines, which follow any `#` title, are marked as a heading or set apart from the entries. */
export function countHeadings(
  lines: readonly Line[],
  separator: Separator | undefined,
  titled: boolean,
): number {
  const [first, ...rest] = lines;
  if (!first || first.marked || rest.length === 0) return 0;
  const hasClue = ({ text }: Line): boolean => filledIn(text, separator).length > 1;
  const clued = rest.some(hasClue);

  // Where every line has an empty one above it, it takes two to set anything apart.
  const usual = rest[1] ? Math.min(...rest.slice(1).map(({ gap }) => gap)) : clued ? 0 : Infinity;
  const lastUnmarked = lines.findLastIndex(({ marked }) => !marked);
  const end = lines.findIndex((line, at) => at > 0 && (line.gap > usual || at > lastUnmarked));
  const isHeading = (line: Line): boolean =>
    LABEL.test(line.text) || (lines.slice(end).some(hasClue) ? !hasClue(line) : end === 1 && !titled);
  if (end > 0 && end <= MOST_HEADINGS && lines.slice(0, end).every(isHeading)) return end;

  // Among lines of another shape, "Title:" is no entry.
  const labels = lines.findIndex(({ text }) => !LABEL.test(text));
  if (labels > 0 && !(hasClue(first) && lines.slice(labels).some(hasClue))) return labels;
  const bold = /^\*\*[^*]+\*\*$/.test(first.text) && !rest.some(({ text }) => text.endsWith('**'));
  return Number(bold || (/:[\s,;"]*$/.test(first.text) && !(separator === COLON && clued)));
}

/** The first line is the title, and the others are notes, or comments if they start with `#`. */
export function headingIn(lines: readonly Line[], separator: Separator | undefined): Heading {
  const texts: string[] = [];
  let author = '';
  for (const line of lines.filter(({ text }) => !GROUP.test(text))) {
    const cells = cellsIn(line.text, separator?.delimiter ? separator : undefined);
    const text = tidy(cells.filter((cell) => cell.trim()).join(separator?.delimiter))
      .replace(/^(#[# ]*|\/\/ *)/, '')
      .replace(/^title *[:,;] *|^\*\*|\*\*$|:$/gi, '');
    const byline = /^author *[:,;] *(.+)/i.exec(text) ?? (texts.length > 0 && /^by (.+)/i.exec(text));
    if (byline && !author) author = byline[1]!;
    else if (texts.length === 0 || !COMMENT.test(line.text)) texts.push(text);
  }
  const [title = '', ...notes] = texts;
  return { title, author, ...(notes.length > 0 && { notes: notes.join('\n') }) };
}
