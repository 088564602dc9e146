/** Word lists, CSV and TSV. */
import { PuzzleError } from '../../../core/errors.js';
import { languageOf } from '../../cells.js';
import { inSlices, mapping, type Steps } from '../../../core/job.js';
import { MAX_SIDE } from '../../puzzle.js';
import type { ReadContext } from '../context.js';
import type { WordList } from '../level.js';
import { checkClue, checkWordCount, tooLarge } from '../limits.js';
import { pictured } from '../pictured.js';
import { MAX_WRITTEN_LENGTH, visible, wordsIn, type Word } from '../words.js';
import { faultIn, gapIn } from './answers.js';
import type { Entry } from './entries.js';
import { setAside } from './inline-pictures.js';
import { jumbled } from './jumble.js';
import { linesOf } from './lines.js';
import { notationOf, withoutAnswer } from './notation.js';
import { firstOfEachLine, nameOf, refusal, type Problem } from './problems.js';
import type { Separator } from './separators.js';
import { plainerFor, settingsIn } from './settings.js';
import { tableOf, type Division, type Table } from './table.js';

/** An entry as it is written, and as it would be played. */
export interface ListRow extends Entry {
  readonly word: Word;
}

/** How a list was read, whether or not it can be played. */
export interface ListReview extends Omit<WordList, 'words'> {
  readonly rows: readonly ListRow[];
  /** In order of line. With any, the list is refused. */
  readonly problems: readonly Problem[];
  /** What is left out of a list that plays without it. */
  readonly warnings: readonly string[];
}

const JUMBLED_PICTURES =
  'The list has no clues and no "alt" text, so it is a spelling list. Describe each picture to make it the clue.';

/** A list's lines as entries, whatever is wrong with their answers. Throws only for a list past a limit. */
export async function readTable(
  file: string,
  daily?: boolean,
  separator?: Separator,
): Promise<Table & Division> {
  const { text, restore } = setAside(file);
  const { settings, lines } = settingsIn(linesOf(text, daily));
  const plain = await plainerFor(text, settings);
  const table = await inSlices(tableOf(lines, { separator, ...settings }, (cell) => restore(plain(cell))));
  const { title, author, notes = '' } = table;
  return { ...table, title: restore(title), author: restore(author), notes: restore(notes) };
}

/** Throws only for an entry past a limit. */
export function* reviewing(
  { entries, problems, pictorial, warnings, title, author, notes }: Table,
  context: Omit<ReadContext, 'warn'>,
): Steps<ListReview> {
  const written = yield* mapping(entries, ({ answer }) =>
    notationOf(visible(answer.slice(0, MAX_WRITTEN_LENGTH))),
  );
  const lang = languageOf(
    written.map(({ answer }) => answer),
    context.lang,
  );
  const doubted = new Set(problems.map(({ line }) => line));
  const sure = entries.filter(({ line }) => !doubted.has(line));
  const spelling = !pictorial && sure.every(({ clue, alt }) => !clue && !alt);
  // One clue among many bare words is the odd one out.
  const odd =
    sure.length > 2 &&
    !sure.some(({ image }) => image) &&
    !sure[0]!.clue &&
    sure.filter(({ clue }) => clue).length === 1;
  // Until the order is known, there is no telling what is wrong with an answer.
  const ordered = !problems.some(({ kind }) => kind === 'order');

  const faults: Problem[] = [];
  const rows = yield* mapping(entries, (entry, at): ListRow => {
    const { answer, notes: asides } = written[at]!;
    const place = { line: entry.line, text: entry.answer || entry.clue };
    const name = nameOf(place);
    if (ordered && entry.answer.length > MAX_WRITTEN_LENGTH)
      throw tooLarge(`In the list, ${name}`, `${MAX_SIDE} cells a side`);
    const spelt = wordsIn(answer, lang);
    const { words } = spelt;
    const fault =
      gapIn(entry, !spelling && !odd) ?? (ordered ? faultIn(entry, answer, words.flat().length) : undefined);
    if (fault) faults.push({ ...place, ...fault });
    const clue = [
      ...asides.map((note) => withoutAnswer(note, answer)),
      spelling ? jumbled(words.flat(), context.seed) : entry.clue,
    ];
    return {
      ...entry,
      word: { name, written: entry.answer, ...spelt, clue: checkClue(clue.join(' ').trim(), name) },
    };
  });
  return {
    title,
    author,
    ...(notes && { notes }),
    warnings: spelling && entries.some(({ image }) => image) ? [...warnings, JUMBLED_PICTURES] : warnings,
    ...(lang && { lang }),
    rows,
    problems: firstOfEachLine([...problems, ...faults]),
  };
}

/** A repeated answer is one word, with all its clues and explanations. */
function merged(repeats: readonly ListRow[], context: ReadContext): Word {
  const { word } = repeats[0]!;
  const all = (textOf: (row: ListRow) => string | undefined): string[] => [
    ...new Set(repeats.flatMap((row) => textOf(row) || [])),
  ];
  const pictures = all(({ image }) => image).map((src) => ({
    src,
    alt: repeats.find(({ image, alt }) => image === src && alt)?.alt ?? '',
  }));
  return {
    ...word,
    ...pictured({ text: all((row) => row.word.clue).join(' / '), pictures }, word.name, context),
    explanation: all(({ explanation }) => explanation).join('\n'),
  };
}

/** Throws for a list that has any problem. */
export async function wordListOf(review: ListReview, context: ReadContext): Promise<WordList> {
  const { rows, problems, warnings, ...heading } = review;
  const byAnswer = new Map<string, ListRow[]>();
  for (const row of rows) {
    const key = row.word.words.flat().join(' ');
    if (!byAnswer.get(key)?.push(row)) byAnswer.set(key, [row]);
  }
  checkWordCount(byAnswer.size, context.daily);
  if (problems.length > 0) throw refusal(problems);
  if (rows.length === 0) throw new PuzzleError('empty', 'The list has no words.');
  for (const warning of warnings) context.warn(warning);
  return {
    ...heading,
    words: await inSlices(mapping([...byAnswer.values()], (repeats) => merged(repeats, context))),
  };
}

export async function readWordList(file: string, context: ReadContext): Promise<WordList> {
  return wordListOf(await inSlices(reviewing(await readTable(file, context.daily), context)), context);
}
