/** The one level of a daily whose file is a word list. */
import { PuzzleError } from '../../core/errors.js';
import { hash } from '../../core/random.js';
import type { WordList } from '../../puzzles/formats/level.js';
import { layingOut } from '../../puzzles/formats/placing.js';
import { most } from '../../puzzles/formats/values.js';
import type { Word } from '../../puzzles/formats/words.js';
import { inSlices, mapping, type Steps } from '../../core/job.js';
import { checkWords } from '../../puzzles/layout/refusals.js';
import { sideFor } from '../../puzzles/layout/shape.js';
import type { Puzzle } from '../../puzzles/puzzle.js';
import { handOn, type Card } from './hands.js';
import { listIdentity } from './identity.js';
import { readHand, writeHand } from './kept-hand.js';
import { listLevel, speltSingly } from './list-level.js';
import { savedWords } from './list-work.js';
import type { OwnLevel, OwnRecipe } from './own-level.js';
import { clueHash, workIn, type Work } from './work.js';

/** A list of no more words than this is played whole. */
const SHORT_LIST = 20;
const WITNESSES = 9;

/** What every day's words are drawn from. */
export interface Pool extends Pick<WordList, 'title' | 'lang'> {
  readonly letters: ReadonlySet<string>;
}

export interface DailyLevel extends OwnLevel {
  /** Absent for a short list. */
  readonly pool?: Pool;
}

/** The search is not exhaustive, and a day that lacks its longest word is better than a day with no puzzle. */
function* layingOutMost(hand: WordList, recipe: OwnRecipe): Steps<Puzzle> {
  const lengthOf = ({ words }: Word): number => words.flat().length;
  for (let { words } = hand; ;) {
    try {
      return yield* layingOut({ ...hand, words }, { ...recipe, roomy: words.length <= SHORT_LIST });
    } catch (thrown) {
      if (!(thrown instanceof PuzzleError && thrown.code === 'no-room') || words.length === 1) throw thrown;
      words = [...words].sort((a, b) => lengthOf(b) - lengthOf(a)).slice(1);
    }
  }
}

function* opening(list: WordList, recipe: OwnRecipe): Steps<DailyLevel> {
  const side = sideFor(recipe.gridSize);
  const isLong = list.words.length > SHORT_LIST;
  const [byAnswer, singly] = [new Map<number, Word>(), new Map<number, Word>()];
  const pool = { title: list.title, lang: list.lang, letters: new Set<string>() };
  const cards = yield* mapping(list.words, (word): Card & { name: string; word: Word } => {
    const letters = word.words.flat();
    byAnswer.set(hash(letters.join('')), word);
    singly.set(hash(speltSingly(word).words.flat().join('')), word);
    for (const letter of letters) pool.letters.add(letter);
    return { name: word.name, letters, word };
  });
  // A fault must show on the day that the owner tries the list, and not months later.
  if (isLong) checkWords(cards, side);
  yield;
  const identity = listIdentity(cards.map(({ letters }) => letters.join('')));
  const witnesses = [...byAnswer.keys()].sort((a, b) => a - b).slice(0, WITNESSES);
  yield;

  const levelOf = (words: readonly Word[]): OwnLevel =>
    listLevel({ ...list, words }, recipe, layingOutMost({ ...list, words }, recipe));
  const dealt = isLong
    ? levelOf(handOn(recipe.seed, cards, side).map(({ word }) => word))
    : listLevel(list, recipe);
  const listed = (answer: number): Word | undefined => byAnswer.get(answer) ?? singly.get(answer);
  const claims = (work: Work): boolean =>
    most(savedWords(work), ([answer]) => listed(answer)) || most(readHand(work).witnesses, listed);
  /** A list that was cut short since the day was begun still owes the player that day's words. */
  const isHand = (work: Work): boolean => isLong || work.hand !== undefined;

  /** In the list's present wording. Work with no copy of its words knows a corrected answer by its clue. */
  const wordsOf = (work: Work): Word[] => {
    const copies = readHand(work).words;
    const words = savedWords(work).flatMap(
      ([answer, clue], index) =>
        listed(answer) ??
        copies[index] ??
        list.words.find((word) => work.checks && clueHash(word) === clue) ??
        [],
    );
    return [...new Set(words)];
  };
  const begun = new Map<string, OwnLevel>();
  const levelFor = (work?: Work): OwnLevel => {
    if (!work || !isHand(work)) return dealt;
    const key = savedWords(work).join();
    if (!begun.has(key)) begun.set(key, levelOf(wordsOf(work)));
    return begun.get(key)!;
  };
  /** The puzzles that came of stored hands, which are this level's whatever has become of their words. */
  const resumed = new WeakSet<Puzzle>();

  return {
    identity,
    pool: isLong ? pool : undefined,
    puzzle: dealt.puzzle,
    fits: (work) => (isHand(work) ? claims(work) : dealt.fits(work)),
    claims,
    extract(position) {
      const { puzzle } = position;
      if (!isLong && !resumed.has(puzzle)) return dealt.extract(position);
      const work = workIn(position, true);
      return resumed.has(puzzle) || claims(work)
        ? { ...work, hand: writeHand(puzzle, witnesses) }
        : undefined;
    },
    resume(work) {
      const position = levelFor(work).resume(work);
      if (isHand(work)) resumed.add(position.puzzle);
      return position;
    },
    prepare: (work, signal) => levelFor(work).prepare?.(work, signal),
  };
}

/** A long list gives the hand of the recipe's date, but a day that was begun keeps the words that it had. */
export function dailyLevel(list: WordList, recipe: OwnRecipe): Promise<DailyLevel> {
  return inSlices(opening(list, recipe));
}
