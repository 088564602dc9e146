import { lettersOf } from '../../../puzzles/letters.js';
import { GRAVEYARDS } from './index.js';
import { SPARE_PUNS } from './spare-puns.js';

export interface Pun {
  /** In capitals, with any spaces and hyphens. */
  readonly answer: string;
  readonly letters: readonly string[];
  readonly clue: string;
  /** The clue in capitals, with a space either side of each word. */
  readonly clueWords: string;
}

function pun(answer: string, clue: string): Pun {
  return {
    answer: answer.toUpperCase(),
    letters: lettersOf(answer),
    clue,
    clueWords: ` ${clue} `.toUpperCase().replace(/\W+/g, ' '),
  };
}

/** The puns that a player of the graveyards has not met, and those that they have. */
export function readBank(): [unseen: Pun[], seen: Pun[]] {
  return [
    SPARE_PUNS.map((line) => pun(...(line.split(/: (.*)/, 2) as [string, string]))),
    GRAVEYARDS.flatMap(({ entries }) => entries.map((entry) => pun(entry.answer_string, entry.clue_text))),
  ];
}

/** Answers that share a run of this many letters feel like the same answer. */
const SHARED_RUN = 5;

/** Whether a pun would spoil another in the same grid: its answer is much the same, or is a word of the other's clue. */
function echoes(pun: Pun, other: Pun): boolean {
  const { answer } = pun;
  for (let from = 0; from === 0 || from + SHARED_RUN <= answer.length; from++)
    if (other.answer.includes(answer.slice(from, from + SHARED_RUN))) return true;
  return other.clueWords.includes(` ${answer} `);
}

/** The puns, less each that echoes an earlier one or is echoed by it. */
export function withoutEchoes(puns: readonly Pun[]): Pun[] {
  const kept: Pun[] = [];
  for (const pun of puns) if (!kept.some((other) => echoes(pun, other) || echoes(other, pun))) kept.push(pun);
  return kept;
}
