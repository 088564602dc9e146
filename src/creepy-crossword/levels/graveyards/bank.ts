import { wrap } from '../../../core/numbers.js';
import { lettersOf } from '../../../puzzles/letters.js';
import { GRAVEYARDS } from './index.js';
import { PUNS } from './puns/index.js';

export interface Pun {
  /** In capitals, with any spaces and hyphens. */
  readonly answer: string;
  readonly letters: readonly string[];
  readonly clue: string;
  /** From 1 for easy to 3 for hard. */
  readonly grade: number;
  /** It is in its theme's graveyard, among the thirteen. */
  readonly fixed: boolean;
}

/** The dealing counts on this many puns in every theme. */
export const SMALLEST_PILE = 90;

const piles: (readonly Pun[])[] = [];

function readPun(line: string, theme: number): Pun {
  const [name, clue] = line.slice(2).split(/: (.*)/) as [string, string?];
  const answer = name.toUpperCase();
  const entry = GRAVEYARDS[theme]!.entries.find(({ answer_string }) => answer_string === answer);
  return {
    answer,
    letters: lettersOf(answer),
    clue: clue ?? entry!.clue_text,
    grade: Number(line[0]),
    fixed: entry !== undefined,
  };
}

/** A theme's puns. Themes count from 0, and go round. */
export function pileOf(count: number): readonly Pun[] {
  const theme = wrap(count, PUNS.length);
  return (piles[theme] ??= PUNS[theme]!.trim()
    .split('\n')
    .map((line) => readPun(line, theme)));
}
