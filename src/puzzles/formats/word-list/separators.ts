/** What stands between a list's answers and its clues. */
import { most } from '../values.js';
import { ENDING, shareStem } from './notation.js';

export interface Separator {
  /** As it is shown in advice. */
  readonly shown: string;
  readonly pattern: RegExp;
  /** The character, for one that makes columns and takes CSV's quotes. */
  readonly delimiter?: string;
}

export const TAB: Separator = { shown: ',', pattern: /\t/, delimiter: '\t' };
const COMMA: Separator = { shown: ',', pattern: /[,，،]/, delimiter: ',' };
export const COLON: Separator = { shown: ': ', pattern: /(?:(?<!\d):|:(?!\d)|：)(?!\/\/)(?:[-:](?= ))?/ };
export const SPACES: Separator = {
  shown: ': ',
  pattern: /(?<! ) {2,}(?=[\p{L}\p{N}"“_(])/u,
  delimiter: '\t',
};

/** A tie goes to the earlier. A dash or an equals sign straight after a comma begins an ending, as in "Hund, -e". */
export const SEPARATORS: readonly Separator[] = [
  TAB,
  COLON,
  { shown: ' = ', pattern: /(?<!, ?)=>?/ },
  { shown: ' - ', pattern: /(?<!, ?)(?: [-‐-―−]{1,3}>?|(?<![¨"])[-‐-―−]{1,3}>? |[–—→]|--)/ },
  { shown: ' | ', pattern: /\|/, delimiter: '|' },
  { shown: ';', pattern: /[;；]/, delimiter: ';' },
  COMMA,
  SPACES,
];

/** The one that Excel or Anki names. */
export function separatorFor(delimiter: string): Separator {
  const pattern = new RegExp(delimiter.replace(/[^\w\s]/, '\\$&'));
  return SEPARATORS.find((each) => each.delimiter === delimiter) ?? { shown: delimiter, pattern, delimiter };
}

/** A line with what is in brackets, in quotes at its start, or an ending blotted out: no separator there counts. */
export function masked(text: string): string {
  return text.replace(
    /^\s*(?:"[^"]*")+(?!$)|^\s*“[^”]*”|[([（][^()[\]（）\t]{0,99}[)\]）]|, [-¨]{1,2}\p{Ll}{0,3}(?!\p{L})/gu,
    (part) => 'x'.repeat(part.length),
  );
}

function firstOnMost(lines: readonly string[]): Separator | undefined {
  const votes = SEPARATORS.map(() => 0);
  for (const [at, line] of lines.entries()) {
    const places = SEPARATORS.map(({ pattern }) => line.search(pattern) >>> 0);
    const first = Math.min(...places);
    // The first line may be a title, so it only breaks a tie.
    if (first < line.length) votes[places.indexOf(first)]! += at === 0 && lines.length > 2 ? 0.5 : 1;
  }
  return votes.some(Boolean) ? SEPARATORS[votes.indexOf(Math.max(...votes))] : undefined;
}

export interface Choice {
  readonly separator: Separator | undefined;
  /** Another that would do as well. */
  readonly rival?: Separator;
}

/** A tab; else the header's separator; else whichever comes first on most lines. */
export function chooseSeparator(texts: readonly string[], headers?: Separator): Choice {
  const lines = texts.map((text) => masked(text).trim());
  const common = [TAB, headers].find((each) => each && most(lines, (line) => each.pattern.test(line)));
  if (common) return { separator: common };
  const separator = firstOnMost(lines);
  if (separator !== COMMA) return { separator };

  const voters = lines.length > 2 ? lines.slice(1) : lines;
  const other = SEPARATORS.find((each) => each !== COMMA && voters.every((line) => each.pattern.test(line)));
  if (!other) return { separator };
  const starts = voters.map((line) => line.slice(0, line.search(other.pattern)));
  const inAnswer = (start: string): boolean => /\d,\d/.test(start) || ENDING.test(start);
  // Spreadsheets put no space after a separator, and prose always does.
  const inCells = other.delimiter && voters.every((line) => /^[^;|]*, [^;|]*[;|]\S/.test(line));
  if (starts.some((start) => /,\S/.test(start) && !inAnswer(start) && !shareStem(start)))
    return { separator };
  const plain = inCells || starts.some((start) => !COMMA.pattern.test(start) || inAnswer(start));
  return plain || starts.every(shareStem) ? { separator: other } : { separator, rival: other };
}
