import type { Steps } from '../../../core/job.js';
import type { Pun } from './bank.js';

/** Answers that share a run of this many letters feel like the same answer. */
const SHARED_RUN = 5;

/** Gives a test of whether a pun would spoil another in the same grid: its answer is much the same, or is a word of the other's clue. */
function spoiledBy({ answer, clue }: Pun): (other: Pun) => boolean {
  const clueWords = ` ${clue} `.toUpperCase().replace(/\W+/g, ' ');
  const runs = [...answer.slice(SHARED_RUN - 1)].map((_, from) => answer.slice(from, from + SHARED_RUN));
  return (other) =>
    answer.includes(other.answer) ||
    runs.some((run) => other.answer.includes(run)) ||
    (clueWords.includes(other.answer) && clueWords.includes(` ${other.answer} `));
}

/** For each pun, the indexes of those that may not share a grid with it. */
export function* echoesAmong(puns: readonly Pun[]): Steps<number[][]> {
  const echoes = puns.map((): number[] => []);
  for (const [index, pun] of puns.entries()) {
    const spoils = spoiledBy(pun);
    puns.forEach((other, at) => {
      if (at === index || !spoils(other)) return;
      echoes[index]!.push(at);
      echoes[at]!.push(index);
    });
    yield;
  }
  return echoes;
}
