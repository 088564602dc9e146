/** All that is loaded only for an owner's puzzle. */
import type { Levels } from '../../core/engine/levels.js';
import { attempt } from '../../core/errors.js';
import { hash } from '../../core/random.js';
import { digest } from '../../core/storage/keys.js';
import type { StoredRound } from '../../core/storage/record.js';
import { isList } from '../../puzzles/formats/level.js';
import { readPuzzles } from '../../puzzles/formats/read.js';
import { warn } from '../../puzzles/formats/warn.js';
import { creepyCrossword, type Types } from '../game.js';
import { blankPosition, type Position } from '../rules/position.js';
import { readPosition } from '../rules/save.js';
import { dailyLevel, type Pool } from './daily-list.js';
import { download, fileName } from './download.js';
import { dropSolvedHands } from './kept-hand.js';
import { gridLevel, listLevel, type OwnRecipe } from './own-level.js';
import { tidy } from './tidy.js';
import type { Work } from './work.js';

export { download };

/** A file is known by its address, and the words in a page's only crossword by that page. Any other could be anyone's. */
export function sourceOf(src: string | false | undefined, base: string, isSole: boolean): number {
  return src ? hash(fileName(new URL(src, base))) : +isSole;
}

export interface OwnLevels extends Levels<Types> {
  /** Given where each day has only a few of a list's words. */
  readonly pool?: Pool;
}

/**
 * `others` gives the identities of the page's other crosswords, none of which is this one before a correction.
 * A `title` replaces the file's.
 */
export async function ownLevels(
  input: unknown,
  recipe: OwnRecipe & { readonly title?: string },
  others: () => string[] = () => [],
): Promise<OwnLevels> {
  const { seed, lang = null, base, contest, daily, title } = recipe;
  const written = await readPuzzles(input, { seed, lang, base, contest, daily, warn });
  const read = title ? written.map((level) => ({ ...level, title })) : written;
  const dealt =
    daily && read.length === 1 && isList(read[0]!) ? await dailyLevel(read[0], recipe) : undefined;
  const levels = dealt
    ? [dealt]
    : read.map((level) => (isList(level) ? listLevel(level, recipe) : gridLevel(level)));
  const fitting = (number: number, work: Work): Work | undefined =>
    levels[number - 1]?.fits(work) ? work : undefined;
  const extract = (number: number, position: Position): Work | undefined =>
    levels[number - 1]?.extract(position);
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
    pool: dealt?.pool,
    claims: ({ rounds }) =>
      rounds.some(
        (round) =>
          storedWork(round) || attempt(() => levels[round.level - 1]?.claims?.(round.body.work as Work)),
      ),
    deal: (number) => blankPosition(levels[number - 1]!.puzzle()),
    prepare: (_, stored, signal) =>
      laidOut ? undefined : (laidOut = layOutAll(stored as StoredRound[], signal)),
    file: {
      extract(number, { position }) {
        if (!extracted.has(position)) extracted.set(position, extract(number, position));
        return extracted.get(position);
      },
      resume(number, given) {
        const work = fitting(number, given as Work);
        return work && { position: levels[number - 1]!.resume(work) };
      },
      inherit(slot) {
        tidy(slot.store);
        if (dealt) dropSolvedHands(slot);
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
