/** The time to arrange and paint each graveyard, on a phone, on a phone held sideways and on a desktop. */
import '../scripts/typescript/register.mjs';
import { median, millisecondsOf, rounded } from './support/figures.mjs';

const from = (file) => import(`../src/creepy-crossword/${file}.ts`);
const { Job } = await import('../src/core/job.ts');
const { puzzleFor } = await from('levels/graveyards/graveyard');
const { GRAVEYARDS } = await from('levels/graveyards/index');
const { Scenery } = await from('scene/diorama/scenery');
const { HAUNTS } = await from('scene/haunts');
const { Motions } = await from('scene/motions');

const BOARDS = [
  { width: 390, height: 520 },
  { width: 572, height: 204 },
  { width: 782, height: 670 },
];

const times = BOARDS.flatMap((box) =>
  GRAVEYARDS.map(puzzleFor).map((puzzle, index) =>
    millisecondsOf(() =>
      new Job(new Scenery(puzzle, HAUNTS[index], 'black', new Motions()).build(box)).finish(),
    ),
  ),
);
console.table([
  {
    'median ms': rounded(median(times)),
    'most ms': rounded(Math.max(...times)),
    'first ms': rounded(times[0]),
  },
]);
