import { pileOf } from '../../src/creepy-crossword/levels/graveyards/bank.ts';
import { echoesAmong } from '../../src/creepy-crossword/levels/graveyards/echoes.ts';
import { GRAVEYARD_NAMES } from '../../src/creepy-crossword/levels/names.ts';
import { Job } from '../../src/core/job.ts';

/** Every pun, with the index of its theme. */
export const BANK = GRAVEYARD_NAMES.flatMap((_, theme) => pileOf(theme).map((pun) => ({ ...pun, theme })));

const BY_CLUE = new Map(BANK.map((pun) => [pun.clue, pun]));

export const punsIn = ({ entries }) => entries.map(({ clue }) => BY_CLUE.get(clue));

/** The answers of those puns that spoil another, or are spoiled by one. */
export function echoing(puns) {
  const echoes = new Job(echoesAmong(puns)).finish();
  return puns.filter((_, index) => echoes[index].length > 0).map(({ answer }) => answer);
}
