import { PuzzleError, type ErrorCode } from '../../core/errors.js';
import { MAX_SIDE } from '../puzzle.js';

export interface ListedWord {
  /** How an error names it. */
  readonly name: string;
  readonly letters: readonly string[];
}

/** A refusal names no more words than a grid holds, though a daily's list may have thousands at fault. */
export const MOST_NAMED = 200;

const refusal = (code: ErrorCode, why: string): PuzzleError => new PuzzleError(code, `In the list, ${why}.`);

const lengthsOf = (words: readonly ListedWord[]): string =>
  words
    .slice(0, MOST_NAMED)
    .map(({ name, letters }) => `${name} has ${letters.length} letters`)
    .join(', ') + (words.length > MOST_NAMED ? ` (and ${words.length - MOST_NAMED} more are too long)` : '');

/** Throws for the faults that need no search to find. */
export function checkWords(words: readonly ListedWord[], side: number): void {
  const names = new Map<string, string>();
  for (const { name, letters } of words) {
    if (letters.length < 2) throw refusal('short-word', `${name} needs two letters or more`);
    const key = letters.join(' ');
    if (names.has(key)) throw refusal('duplicate-word', `${name} repeats ${names.get(key)}`);
    names.set(key, name);
  }

  const longerThan = (most: number): ListedWord[] => words.filter(({ letters }) => letters.length > most);
  const [overLimit, overSide] = [longerThan(MAX_SIDE), longerThan(side)];
  if (overLimit.length > 0)
    throw refusal('too-large', `${lengthsOf(overLimit)}, over the limit of ${MAX_SIDE} cells a side`);
  if (overSide.length > 0) {
    const needed = Math.max(...overSide.map(({ letters }) => letters.length));
    throw refusal(
      'no-room',
      `${lengthsOf(overSide)}, too many for a grid-size of ${side}. Raise grid-size to ${needed} or more`,
    );
  }
}

export function noRoomFor(left: readonly ListedWord[], side: number): PuzzleError {
  const others = left.length > 1 ? ` and ${left.length - 1} more` : '';
  const remedy = side < MAX_SIDE ? 'Raise grid-size, or use fewer words' : 'Use fewer words';
  return refusal(
    'no-room',
    `no room was found for ${left[0]!.name}${others} in a grid of ${side} cells a side. ${remedy}`,
  );
}
