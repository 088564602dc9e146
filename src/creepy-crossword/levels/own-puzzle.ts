/** All that is loaded only for an owner's puzzle. */
import type { Levels, Recipe } from '../../core/engine/levels.js';
import { hash } from '../../core/random.js';
import { attempt } from '../../core/errors.js';
import { digest } from '../../core/storage/keys.js';
import type { StoredRound } from '../../core/storage/record.js';
import type { ReadContext } from '../../puzzles/formats/context.js';
import { isList, layingOut, placing, type Level, type WordList } from '../../puzzles/formats/level.js';
import { checkPlaces } from '../../puzzles/formats/level-json/crossings.js';
import { readPuzzles } from '../../puzzles/formats/read.js';
import { warn } from '../../puzzles/formats/warn.js';
import { singleLettersOf, wordsIn } from '../../puzzles/formats/words.js';
import { Job } from '../../puzzles/layout/job.js';
import { DIRECTIONS, type Puzzle } from '../../puzzles/puzzle.js';
import { creepyCrossword, type Types } from '../game.js';
import { blankPosition, type Position } from '../rules/position.js';
import { readPosition } from '../rules/save.js';
import { download } from './download.js';
import { gridIdentity, listIdentity } from './identity.js';
import { tidy } from './tidy.js';
import { fitsGrid, fitsList, resume, savedWords, workIn, type Listed, type Work } from './work.js';

export { download };

type OwnRecipe = Recipe & Partial<Pick<ReadContext, 'lang' | 'base' | 'contest'>>;

/** One of the owner's levels. */
interface OwnLevel {
  readonly identity: string;
  readonly listed?: readonly Listed[];
  /** The puzzle; for a list, in the grid of this work if that has the same words. */
  puzzle(work?: Work): Puzzle;
  fits(work: Work): boolean;
  prepare?(work: Work | undefined, signal?: AbortSignal): Promise<void> | undefined;
}

function gridLevel(puzzle: Puzzle): OwnLevel {
  return { identity: gridIdentity(puzzle), puzzle: () => puzzle, fits: (work) => fitsGrid(work, puzzle) };
}

/** A list is laid out only if the player has no grid for it yet. */
function listLevel(list: WordList, recipe: OwnRecipe): OwnLevel {
  const singly = list.words.map((word) => ({
    ...word,
    ...wordsIn(word.written.replace(/ \(.*\)$/, ''), undefined, singleLettersOf),
  }));
  const listed = list.words.map(({ words }, index): Listed => ({
    letters: words.flat(),
    single: singly[index]!.words.flat(),
  }));
  // A game that was begun with a cell for each letter keeps its grid, until the owner names a language.
  const spellings = recipe.lang ? [list] : [list, { ...list, lang: undefined, words: singly }];
  const layout = new Job(layingOut(list, recipe));
  let grid: { readonly puzzle: Puzzle; readonly places?: string } | undefined;

  const takeGrid = (work: Work): void => {
    const saved = new Map(savedWords(work).map(([answer, , ...place]) => [answer, place]));
    for (const spelling of spellings) {
      const letters = spelling.words.map(({ words }) => words.flat());
      const places = letters.map((each) => saved.get(hash(each.join(''))));
      if (
        saved.size !== letters.length ||
        places.some((place, index) => place?.[3] !== letters[index]!.length)
      )
        continue;
      if (places.join() === grid?.places) return;
      const placed = spelling.words.map((word, index) => {
        const [row, col, down] = places[index]!;
        return { ...word, start: { row, col }, direction: DIRECTIONS[down]! };
      });
      grid =
        attempt(() => ({ puzzle: placing(spelling, checkPlaces(placed, '')), places: places.join() })) ??
        grid;
      return;
    }
  };
  return {
    identity: listIdentity(listed.map(({ letters }) => letters.join(''))),
    listed,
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

/** `others` gives the identities of the page's other crosswords, none of which is this one before a correction. */
export async function ownLevels(
  input: unknown,
  recipe: OwnRecipe,
  others: () => string[] = () => [],
): Promise<Levels<Types>> {
  const { seed, lang = null, base, contest } = recipe;
  const read: Level[] = await readPuzzles(input, { seed, lang, base, contest, warn });
  const levels = read.map((level) => (isList(level) ? listLevel(level, recipe) : gridLevel(level)));
  const fitting = (number: number, work: Work): Work | undefined =>
    levels[number - 1]?.fits(work) ? work : undefined;
  const extract = (number: number, position: Position): Work | undefined => {
    const level = read[number - 1];
    const work = level && workIn(position, isList(level));
    return position.puzzle === level ? work : work && fitting(number, work);
  };
  const storedWork = ({ level, body: { work, position } }: StoredRound): Work | undefined =>
    attempt(() => (position ? extract(level, readPosition(position)) : fitting(level, work as Work)));

  // A list that makes no grid must be refused at the start, so all levels are laid out then.
  const layOutAll = async (stored: readonly StoredRound[], signal?: AbortSignal): Promise<void> => {
    for (const [index, level] of levels.entries()) {
      const round = stored.find((each) => each.level === index + 1);
      await level.prepare?.(round && storedWork(round), signal);
    }
  };
  /** Every level's work is written at each key, and all but one are as they were. */
  const extracted = new WeakMap<Position, Work | undefined>();
  let laidOut: Promise<void> | undefined;
  return {
    identity: levels.map(({ identity }) => identity).join(),
    last: levels.length,
    deal: (number) => blankPosition(levels[number - 1]!.puzzle()),
    prepare: (_, stored, signal) =>
      laidOut ? undefined : (laidOut = layOutAll(stored as StoredRound[], signal)),
    file: {
      extract(number, { position }) {
        if (!extracted.has(position)) extracted.set(position, extract(number, position));
        return extracted.get(position);
      },
      resume(number, given) {
        const [work, level] = [fitting(number, given as Work), levels[number - 1]!];
        return work && { position: resume(work, level.puzzle(work), level.listed) };
      },
      inherit(slot) {
        tidy(slot.store);
        if (slot.read().length > 0) return;
        const taken = others().map(digest);
        const earlier = slot.neighbours.flatMap(({ key, puzzle, day }) => {
          const record =
            puzzle && !taken.includes(puzzle) && day === slot.day && slot.recordAt(creepyCrossword, key);
          return record && record.rounds.some(storedWork) ? [{ key, at: record.at }] : [];
        });
        if (earlier.length > 0) slot.inherited.push(earlier.sort((a, b) => b.at - a.at)[0]!.key);
      },
    },
  };
}
