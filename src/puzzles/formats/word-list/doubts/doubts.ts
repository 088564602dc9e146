/**
 * What could mean two things in a list with no header. A line's words never change how it is read: they can only get
 * it refused, with what to add. A header ends every one of these doubts.
 */
import { mapping, type Steps } from '../../../../core/job.js';
import { isColumnName } from '../columns.js';
import type { Entry } from '../entries.js';
import { most } from '../../values.js';
import { widened } from '../markers.js';
import { TWO_SCRIPTS } from '../notation.js';
import type { Problem } from '../problems.js';
import { tidy } from '../rows.js';
import { doubtTheTop } from './first-line.js';
import {
  headingOrWord,
  isCapitalised,
  PARTICLE,
  plainOf,
  TITULAR,
  typed,
  wordCount,
  type Doubt,
  type Shape,
} from './shape.js';

/** These head a part of a list. */
const SECTION = /^(unit[éaà]?d?|week|lesson|chapter|part|lektion|leçon|lección) \d|^第.{1,3}[課课]/i;
/** It has a space after every syllable. */
const VIETNAMESE = /[ăđơưẠ-ỹ]/i;

/** Lines that read more like a clue and then its answer. */
function* turnedRound(entries: readonly Entry[]): Steps<Entry[]> {
  const clued = entries.filter(({ clue }) => clue);
  const shouted = clued.every(({ answer, clue }) => /^[\p{Lu} -]{3,}$/u.test(clue) && /\p{Ll}/u.test(answer));
  // Codes, as in "Japan: JPN", are clues.
  if (shouted && clued.length > 1 && clued.some(({ clue }) => clue.length > 3)) return clued;
  const syllabic = most(clued, ({ answer }) => VIETNAMESE.test(answer));
  const counts = yield* mapping(clued, ({ answer, clue }) => ({
    answer: wordCount(answer),
    clue: wordCount(clue),
  }));
  const turned = clued.filter(
    ({ answer, clue }, at) =>
      answer.includes('__') ||
      /\d [x×*+÷/-] \d/.test(answer) ||
      (/^[^¿?]*\?$/.test(answer) && !clue.includes('?') && counts[at]!.clue < 3) ||
      counts[at]!.answer / (syllabic ? 2 : 1) > counts[at]!.clue,
  );
  const enough = clued.length > 1 || turned.some(({ answer }) => wordCount(answer) > 2);
  const total = (side: 'answer' | 'clue'): number => counts.reduce((sum, count) => sum + count[side], 0);
  const common = 2 * turned.length > clued.length || total('answer') > 2 * total('clue');
  return enough && common ? turned : [];
}

/** Lines of a spelling list that read more like an answer and a clue with only a space between them. */
function* runTogether(entries: readonly Entry[]): Steps<Entry[]> {
  const plains = yield* mapping(entries, ({ answer }) => plainOf(answer));
  const counts = yield* mapping(entries, ({ answer }) => wordCount(answer));
  const parts = plains.map((plain) => plain.replace(PARTICLE, '').split(/[ .-]+(?=\S)/));
  // The same first part on several lines is a prefix or a theme.
  const themed =
    new Set(parts.map(([first]) => first)).size < parts.length &&
    !entries.every(({ answer }) => /^\p{Lu}.* \p{Ll}/u.test(answer));
  const paired =
    entries.length > 1 &&
    parts.every((words) => words.length > 1) &&
    !themed &&
    !parts.flat().every(isCapitalised);
  if (paired || most(counts, (count) => count > 2)) return [...entries];
  // Where clues stand on lines of their own, they are every second line.
  const phrases = entries.filter((_, at) => counts[at]! > 1);
  const alternate =
    phrases.length > 1 &&
    3 * phrases.length >= entries.length &&
    counts.every((count, at) => count <= 1 || at % 2);
  return alternate ? phrases : entries.filter((_, at) => TWO_SCRIPTS.test(plains[at]!));
}

function* doubtsAboutAll(entries: readonly Entry[], { lines, separator, rival }: Shape): Steps<Doubt[]> {
  const usual = typed('answer clue', separator);
  const dividing = (about: readonly Entry[], why: string): Doubt => [about, { kind: 'separator', why }];
  if (rival)
    return [
      dividing(
        entries.slice(0, 1),
        `could be divided in two places. Put ${usual} or ${typed('answer clue', rival)} above the list, to say which`,
      ),
    ];
  const count = widened(/^\d{1,3} \p{L}{2}/u, lines);
  const counted = entries.filter(({ answer }) => count.test(answer));
  const ended = new Set(lines.filter(({ text }) => text.endsWith(':')).map(({ line }) => line));
  const sections = entries.filter(
    ({ line, answer, clue }) =>
      SECTION.test(answer) || (!clue && (ended.has(line) || (answer.includes(' ') && TITULAR.test(answer)))),
  );
  // Either several entries share a line, or each is spread over two that begin "Word:" and "Clue:".
  const again =
    separator && !separator.delimiter && new RegExp(`[,;] ?[^,; ]+ ?(?:${separator.pattern.source})`, 'u');
  const crowded = entries.filter(
    ({ clue }) => (entries.length === 1 && clue.split(': ').length > 2) || (again && again.test(clue)),
  );
  const labelled = entries.every(
    ({ answer }, at) =>
      isColumnName(answer) && entries.some((other, place) => place !== at && other.answer === answer),
  );
  const doubted = new Set([...counted, ...sections]);
  const order = `looks like a clue before its answer. Put ${typed('clue answer', separator)} above the list if the clues come first, or ${usual} if they do not`;
  return [
    [2 * sections.length > entries.length ? [] : sections, headingOrWord(separator)],
    dividing(
      counted.length > 1 && 2 * counted.length > entries.length ? counted : [],
      `begins with a number. If that only counts the lines, put ")" after it. If it is part of the answer, put ${usual} above the list`,
    ),
    dividing(
      crowded.length === entries.length || (crowded.length > 1 && 2 * crowded.length > entries.length)
        ? crowded
        : [],
      `looks like several lines run together. Give each answer a line of its own, or put ${usual} above the list`,
    ),
    dividing(
      labelled ? entries.slice(0, 1) : [],
      'has a label in place of its answer. Put each answer and its clue on one line, with no labels',
    ),
    entries.some(({ clue }) => clue)
      ? [
          (yield* turnedRound(entries.filter((entry) => !doubted.has(entry)))).slice(0, 1),
          { kind: 'order', why: order },
        ]
      : dividing(
          yield* runTogether(entries),
          `could be a word to spell, or could hold a clue. Put each answer and its clue on one line, with a colon between them; or, for a spelling list, put ${usual} above the list`,
        ),
  ];
}

export function* doubtsAbout(entries: readonly Entry[], shape: Shape): Steps<Problem[]> {
  const top = shape.anki ? undefined : doubtTheTop(entries, shape);
  const doubts = [...(top ? [top] : []), ...(yield* doubtsAboutAll(entries.slice(top?.[0].length), shape))];
  const texts = new Map(shape.lines.map(({ line, text }) => [line, text]));
  return doubts.flatMap(([about, fault]) =>
    about.map(({ line }) => ({ ...fault, line, text: tidy(texts.get(line)!) })),
  );
}
