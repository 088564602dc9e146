/** The package's own reader, which gives a grid whatever the file holds. */
import { checkInteger } from '../../core/checks.js';
import { attempt, PuzzleError } from '../../core/errors.js';
import { quote } from '../../core/json.js';
import { inSlices } from '../../core/job.js';
import { GRID_SIZES, type Puzzle } from '../puzzle.js';
import { isList } from './level.js';
import { layingOut } from './placing.js';
import { readPuzzles } from './read.js';
import { warn } from './warn.js';

export interface ReadOptions {
  /** Chooses among the layouts of a word list. */
  readonly seed?: string | number | null;
  /** The longest side of a grid that is laid out, from 9 to 50. */
  readonly gridSize?: number | null;
  /** The answers' language, as a tag such as `tr`. */
  readonly lang?: string | null;
}

function checkLang(lang: unknown): string | null {
  const tag = typeof lang === 'string' ? lang.trim() : lang;
  if (tag === null || tag === '') return null;
  const canonical = typeof tag === 'string' && attempt(() => Intl.getCanonicalLocales(tag)[0]);
  if (canonical) return canonical;
  throw new RangeError(`lang must be a language tag such as "tr" or "nl-BE", not ${quote(lang)}.`);
}

/** Reads one crossword, in a browser or in Node. Rejects with a `PuzzleError` that names the cause. */
export async function readPuzzle(input: string | Uint8Array, options: ReadOptions = {}): Promise<Puzzle> {
  const { seed, gridSize = null, lang = null } = options;
  const recipe = {
    seed: `${seed ?? ''}`,
    gridSize: gridSize === null ? null : checkInteger('gridSize', gridSize, GRID_SIZES),
  };
  const puzzles = await readPuzzles(input, { seed: recipe.seed, lang: checkLang(lang), warn });
  if (puzzles.length > 1) {
    throw new PuzzleError(
      'several-levels',
      `The file holds ${puzzles.length} levels, and readPuzzle reads one.`,
    );
  }
  const level = puzzles[0]!;
  return isList(level) ? inSlices(layingOut(level, recipe)) : level;
}
