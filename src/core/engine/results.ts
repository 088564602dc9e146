import { checkInteger, checkList, COUNT } from '../checks.js';
import type { Range } from '../numbers.js';

export const TOP_RATING = 3;

/** The best that a level has been solved. */
export interface Best {
  /** From 1 to 3 marks, or 0 in a game that gives none. */
  readonly rating: number;
  readonly moves: number;
}

/** The levels reached, with `null` for one that is not yet solved. */
export type Results = ReadonlyMap<number, Best | null>;

export const NO_RESULTS: Results = new Map();

function beats(a: Best | null, b: Best | null | undefined): boolean {
  if (!a || !b) return b === undefined || a !== null;
  return (a.rating - b.rating || b.moves - a.moves) > 0;
}

/** Every level of both, each at its best. Where `more` adds nothing, this is `results` itself. */
export function merged(results: Results, more: Iterable<readonly [number, Best | null]>): Results {
  const better = [...more].filter(([level, best]) => beats(best, results.get(level)));
  return better.length === 0 ? results : new Map([...results, ...better].sort(([a], [b]) => a - b));
}

/** Each level is `[level]`, or once solved `[level, rating, moves]`. */
export function writeResults(results: Results): number[][] {
  return [...results].map(([level, best]) => (best ? [level, best.rating, best.moves] : [level]));
}

export function readResults(saved: unknown, levels: Range): Results {
  const read = checkList('results', saved).map((result): [number, Best | null] => {
    const [level, rating, moves] = checkList('a result', result);
    return [
      checkInteger("a result's level", level, levels),
      rating === undefined
        ? null
        : {
            rating: checkInteger('a rating', rating, { min: 0, max: TOP_RATING }),
            moves: checkInteger("a result's moves", moves, COUNT),
          },
    ];
  });
  return merged(NO_RESULTS, read);
}
