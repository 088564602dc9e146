/** The table's rows, judged by the rule that the game holds any list to. */
import type { WordList } from '../../../src/puzzles/formats/level.js';
import { MAX_CLUE_LENGTH, mostWords } from '../../../src/puzzles/formats/limits.js';
import { isSafe } from '../../../src/puzzles/formats/pictures.js';
import type { Fault, Problem } from '../../../src/puzzles/formats/word-list/problems.js';
import { tidy } from '../../../src/puzzles/formats/word-list/rows.js';
import { reviewing, wordListOf, type ListRow } from '../../../src/puzzles/formats/word-list/word-list.js';
import { MAX_WRITTEN_LENGTH } from '../../../src/puzzles/formats/words.js';
import { inSlices } from '../../../src/core/job.js';
import { MAX_SIDE } from '../../../src/puzzles/puzzle.js';
import { messageOf } from '../../../src/core/errors.js';
import { isBlank, type Draft, type Row } from '../draft/draft.js';

/** The settings on which a list's reading depends. */
export interface Terms {
  readonly seed: string;
  readonly lang: string | null;
  readonly daily: boolean;
  readonly gridSize: number | null;
}

export interface Review {
  /** By row. */
  readonly faults: ReadonlyMap<number, Fault>;
  /** The rows that are in the puzzle, as they are played. A row's id is its `line`. */
  readonly played: ReadonlyMap<number, ListRow>;
  /** The rows whose answer a row above has too. */
  readonly repeats: ReadonlySet<number>;
  /** The rows past the most that one grid holds. */
  readonly surplus: readonly number[];
  /** The played rows as a list, unless there are none or it is refused. */
  readonly list: WordList | null;
  readonly refusal: string;
  /** No row has a clue, so each is its own letters, jumbled. */
  readonly spelling: boolean;
}

/** Control codes come with text that is pasted from a PDF, and no reader takes them. */
const clean = (text: string): string => tidy(text.replace(/[^\P{Cc}\s]|\uFEFF/gu, ''));

/** What the reader would refuse the whole list for, or would drop with only a warning. */
function excessIn({ answer, clue, image, alt }: Row): Fault | undefined {
  if (answer.length > MAX_WRITTEN_LENGTH)
    return { kind: 'long', why: `is over the limit of ${MAX_SIDE} letters` };
  if (Math.max(clue.length, alt.length) > MAX_CLUE_LENGTH)
    return { kind: 'sign', why: `has a clue of over ${MAX_CLUE_LENGTH} characters` };
  if (image && !isSafe({ src: image, alt }))
    return { kind: 'sign', why: 'has a picture that is not at a web address' };
  return undefined;
}

export async function review(draft: Draft, { seed, lang, daily, gridSize }: Terms): Promise<Review> {
  const ticked = draft.rows.filter((row) => row.ticked && !isBlank(row));
  const faults = new Map(
    ticked.flatMap((row) => {
      const fault = excessIn(row);
      return fault ? [[row.id, fault] as const] : [];
    }),
  );
  const rows = ticked.filter(({ id }) => !faults.has(id));
  const entries = rows.map(({ id, answer, clue, image, alt, explanation }) => ({
    line: id,
    answer: clean(answer),
    // A description whose picture is gone is all that there is to ask.
    clue: clean(clue) || (image ? '' : clean(alt)),
    image,
    alt: image && clean(alt),
    explanation: clean(explanation),
  }));
  const problems = rows.flatMap(({ id, doubt }): Problem[] =>
    doubt ? [{ ...doubt, rest: [doubt.rest], line: id }] : [],
  );
  const heading = {
    title: clean(draft.title),
    author: clean(draft.author),
    notes: draft.notes.split('\n').map(clean).join('\n').trim(),
  };
  const context = { seed, lang, daily, warn() {} };
  const played = new Map<number, ListRow>();
  const [answers, repeats] = [new Set<string>(), new Set<number>()];
  const surplus: number[] = [];
  const spelling = entries.length > 0 && entries.every(({ clue, alt }) => !clue && !alt);
  try {
    const table = { ...heading, entries, problems, pictorial: false, warnings: [] };
    const judged = await inSlices(reviewing(table, context));
    for (const problem of judged.problems) faults.set(problem.line, problem);
    for (const row of judged.rows) {
      const { length } = row.word.words.flat();
      if (!faults.has(row.line) && gridSize && length > gridSize)
        faults.set(row.line, {
          kind: 'long',
          why: `has ${length} letters, and the grid’s longest side is set to ${gridSize}`,
        });
      if (faults.has(row.line)) continue;
      played.set(row.line, row);
      const answer = row.word.words.flat().join(' ');
      if (answers.has(answer)) repeats.add(row.line);
      if (answers.size < mostWords(daily)) answers.add(answer);
      if (!answers.has(answer)) surplus.push(row.line);
    }
    // Until their order is known, the answers have not been judged.
    if (problems.some(({ kind }) => kind === 'order')) played.clear();
    if (surplus.length > 0)
      throw new Error(
        `${daily ? 'A daily' : 'One grid'} holds at most ${mostWords(daily).toLocaleString('en')} words.`,
      );
    const good = { ...judged, rows: [...played.values()], problems: [] };
    return {
      faults,
      played,
      repeats,
      surplus,
      spelling,
      list: played.size > 0 ? await wordListOf(good, context) : null,
      refusal: '',
    };
  } catch (thrown) {
    return { faults, played, repeats, surplus, spelling, list: null, refusal: messageOf(thrown) };
  }
}
