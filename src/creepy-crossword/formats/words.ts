import { PuzzleError } from '../../core/errors.js';
import { quote } from '../../core/json.js';
import { lettersOf, strayIn } from '../letters.js';
import { MAX_SIDE } from '../puzzle.js';
import { tooLarge } from './limits.js';

/** An answer and its clue, before it has a place. */
export interface Word {
  /** How an error names it. */
  readonly name: string;
  readonly clue: string;
  /** The answer's words, each as its letters. */
  readonly words: readonly (readonly string[])[];
}

/** No answer that fits a grid is written longer, even with a space and an accent to each letter. */
const MAX_WRITTEN_LENGTH = 10 * MAX_SIDE;

/** `subject` begins each error. */
export function wordsIn(answer: string, subject: string): string[][] {
  if (answer.length > MAX_WRITTEN_LENGTH) throw tooLarge(subject, `${MAX_SIDE} cells a side`);
  // Pasted text brings soft hyphens, zero-width spaces and marks of direction. Spanish and Catalan marks take no cell.
  const visible = answer.replace(/[\p{Cf}¿¡·]/gu, '');
  const stray = strayIn(visible);
  if (stray) {
    throw new PuzzleError(
      'bad-entry',
      `${subject} has ${quote(stray)} in its answer, which is not a letter or a digit.`,
    );
  }
  return visible
    .split(/[\s\p{Pd}]+/u)
    .map(lettersOf)
    .filter((letters) => letters.length > 0);
}

/** Whether most of these cells' answers are in an alphabet that runs from right to left. */
export function runsLeftward(answers: readonly string[]): boolean {
  const leftward = answers.filter((answer) => /[\p{sc=Hebrew}\p{sc=Arabic}]/u.test(answer));
  return 2 * leftward.length > answers.length;
}
