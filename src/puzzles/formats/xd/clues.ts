/** The .xd text format: its clue lines. */
import { PuzzleError } from '../../../core/errors.js';
import { quote } from '../../../core/json.js';
import { languageOf } from '../../cells.js';
import { badClue, clueName, variety, type CluedLight } from '../clued-grid.js';
import type { ReadContext } from '../context.js';
import { answersIn, capitals, drawnAt, lightsOf, type DrawnCell, type Grid } from '../grid.js';
import { checkClue, MAX_CLUE_LENGTH } from '../limits.js';
import { wordsIn } from '../words.js';
import { XD_CLUE, XD_CLUE_NOTE, type Line } from './sections.js';
import { fromXdown } from './xdown.js';

export interface XdClue extends CluedLight {
  /** The letters of each answer that is written with it. */
  readonly answers: readonly (readonly string[])[];
}

/** For one word. Any more say nothing new of its cells. */
const MAX_ANSWERS = 9;

function keyOf(group: string, number: string): string {
  return clueName({ number: `${Number(number)}`, direction: /A/i.test(group) ? 'across' : 'down' });
}

/** A clue may have a tilde of its own, and several answers, which are in capitals. */
function partsOf(text: string): [clue: string, answers: string[]] {
  const parts = ` ${text} `.split(' ~ ');
  let first = Math.max(1, parts.length - 1);
  while (first > 1 && /^\p{Lu}+$/u.test(parts[first - 1]!)) first--;
  const answers = parts
    .slice(first, first + MAX_ANSWERS)
    .flatMap((part) => part.split(/ \(| \/\//, 1)[0]!.split(' /', MAX_ANSWERS));
  return [parts.slice(0, first).join(' ~ '), answers];
}

/** A bar divides an answer's words, as a space does. */
function wordsOf(answer: string, lang: string | undefined): ReturnType<typeof wordsIn> {
  const written = capitals(answer.slice(0, MAX_CLUE_LENGTH), lang).replaceAll('|', ' ');
  return wordsIn(written, lang, (word) => word.match(/[\p{L}\p{N}]\p{M}*/gu) ?? []);
}

/** Lengths after a clue or its answer, such as "(4-1-7)", if they have the hyphens that bars cannot show. */
function hyphenated(line: string, count: number): string | undefined {
  const lengths = /\((\d\d?(?:[, -]{1,2}\d\d?){1,20})\)(?= ~ |$)/.exec(line)?.[1];
  const total = lengths?.split(/\D+/).reduce((sum, length) => sum + Number(length), 0);
  return total === count && lengths?.includes('-') ? lengths : undefined;
}

/** The answer beside a clue repeats the grid, so it shows a slip in either. */
function checkAnswer(
  letters: readonly string[],
  cells: readonly DrawnCell[],
  name: string,
  { warn }: ReadContext,
): void {
  const [written, drawn] = [letters.join(''), cells.map(({ answer }) => answer).join('')];
  // A rebus, or a cell with two answers, may be read differently across and down.
  const plain = cells.every(({ answer, also }) => /^\p{L}$/u.test(answer) && !also?.length);
  if (!written || written === drawn || !plain) return;
  const disagreement = `The answer to ${name} is ${quote(written)}, but the grid has ${quote(drawn)}.`;
  if (letters.length === cells.length) throw new PuzzleError('bad-crossing', disagreement);
  // A theme may take letters from outside the grid.
  warn(disagreement);
}

function withAnswers(clue: XdClue, more: XdClue['answers']): XdClue {
  return { ...clue, answers: [...clue.answers, ...more].slice(0, MAX_ANSWERS) };
}

/** Adds what lines such as "A1 ^Explanation:" and "A1 ^Alt:" say of their clues. */
function annotate(clues: Map<string, XdClue>, lines: readonly Line[], lang: string | undefined): void {
  for (const { text } of lines) {
    const [label, group = '', number = '', field = ''] = XD_CLUE_NOTE.exec(text) ?? [];
    const key = keyOf(group, number);
    const clue = clues.get(key);
    if (!label || !clue) continue;
    const value = text.slice(label.length);
    if (/^alt\d*$/i.test(field)) {
      clues.set(key, withAnswers(clue, [wordsOf(value, lang).words.flat()]));
    } else if (/^(explanation|annotation)$/i.test(field)) {
      const said = fromXdown(value, `${key}, in its explanation,`).text;
      clues.set(key, { ...clue, explanation: clue.explanation ? `${clue.explanation}\n${said}` : said });
    }
  }
}

export function readClues(lines: readonly Line[], grid: Grid, context: ReadContext): XdClue[] {
  const lang = languageOf(answersIn(grid), context.lang);
  const lights = new Map(lightsOf(grid).map((light) => [clueName(light), light]));
  const clues = new Map<string, XdClue>();
  for (const { text, number: line } of lines.filter((each) => !XD_CLUE_NOTE.test(each.text))) {
    const [label, group = '', number = ''] = XD_CLUE.exec(text) ?? [];
    if (!label) {
      throw new PuzzleError(
        'bad-entry',
        `Line ${line} (${quote(text)}) is not a clue such as "A1. Clue ~ ANSWER".`,
      );
    }
    if (!/[AD]/i.test(group)) throw variety(`line ${line} has a clue that is neither across nor down`);
    const key = keyOf(group, number);
    const name = `${key} on line ${line}`;
    const light = lights.get(key);
    if (!light) throw badClue(name, 'has no word in the grid');

    const [written, spelt] = partsOf(text.slice(label.length));
    const clue = fromXdown(written, name);
    const spellings = spelt.map((answer) => wordsOf(answer, lang));
    const answers = spellings.map(({ words }) => words.flat());
    const earlier = clues.get(key);
    if (earlier) {
      // A word with two answers may have a clue for each.
      const both = checkClue(`${earlier.clue.text} / ${clue.text}`, name);
      clues.set(key, withAnswers({ ...earlier, clue: { ...clue, ...earlier.clue, text: both } }, answers));
      continue;
    }
    const [spelling, letters = []] = [spellings[0], answers[0]];
    const cells = light.cells.map((place) => drawnAt(grid, place)!);
    checkAnswer(letters, cells, name, context);
    const split = spelling && spelling.words.length > 1 && letters.length === cells.length;
    const enumeration = hyphenated(text, cells.length) ?? (split ? spelling.enumeration : '');
    clues.set(key, { ...light, clue, enumeration, answers });
  }
  const missing = [...lights.keys()].find((key) => !clues.has(key));
  if (missing && clues.size > 0) throw badClue(missing, 'is missing');
  annotate(clues, lines, lang);
  return [...clues.values()];
}
