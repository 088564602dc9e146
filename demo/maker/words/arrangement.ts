import type { WordList } from '../../../src/puzzles/formats/level.js';
import { layingOut } from '../../../src/puzzles/formats/placing.js';
import { inSlices } from '../../../src/core/job.js';
import type { Terms } from './review.js';

/** A very short list has few arrangements, so many seeds give the same. */
const MOST_TRIES = 12;

/** The next seed that lays the words out otherwise, if one is found. */
export async function anotherSeed(list: WordList, { seed, gridSize }: Terms): Promise<string | undefined> {
  const gridFor = async (each: string): Promise<string> =>
    JSON.stringify((await inSlices(layingOut(list, { seed: each, gridSize }))).cells);
  const present = await gridFor(seed);
  // An owner's own seed keeps its text, and gains a count.
  const [, stem = '', count] = /^(.*?)(\d{0,9})$/s.exec(seed)!;
  for (let step = 1; step <= MOST_TRIES; step++) {
    const next = `${stem}${Number(count || 1) + step}`;
    if ((await gridFor(next)) !== present) return next;
  }
  return undefined;
}
