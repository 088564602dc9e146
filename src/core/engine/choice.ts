import type { Game, Recipe } from './game.js';
import type { CommonSettings } from '../element/common-settings.js';
import { isSet, puzzleContents } from '../element/settings.js';

/** The settings that say which puzzles are played, as they stood at one moment. */
export interface Choice extends Recipe {
  /** The starting level. */
  readonly level: number;
  readonly daily: boolean;
  /** One puzzle a day, with no level after it. */
  readonly single: boolean;
  readonly ownPuzzle: readonly unknown[];
}

/** The date where the visitor is, as YYYY-MM-DD. */
function localDate(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function choiceOf(host: CommonSettings, game: Pick<Game<unknown>, 'dailyLevel'>): Choice {
  const daily = host.seed === 'daily';
  const single = daily && !isSet(host, 'level');
  return {
    level: single ? game.dailyLevel : host.level,
    seed: daily ? localDate(new Date()) : (host.seed ?? ''),
    gridSize: host.gridSize,
    daily,
    single,
    ownPuzzle: puzzleContents(host),
  };
}

/** Whether two choices offer the same levels. Midnight alone changes nothing: a daily is not snatched away. */
export function sameLevels(a: Choice, b: Choice): boolean {
  return (
    (a.daily ? b.daily : !b.daily && a.seed === b.seed) &&
    a.gridSize === b.gridSize &&
    a.ownPuzzle.length === b.ownPuzzle.length &&
    a.ownPuzzle.every((content, index) => content === b.ownPuzzle[index])
  );
}
