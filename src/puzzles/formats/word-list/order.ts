/** Which of a line's fields is the answer, in a word list whose header does not say. */
import { fault, joined, nameOf, tidy, wordCount, type Pair } from './table.js';
import { warn } from '../warn.js';

const SAY_THE_ORDER =
  'Put "clue, answer" or "answer, clue" above the list, with its separator, to say which comes first';
/** A vocabulary list gives a noun with its article and a verb with its "to", which makes neither a phrase. */
const PARTICLE = /^(to|el|los|las|la|le|les|un|una|une|der|die|das|il|lo|de|het|en|ett|o|os) (?=\S+$)/i;

/** The pairs of a list that does not say which column is the answer. */
export function inOrder(written: readonly Pair[]): readonly Pair[] {
  const pairs = clueFirst(written) ?? written;
  checkReading(pairs);
  doubtOrder(pairs);
  return pairs;
}

/** The pairs turned round, if every line plainly ends with its answer: it follows a question or a blank, or is in capitals. */
function clueFirst(pairs: readonly Pair[]): Pair[] | undefined {
  const turned = pairs.map(({ row }): Pair => {
    const last = row.fields.findLastIndex((field) => field.trim());
    return { row, answer: tidy(row.fields[last] ?? ''), clue: joined(row, 0, Math.max(last, 0)) };
  });
  const asked = turned.every(
    ({ answer, clue }) =>
      (clue.includes('__') || (clue.endsWith('?') && clue.includes(' '))) &&
      /^[^\s_?]+( [^\s_?]+)?$/.test(answer),
  );
  // Codes, as in "Japan: JPN", are clues.
  const shouted =
    turned.every(({ answer, clue }) => /^[\p{Lu} -]{3,}$/u.test(answer) && /\p{Ll}/u.test(clue)) &&
    turned.some(({ answer, clue }) => answer.length > 3 && wordCount(clue) > wordCount(answer));
  return pairs.length > 1 && (asked || shouted) ? turned : undefined;
}

/** Refuses a list that would otherwise play as something that its writer did not mean. */
function checkReading(pairs: readonly Pair[]): void {
  const [first] = pairs;
  const wordy = pairs.filter(({ answer, clue }) =>
    clue
      ? wordCount(answer) > Math.max(2, wordCount(clue)) ||
        (/^\p{Lu}\p{Ll}* \p{Ll}/u.test(answer) && /^\p{Ll}+$/u.test(clue)) ||
        (answer.endsWith('?') && wordCount(clue) === 1 && !clue.endsWith('?'))
      : wordCount(answer) > 2 || /^\p{Ll}+[-. ]+\p{Lu}|^\p{Lu}{2,} \p{Lu}?\p{Ll}/u.test(answer),
  );
  // Where clues stand on lines of their own, every second line is one.
  const alternate = wordy.length > 1 && wordy.every((pair) => !pair.clue && pairs.indexOf(pair) % 2);
  if ((alternate ? 4 : 2) * wordy.length > pairs.length) {
    throw fault(
      wordy[0]!,
      wordy[0]!.clue
        ? `looks like a clue before its answer. ${SAY_THE_ORDER}`
        : 'needs a colon between its answer and its clue',
    );
  }
  if (pairs.length === 1 && first!.clue.split(': ').length > 2)
    throw fault(first!, 'looks like several lines run together. Give each answer a line of its own');
  const clued = pairs.filter(({ clue }) => clue);
  if (clued.length === 1 && pairs.length > 2 && !first!.clue)
    throw fault(clued[0]!, 'has a clue, and no other line has one');
  const dashed = pairs.find(({ answer }) => / \p{Pd}+ /u.test(answer));
  if (dashed) throw fault(dashed, 'has two separators. Use the same one on every line');
}

/** "Black bird,Raven" has the shape of "Black cat,Unlucky", so a list of such lines plays as it is written. */
function doubtOrder(pairs: readonly Pair[]): void {
  const longer = pairs.filter(
    ({ answer, clue }) =>
      clue && wordCount(answer.replace(PARTICLE, '').replace(/ (\(.*\)|\d+)$/, '')) > wordCount(clue),
  );
  if (2 * longer.length > pairs.length)
    warn(`In the list, ${nameOf(longer[0]!)} is read as an answer and then its clue. ${SAY_THE_ORDER}.`);
}
