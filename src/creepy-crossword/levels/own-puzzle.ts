/** The levels in an owner's file. */
import type { Levels } from '../../core/engine/levels.js';
import { attempt } from '../../core/errors.js';
import { digest } from '../../core/storage/keys.js';
import type { StoredRound } from '../../core/storage/record.js';
import { isList, type Level } from '../../puzzles/formats/level.js';
import { loaded } from '../../puzzles/formats/loaded.js';
import { readPuzzles } from '../../puzzles/formats/read.js';
import { warn } from '../../puzzles/formats/warn.js';
import { creepyCrossword, type Types } from '../game.js';
import { blankPosition, type Position } from '../rules/position.js';
import { readPosition } from '../rules/save.js';
import type { Pool } from './daily-list.js';
import { WHOLE_FILE_KEY } from './identity.js';
import { gridLevel, type OwnRecipe } from './own-level.js';
import type { Work } from './work.js';

export interface OwnLevels extends Levels<Types> {
  /** Given where each day has only a few of a list's words. */
  readonly pool?: Pool;
  /** Grids of the letters A to Z and clues of text, which can start without the alphabets and the aids. */
  readonly plain?: boolean;
}

function isPlain(level: Level): boolean {
  return (
    !isList(level) &&
    !level.lang &&
    level.cells.flat().every((square) => !square || (/^[A-Z]$/.test(square.answer) && !square.also)) &&
    !level.entries.some(({ picture, explanation }) => picture || explanation)
  );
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
  const lists = read.some(isList) ? await loaded(import('./lists.js')) : undefined;
  const dealt =
    daily && read.length === 1 && isList(read[0]!) ? await lists!.dailyLevel(read[0], recipe) : undefined;
  const levels = dealt
    ? [dealt]
    : read.map((level) => (isList(level) ? lists!.listLevel(level, recipe) : gridLevel(level)));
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
    plain: read.every(isPlain),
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
        if (slot.store.keys().some((key) => WHOLE_FILE_KEY.test(key)))
          import('./tidy.js').then(
            ({ tidy }) => tidy(slot.store),
            () => {},
          );
        if (dealt) lists!.dropSolvedHands(slot);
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
