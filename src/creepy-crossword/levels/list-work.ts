/** Work on a list, which is known by its words and not by its grid. */
import { checkInteger, checkList, COUNT } from '../../core/checks.js';
import { upTo } from '../../core/numbers.js';
import { hash } from '../../core/random.js';
import { singleLettersOf } from '../../puzzles/formats/words.js';
import { answerAt, MAX_SIDE, type Puzzle } from '../../puzzles/puzzle.js';
import type { Cell } from '../rules/position.js';
import { cellsIn, clueHash, type Put, type SavedWord, type Work } from './work.js';

/** A list is a correction of another if they differ in one word, or in no more than this share of them. */
const CHANGED_WORDS = 0.2;

/** What a list's word is known by. */
export interface Listed {
  /** Its cells. */
  readonly letters: readonly string[];
  /** A cell for each letter as it is written, which is how version 1 of storage has it. */
  readonly single: readonly string[];
}

export function savedWords({ words = [] }: Work): SavedWord[] {
  return checkList('words', words).map(
    (word) =>
      checkList('a word', word).map((part) => checkInteger('a word', part, COUNT)) as unknown as SavedWord,
  );
}

function isSaved([answer]: SavedWord, { letters, single }: Listed): boolean {
  return answer === hash(letters.join('')) || answer === hash(single.join(''));
}

export function fitsList(work: Work, list: readonly Listed[]): boolean {
  const saved = savedWords(work);
  const kept = list.filter((listed) => saved.some((word) => isSaved(word, listed))).length;
  const most = Math.max(saved.length, list.length);
  return 2 * kept > most && most - kept <= Math.max(1, CHANGED_WORDS * most);
}

/** The cells of a word that was saved with the same answer, where its language now cuts or capitalises it otherwise. */
function recut(
  saved: readonly (Cell | null | undefined)[],
  letters: readonly string[],
): (Cell | null | undefined)[] {
  const markOf = (cells: typeof saved): Cell['mark'] => cells.find((cell) => cell?.mark)?.mark;
  const solved = saved.every((cell) => cell?.locked);
  const sizes = letters.map((letter) => singleLettersOf(letter, undefined).length);
  const joins = saved.length > letters.length;
  let from = 0;
  return letters.map((letter, step) => {
    const parts = saved.slice(from, (from += joins ? sizes[step]! : 1));
    const text = solved ? letter : parts.map((cell) => cell?.text ?? '').join('');
    return { text, locked: parts.every((cell) => cell?.locked), mark: markOf(parts) };
  });
}

/** A list's letters follow their words, which may have moved. A word with a corrected answer is known by its clue. */
export function byWord(work: Work, puzzle: Puzzle, list: readonly Listed[], put: Put): void {
  const [saved, words] = [cellsIn(work), savedWords(work)];
  const spelled = puzzle.entries.map(({ cells }): Listed => {
    const letters = cells.map((place) => answerAt(puzzle, place));
    return list.find((listed) => listed.letters.join() === letters.join()) ?? { letters, single: letters };
  });
  puzzle.entries.forEach((entry, index) => {
    const same = words.find((word) => isSaved(word, spelled[index]!));
    const [, , row = 0, col = 0, down = 0, length = 0] =
      same ??
      words.find((word) => word[1] === clueHash(entry) && !spelled.some((each) => isSaved(word, each))) ??
      [];
    const were = upTo(Math.min(length, MAX_SIDE)).map(
      (step) => saved[row + down * step]?.[col + (1 - down) * step],
    );
    const now = same ? recut(were, spelled[index]!.letters) : were;
    entry.cells.forEach((place, step) => put(place, now[step]));
  });
}
