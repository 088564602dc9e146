/** The bullets and numbers that lead a list's lines. */
import { most } from '../values.js';
import { GROUP, type Line } from './lines.js';

/** Each pattern's first group is a quote that opens the line, which stays. Word's own bullets paste as "§" or as a character for private use. */
const BULLET =
  /^\s*("?)(?:(?:[•‣·⁃§①-⑳\u2190-\u21ff\u25a0-\u27bf\p{Co}\p{ExtPict}]\ufe0f?|\d\ufe0f?\u20e3|\(?(?:[ad]?\p{Nd}{1,3}[ad]?\.?|[a-z]|[ivx]+)\))\s*|\d{1,3} (?:across|down)[.)]\s+)/iu;
const DASH = /^\s*("?)[-–—*+]\s+(?:\[[ x]\] |(?=\D))/i;
/** These may belong to an answer, as in "-ing" and "I. Newton", so they count only where most lines have one. */
const LIKE_A_BULLET =
  /^\s*("?)(?:o\t+(?=\S)|[-–—*+]\s+|[-*](?=\p{L}[^*]*$)|(?:[ivx]+|[ad]\d+|\d+[ad])\.\s+|[^\P{Nd}0-9]{1,3} ?[.．、-]\s*)/iu;
const DATE = /^\W*\d+\. ?(jan|feb|mär|apr|ma[ij]|jun|jul|aug|sep|okt|nov|de[zcs])/i;
/** So may these, as in the date "1. Mai". */
const NUMBER = /^\s*("?)(\d{1,3})(?:\.-?(?!\d)|[．、])\s*/;
/** And these only where they count every line from the start. */
const COUNT =
  /^()[,;|"\s]{0,9}(\d{1,3}|[a-z](?=\.\s))\.?"?(?: ?[,;|:–—-](?!\d)\s*|[,;|]|\t\s*| +(?=\p{L}{2}| ))/iu;

export function withoutBullet(text: string): string {
  return text.replace([BULLET, DASH, NUMBER].find((mark) => mark.test(text)) ?? LIKE_A_BULLET, '$1');
}

/** A mark that takes four digits in a list that is long enough to count so far. In any other, they are a year. */
export function widened(mark: RegExp, { length }: readonly Line[]): RegExp {
  return length < 1000 ? mark : new RegExp(mark.source.replaceAll('{1,3}', '{1,4}'), mark.flags);
}

function numbersOn(lines: readonly Line[], mark: RegExp): number[] {
  return lines
    .flatMap(({ text }) => mark.exec(text)?.[2] ?? [])
    .map((number) => (/\d/.test(number) ? Number(number) : parseInt(number, 36) - 9));
}

/** The lines without their bullets or numbers, where what is left `stands` as a line. A clue may begin with a sum, so before one fewer marks count. */
export function unmarked(
  lines: readonly Line[],
  cluesFirst: boolean,
  stands: (rest: string) => boolean,
): Line[] {
  const listed = lines.filter(({ text }) => !GROUP.test(text));
  const [bullet, number, count] = [widened(BULLET, lines), widened(NUMBER, lines), widened(COUNT, lines)];
  const [numbers, counts] = [numbersOn(listed, number), numbersOn(listed, count)];
  const countUp = (all: readonly number[]): boolean => all.every((each, step) => each === all[0]! + step);
  const numbered =
    2 * numbers.length > listed.length && (countUp(numbers) || !most(listed, ({ text }) => DATE.test(text)));
  const counted =
    counts.length > 1 &&
    counts[0]! < 2 &&
    countUp(counts) &&
    listed.slice(listed.findIndex(({ text }) => count.test(text))).length === counts.length;
  const marks = [
    bullet,
    numbered && number,
    !cluesFirst && DASH,
    !cluesFirst && most(listed, ({ text }) => LIKE_A_BULLET.test(text)) && LIKE_A_BULLET,
    !cluesFirst && counted && count,
  ].filter((mark) => mark !== false);
  return lines.map((line) => {
    const mark = marks.find((each) => each.test(line.text));
    const rest = mark && line.text.replace(mark, '$1');
    return rest && stands(rest) ? { ...line, text: rest, marked: true } : line;
  });
}
