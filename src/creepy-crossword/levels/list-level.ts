/** An owner's list that is played whole. */
import { attempt } from '../../core/errors.js';
import { hash } from '../../core/random.js';
import { checkPlaces } from '../../puzzles/formats/level-json/crossings.js';
import type { WordList } from '../../puzzles/formats/level.js';
import { layingOut, placing } from '../../puzzles/formats/placing.js';
import { singleLettersOf, wordsIn, type Word } from '../../puzzles/formats/words.js';
import { Job, type Steps } from '../../core/job.js';
import { DIRECTIONS, type Puzzle } from '../../puzzles/puzzle.js';
import { listIdentity } from './identity.js';
import { byWord, fitsList, savedWords, type Listed } from './list-work.js';
import type { OwnLevel, OwnRecipe } from './own-level.js';
import { resume, workIn, type Work } from './work.js';

/** A word with a cell for each letter as it is written. */
export function speltSingly(word: Word): Word {
  return { ...word, ...wordsIn(word.written.replace(/ \(.*\)$/, ''), undefined, singleLettersOf) };
}

/** A list is laid out only if the player has no grid for it yet. */
export function listLevel(
  list: WordList,
  recipe: OwnRecipe,
  steps: Steps<Puzzle> = layingOut(list, recipe),
): OwnLevel {
  const singly = list.words.map(speltSingly);
  const listed = list.words.map(({ words }, index): Listed => ({
    letters: words.flat(),
    single: singly[index]!.words.flat(),
  }));
  // A game that was begun with a cell for each letter keeps its grid, until the owner names a language.
  const spellings = recipe.lang ? [list] : [list, { ...list, lang: undefined, words: singly }];
  const layout = new Job(steps);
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
  const puzzle = (): Puzzle => (grid ??= { puzzle: layout.finish() }).puzzle;
  return {
    identity: listIdentity(listed.map(({ letters }) => letters.join(''))),
    puzzle,
    fits: (work) => fitsList(work, listed),
    extract(position) {
      const work = workIn(position, true);
      return fitsList(work, listed) ? work : undefined;
    },
    resume(work) {
      takeGrid(work);
      return resume(work, puzzle(), (put) => byWord(work, puzzle(), listed, put));
    },
    prepare(work, signal) {
      if (work) takeGrid(work);
      return grid ? undefined : layout.run(signal);
    },
  };
}
