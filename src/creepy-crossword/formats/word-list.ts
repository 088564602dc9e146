/** Word lists, CSV and TSV: which rows are the title and the header, and which fields the answer and the clue. */
import { PuzzleError } from '../../core/errors.js';
import { quote } from '../../core/json.js';
import { seededRandom, shuffled } from '../../core/random.js';
import type { Puzzle } from '../puzzle.js';
import { assemble } from './assemble.js';
import { warn } from './clued-grid.js';
import type { Placer } from './level-json.js';
import { checkClue, checkWordCount } from './limits.js';
import { linesOf, rowsOf, separatorOf, SEPARATORS, split, type Row, type Separator } from './list-rows.js';
import { wordsIn, type Word } from './words.js';

/** An answer and its clue as they were written. The clue may be empty. */
interface Pair {
  readonly row: Row;
  readonly answer: string;
  readonly clue: string;
}

interface Table {
  /** The title, and then any notes. */
  readonly headings: readonly string[];
  readonly author?: string;
  readonly pairs: readonly Pair[];
}

const columnNamed = (names: string): RegExp =>
  new RegExp(`^(${names})s?([ _]?(text|string)| ?\\(.*\\))?:?$`, 'i');
const ANSWER_COLUMN = columnNamed(
  'answer|word|solution|term|entry|vocabulary|spelling|wort|antwort|lösung|mot|réponse|palabra|respuesta|parola|palavra|woord|ord',
);
const CLUE_COLUMN = columnNamed(
  'clue|hint|d[eé]finition|question|meaning|description|translation|prompt|frage|hinweis|indice|pista|definición|definizione|dica',
);
/** How far down a header is looked for, in lines that hold something. */
const HEADER_DEPTH = 8;
const COMMENT = /^["“]?(#|\/\/)/;

const tidy = (text: string): string => text.replace(/\s+/g, ' ').trim();
const wordCount = (text: string): number => tidy(text).split(' ').length;
const nameOf = ({ row, answer }: Pair): string => `line ${row.line} (${quote(answer || row.text)})`;

function fault(pair: Pair, why: string): PuzzleError {
  return new PuzzleError('bad-entry', `In the list, ${nameOf(pair)} ${why}.`);
}

/** Fields from `from` up to `to` as one text, with the separators that were written between them. */
function joined({ fields, gaps }: Pick<Row, 'fields' | 'gaps'>, from: number, to = fields.length): string {
  while (to > from && !fields[to - 1]?.trim()) to--;
  while (from < to && !fields[from]!.trim()) from++;
  return tidy(
    fields
      .slice(from, to)
      .reduce((text, field, step) => text + (step ? gaps[from + step - 1] : '') + field, ''),
  );
}

function headingOf(row: Row): string {
  return joined(row, 0).replace(/^(#+|\/\/|title[:,;\t]) *|:$/gi, '');
}

/** A list with a row that names its columns. What stands above that row is its title and notes. */
function headedTable(lines: readonly string[]): Table | undefined {
  const top = lines.filter(Boolean).slice(0, HEADER_DEPTH);
  for (const line of top) {
    for (const separator of SEPARATORS) {
      const names = split(line.replace(/^# */, ''), separator).fields.map((name) =>
        tidy(name.replaceAll('*', '')),
      );
      const [answerAt, clueAt] = [ANSWER_COLUMN, CLUE_COLUMN].map((column) =>
        names.findIndex((name) => column.test(name)),
      ) as [number, number];
      if (answerAt < 0 || clueAt < 0) continue;

      const header = lines.indexOf(line);
      const rows = rowsOf(lines, separator).filter(({ text }) => text !== line);
      const [above, below] = [
        rows.filter((row) => row.line <= header),
        rows.filter((row) => row.line > header),
      ];
      // Straight after other entries, "solution: hint" is one more.
      const follows = lines[header - 1] && above.every((row) => joined(row, 1));
      if (follows && !/^clue/i.test(names[clueAt]!)) return undefined;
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
      return { headings: above.map(headingOf), pairs };
    }
  }
  return undefined;
}

/** The answer is the first field that holds anything, and the clue is all the rest. */
function pairOf(row: Row, separator: Separator | undefined, mixed: boolean): Pair {
  // A typed list may change its separator. Where it mostly does not, a comma is more likely a clue's overflow.
  const own =
    (mixed || (row.fields.length < 2 && separator && !separator.tabular)) && separatorOf([row.text]);
  const parts = own && (mixed || !own.tabular || own === SEPARATORS[0]) ? split(row.text, own) : row;
  const filledAt = parts.fields.findIndex((field) => field.trim());
  const first = separator?.tabular && filledAt > 0 ? filledAt : 0;
  return { row, answer: tidy(parts.fields[first]!), clue: joined(parts, first + 1) };
}

/** The lines without their numbers, if they count up from 0 or 1 with no full stop to show that they are numbers. */
function uncounted(lines: readonly string[]): readonly string[] {
  const count = /^[,;|"\s]*(\d{1,3})"?(?:\s*[,;|:–—-]\s*|\s+)(?=\S)/;
  const numbers = lines.flatMap((line) => count.exec(line)?.[1] ?? []).map(Number);
  const counts =
    numbers.length > 1 && numbers[0]! < 2 && numbers.every((number, step) => number === numbers[0]! + step);
  return counts ? lines.map((line) => line.replace(count, '')) : lines;
}

/** Whether the first line is a title although it could be read as an answer. */
function isTitle([first, second, ...others]: readonly Pair[]): boolean {
  if (!first || !second) return false;
  const setApart = second.row.afterBlank && others.length > 0 && !others.some(({ row }) => row.afterBlank);
  const titular = /^(week|unit|lesson|chapter|list) \d|(^| )(words|spellings?|crossword|vocabulary)\b/i.test(
    first.answer,
  );
  // "Title" may be one more word of a list about books, unless it stands out from the others.
  if (first.clue && /^title$/i.test(first.answer))
    return setApart || (first.answer === 'Title' && !/^\p{Lu}\p{Ll}/u.test(second.answer));
  if (![second, ...others].some(({ clue }) => clue))
    return first.clue ? titular : titular || setApart || /:$|^(word|answer)s?$/i.test(first.row.text);
  return !first.clue || (titular && first.answer.includes(' ') && (setApart || first.row.fields.length < 2));
}

function plainTable(written: readonly string[]): Table {
  const lines = uncounted(written);
  const filled = lines.filter((line) => line && !COMMENT.test(line));
  // A title has no say in the separator, unless nothing else has one.
  const voted = separatorOf(filled.slice(1));
  const separator = voted && (filled.length > 2 || !voted.tabular) ? voted : separatorOf(filled);
  const rows = rowsOf(lines, separator);
  const listed = rows.filter(({ text }) => !COMMENT.test(text));
  const [only] = listed;
  if (only && listed.length === 1 && only.fields.length > 2 && separator!.tabular) {
    const words = only.fields.map(tidy).filter(Boolean);
    if (words.length > 2 && words.every((word) => wordCount(word) === 1))
      return { headings: [], pairs: words.map((answer) => ({ row: only, answer, clue: '' })) };
  }
  const mixed = 2 * listed.filter(({ fields }) => fields.length > 1).length < listed.length;
  const pairs = listed.map((row) => pairOf(row, separator, mixed));
  const credited =
    pairs[2]?.row.afterBlank && /^title author$/i.test(`${pairs[0]!.answer} ${pairs[1]!.answer}`);
  if (credited) return { headings: [pairs[0]!.clue], author: pairs[1]!.clue, pairs: pairs.slice(2) };
  const title = isTitle(pairs) ? pairs.shift()!.row : rows[0] !== only && rows[0];
  checkReading(pairs);
  return { headings: title ? [headingOf(title)] : [], pairs };
}

/** Refuses a list that would otherwise play as something that its writer did not mean. */
function checkReading(pairs: readonly Pair[]): void {
  const [first] = pairs;
  const wordy = pairs.filter(({ answer, clue }) =>
    clue
      ? wordCount(answer) > Math.max(2, wordCount(clue)) ||
        (answer.endsWith('?') && wordCount(clue) === 1 && !clue.endsWith('?'))
      : wordCount(answer) > 2 || /^\p{Ll}+[-. ]+\p{Lu}|^\p{Lu}{2,} \p{Lu}?\p{Ll}/u.test(answer),
  );
  if (2 * wordy.length > pairs.length) {
    throw fault(
      wordy[0]!,
      wordy[0]!.clue
        ? 'looks like a clue before its answer. Put "clue, answer" or "answer, clue" above the list, with its separator, to say which comes first'
        : 'needs a colon between its answer and its clue',
    );
  }
  if (pairs.length === 1 && first!.clue.split(': ').length > 2)
    throw fault(first!, 'looks like several lines run together. Give each answer a line of its own');
  const dashed = pairs.find(({ answer }) => / \p{Pd}+ /u.test(answer));
  if (dashed) throw fault(dashed, 'has two separators. Use the same one on every line');
}

/** The letters in another order, spaced so that a screen reader spells them out. */
function scrambled(letters: readonly string[], seed: string): string {
  const mixed = shuffled(seededRandom(seed + letters.join('')), letters);
  if (mixed.join() === letters.join()) mixed.push(mixed.shift()!);
  return mixed.join(' ');
}

export function readWordList(text: string, seed: string, place: Placer): Puzzle {
  // Excel names its separator on a line of its own.
  const lines = linesOf(text.replace(/^\s*"?sep=."?.*/i, ''));
  const { headings, author = '', pairs } = headedTable(lines) ?? plainTable(lines);
  if (pairs.length === 0) throw new PuzzleError('empty', 'The list has no words.');
  checkWordCount(pairs.length);
  const spelling = pairs.every(({ clue }) => !clue);
  const listed = pairs.map((pair): Word => {
    const name = nameOf(pair);
    if (!pair.answer) throw fault(pair, 'has no answer');
    if (!pair.clue && !spelling) throw fault(pair, 'has no clue');
    const words = wordsIn(pair.answer.replace(/^([*_`]{1,2})(.*)\1$/, '$2'), `In the list, ${name}`);
    return { name, words, clue: spelling ? scrambled(words.flat(), seed) : checkClue(pair.clue, name) };
  });
  const [title = '', ...notes] = headings;
  return {
    title,
    author,
    ...(notes.length > 0 && { notes: notes.join('\n') }),
    ...assemble(place(listed), 'In the list'),
  };
}
