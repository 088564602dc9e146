import { checkInteger, checkList, COUNT } from '../checks.js';
import type { Range } from '../numbers.js';

export const TOP_RATING = 3;

/** The best that a level has been solved. */
export interface Best {
  /** From 1 to 3 marks, or 0 in a game that gives none. */
  readonly rating: number;
  readonly moves: number;
  /** Of the win with the fewest hints, and of those the quickest. Version 0.1.0 did not keep it. */
  readonly time?: readonly [hints: number, milliseconds: number];
}

/** The levels reached, with `null` for one that is not yet solved. */
export type Results = ReadonlyMap<number, Best | null>;

/** A best, as a page is told it. */
interface Bests {
  /** From 1 to 3 marks; `null` in a game that gives none. */
  readonly rating: number | null;
  /** The fewest, at that rating. */
  readonly moves: number;
  /** The fewest, and the quickest win with that many. Both are `null` for a win that version 0.1.0 stored. */
  readonly hints: number | null;
  readonly seconds: number | null;
}

/** What the player has solved. */
export interface GameResults {
  /** In order. Of a daily, they are those of the day that is open. */
  readonly levels: readonly (Bests & { readonly level: number })[];
  /** Of a daily or a series, in order. One is `inStreak` if it was solved in time, and not revealed. */
  readonly days: readonly (Bests & { readonly date: string; readonly inStreak: boolean })[];
  readonly streak: { readonly current: number; readonly best: number };
  /** The last level has been solved. */
  readonly complete: boolean;
}

export const NO_RESULTS: Results = new Map();

const exceeds = ([a, b]: readonly number[], [c, d]: readonly number[]): boolean => (a! - c! || b! - d!) > 0;

/** The best of each. Where `more` adds nothing, this is `old` itself. */
export function bestOf(old: Best | null | undefined, more: Best | null): Best | null {
  if (!old || !more) return old ?? more;
  const rated = exceeds([more.rating, old.moves], [old.rating, more.moves]) ? more : old;
  const { time } = more.time && (!old.time || exceeds(old.time, more.time)) ? more : old;
  return time === rated.time ? rated : { ...rated, time };
}

/** Every level of both, each at its best. Where `more` adds nothing, this is `results` itself. */
export function merged(results: Results, more: Iterable<readonly [number, Best | null]>): Results {
  let all = results;
  for (const [level, given] of more) {
    const best = bestOf(all.get(level), given);
    if (best !== all.get(level))
      all = (all === results ? new Map(all) : (all as Map<number, Best | null>)).set(level, best);
  }
  return all === results ? results : new Map([...all].sort(([a], [b]) => a - b));
}

export function bestsOf({ rating, moves, time }: Best): Bests {
  return { rating: rating || null, moves, hints: time?.[0] ?? null, seconds: time ? time[1] / 1000 : null };
}

/** Each level is `[level]`, or once solved `[level, rating, moves]` and its time. */
export function writeResults(results: Results): number[][] {
  return [...results].map(([level, best]) =>
    best ? [level, best.rating, best.moves, ...(best.time ?? [])] : [level],
  );
}

export function readResults(saved: unknown, levels: Range): Results {
  const read = checkList('results', saved).map((result): [number, Best | null] => {
    const [level, rating, moves, ...time] = checkList('a result', result);
    return [
      checkInteger("a result's level", level, levels),
      rating === undefined
        ? null
        : {
            rating: checkInteger('a rating', rating, { min: 0, max: TOP_RATING }),
            moves: checkInteger("a result's moves", moves, COUNT),
            ...(time.length > 0 && {
              time: [
                checkInteger("a result's hints", time[0], COUNT),
                checkInteger("a result's time", time[1], COUNT),
              ],
            }),
          },
    ];
  });
  return merged(NO_RESULTS, read);
}
