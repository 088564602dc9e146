/** All that is loaded only for an owner's puzzle. */
import type { Levels, Recipe } from '../../core/engine/levels.js';
import { hash } from '../../core/random.js';
import { attempt } from '../../core/storage/record.js';
import { isList, layingOut, placing, type Level, type WordList } from '../../puzzles/formats/level.js';
import { checkPlaces } from '../../puzzles/formats/level-json/crossings.js';
import { readPuzzles } from '../../puzzles/formats/read.js';
import { Job } from '../../puzzles/layout/job.js';
import { DIRECTIONS, type Puzzle } from '../../puzzles/puzzle.js';
import type { Types } from '../game.js';
import { blankPosition } from '../rules/position.js';
import { download } from './download.js';
import { gridIdentity, listIdentity } from './identity.js';
import { tidy } from './tidy.js';
import { fitsGrid, fitsList, resume, wordsIn, workIn, type Listed, type Work } from './work.js';

export { download };

/** One of the owner's levels. */
interface OwnLevel {
  readonly identity: string;
  /** The puzzle; for a list, in the grid of this work if that has the same words. */
  puzzle(work?: Work): Puzzle;
  fits(work: Work): boolean;
  prepare?(work: Work | undefined, signal?: AbortSignal): Promise<void> | undefined;
}

function gridLevel(puzzle: Puzzle): OwnLevel {
  return { identity: gridIdentity(puzzle), puzzle: () => puzzle, fits: (work) => fitsGrid(work, puzzle) };
}

/** A list is laid out only if the player has no grid for it yet. */
function listLevel(list: WordList, recipe: Recipe): OwnLevel {
  const listed = list.words.map(({ words, clue }): Listed => ({ answer: words.flat().join(''), clue }));
  const layout = new Job(layingOut(list, recipe));
  let grid: { readonly puzzle: Puzzle; readonly places?: string } | undefined;

  const takeGrid = (work: Work): void => {
    const saved = new Map(wordsIn(work).map(([answer, , ...place]) => [answer, place]));
    const places = listed.map(({ answer }) => saved.get(hash(answer)));
    if (saved.size !== listed.length || places.includes(undefined) || places.join() === grid?.places) return;
    const placed = list.words.map((word, index) => {
      const [row, col, down] = places[index]!;
      return { ...word, start: { row, col }, direction: DIRECTIONS[down]! };
    });
    grid = attempt(() => ({ puzzle: placing(list, checkPlaces(placed, '')), places: places.join() })) ?? grid;
  };
  return {
    identity: listIdentity(listed.map(({ answer }) => answer)),
    puzzle(work) {
      if (work) takeGrid(work);
      return (grid ??= { puzzle: layout.finish() }).puzzle;
    },
    fits: (work) => fitsList(work, listed),
    prepare(work, signal) {
      if (work) takeGrid(work);
      return grid ? undefined : layout.run(signal);
    },
  };
}

export async function ownLevels(input: unknown, recipe: Recipe): Promise<Levels<Types>> {
  const read: Level[] = await readPuzzles(input, recipe.seed);
  const levels = read.map((level) => (isList(level) ? listLevel(level, recipe) : gridLevel(level)));
  /** Work just taken from one of these puzzles, which needs no comparing. */
  const known = new WeakSet<object>();
  return {
    identity: levels.map(({ identity }) => identity).join(),
    last: levels.length,
    deal: (number) => blankPosition(levels[number - 1]!.puzzle()),
    prepare: (number, work, signal) => levels[number - 1]!.prepare?.(work as Work | undefined, signal),
    work: {
      extract(number, { position }) {
        const level = read[number - 1];
        const work = workIn(position, level !== undefined && isList(level));
        if (position.puzzle === level) known.add(work);
        return work;
      },
      fits: (number, work) => known.has(work) || (levels[number - 1]?.fits(work as Work) ?? false),
      resume: (number, work) => ({
        position: resume(work as Work, levels[number - 1]!.puzzle(work as Work)),
      }),
      tidy,
    },
  };
}
