import type { Recipe } from '../../../core/engine/levels.js';
import type { Placed } from '../../../puzzles/layout/board.js';
import { Job, type Steps } from '../../../core/job.js';
import { dayOf, themeOf } from '../themes.js';
import type { Pun } from './bank.js';
import { dealForDay } from './day-deal.js';
import { lastGridOf } from './deal.js';
import type { Graveyard } from './graveyard.js';
import { GRAVEYARDS } from './index.js';
import { dealForLevel } from './level-deal.js';
import { titleOf } from './titles.js';

const DAILY_LEVEL = GRAVEYARDS.length + 1;

/** The graveyards that are laid out from the bank of puns. The same level and recipe give the same one everywhere. */
export class EndlessGraveyards {
  readonly #recipe: Recipe;
  readonly #jobs: Job<Graveyard>[] = [];
  readonly #laid = new Map<string, Placed<Pun>[]>();

  constructor(recipe: Recipe) {
    this.#recipe = recipe;
  }

  layoutOf(level: number): Job<Graveyard> {
    return (this.#jobs[level] ??= new Job(this.#layOut(level)));
  }

  *#layOut(level: number): Steps<Graveyard> {
    const { seed, gridSize, single } = this.#recipe;
    const theme = themeOf(level, seed);
    const [day, dated] = [dayOf(seed), single && level === DAILY_LEVEL];
    const deal = dated ? dealForDay(day, theme, gridSize) : dealForLevel(level, theme, this.#recipe);
    const visit = Math.floor((dated ? day : level - 1) / GRAVEYARDS.length);
    return {
      title: titleOf(theme, visit, dated ? '' : seed),
      entries: (yield* lastGridOf(deal, this.#laid)).map(({ start, direction, clue, answer }) => ({
        grid_position: start,
        direction,
        clue_text: clue,
        answer_string: answer,
      })),
    };
  }
}
