import { html, nothing } from 'lit';
import { addDays, monthStart } from '../../dailies/dates.js';
import type { Days } from '../../dailies/days.js';
import { statisticsOf } from '../../dailies/statistics.js';
import { streakOf } from '../../dailies/streak.js';
import type { Dailies } from '../../element/dailies.js';
import { writeDate } from '../../i18n/dates.js';
import { clockTime } from '../../i18n/time.js';
import { isShortcut } from '../../input/keys.js';
import { action, control } from '../controls.js';
import type { Dialog, Figures } from '../dialogs.js';
import { renderFigures } from '../dialogs/figures.js';
import { startOver } from '../dialogs/picker.js';
import type { DialogViews } from '../dialogs/views.js';
import { renderLegend, renderMonth, WEEK, weekStart } from './month.js';

const MONTH_ICONS = { previousMonth: 'M14.5 6l-6 6 6 6', nextMonth: 'M9.5 6l6 6-6 6' };
const STEPS: Readonly<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -WEEK,
  ArrowDown: WEEK,
};
const NO_FIGURE = '–';

/** A daily's statistics and its days. Its cursor only ever rests on a day that can be played. */
export class Calendar {
  readonly #dailies: Dailies;
  #cursor: string;

  constructor(dailies: Dailies) {
    this.#dailies = dailies;
    this.#cursor = dailies.date < dailies.newest ? dailies.date : dailies.newest;
  }

  dialog(views: DialogViews): Dialog {
    const dailies = this.#dailies;
    const { words, engine } = dailies.context;
    const { days } = dailies.diary!;
    const turn = (key: keyof typeof MONTH_ICONS, months: number): unknown => {
      const to = this.#monthsOn(months);
      return control({
        label: words(key),
        icon: MONTH_ICONS[key],
        compact: true,
        disabled: !to,
        run: () => this.#moveTo(to),
      });
    };
    const body = html`<div class="calendar">
      ${renderFigures(this.#figures(days))}
      <div class="month">
        <div class="turner">
          ${turn('previousMonth', -1)}
          <div id="month" aria-live="polite">
            ${writeDate(this.#cursor, words.wording.edition.tag, { month: 'long', year: 'numeric' })}
          </div>
          ${turn('nextMonth', 1)}
        </div>
        <div class="weeks" @keydown=${this.#onKey}>
          ${renderMonth(dailies, days, this.#cursor, this.#choose)}
        </div>
      </div>
      <div class="foot">
        ${renderLegend(dailies)}${engine.round ? action(startOver(dailies.context, dailies.dialogs)) : nothing}
      </div>
    </div>`;
    return {
      title: words('calendar'),
      body,
      actions: [views.toEnding, ...dailies.shortcuts].flatMap((each) => each ?? []),
    };
  }

  #figures(days: Days): Figures {
    const { context, schedule } = this.#dailies;
    const { words, game } = context;
    const { current, best: longest } = streakOf(days, schedule, new Date());
    // A game that is rated by its moves shows no clock.
    const { played, solved, best, usual } = statisticsOf(days, game.rate ? 'moves' : 'milliseconds');
    const shown = (figure: number | null): string | number =>
      figure === null ? NO_FIGURE : game.rate ? Math.round(figure) : clockTime(figure);
    return [
      [words('daysPlayed'), played],
      [words('daysSolved'), solved],
      [words('streak'), current],
      [words('bestStreak'), longest],
      [words(game.rate ? 'bestMoves' : 'bestTime'), shown(best)],
      [words(game.rate ? 'usualMoves' : 'usualTime'), shown(usual)],
    ];
  }

  /** The playable day at this date, or else the next in that direction. */
  #nearest(date: string, direction: number): string | undefined {
    const { schedule, newest } = this.#dailies;
    const found = direction < 0 ? schedule.latest(date) : schedule.after(addDays(date, -1));
    return found && found > newest ? newest : found;
  }

  /** The same day of another month, or what is nearest to it. Months with no puzzle are passed over. */
  #monthsOn(months: number): string | undefined {
    const cursor = this.#cursor;
    const edge = months < 0 ? addDays(monthStart(cursor, months + 1), -1) : monthStart(cursor, months);
    const within = this.#nearest(edge, months);
    if (!within || monthStart(within) === monthStart(cursor)) return undefined;
    const same = this.#nearest(addDays(monthStart(within), Number(cursor.slice(8)) - 1), -1);
    return same && monthStart(same) === monthStart(within) ? same : within;
  }

  #targetOf({ key, shiftKey }: KeyboardEvent): string | undefined | null {
    const step = STEPS[key];
    if (step) return this.#nearest(addDays(this.#cursor, step), step);
    if (key === 'PageUp' || key === 'PageDown')
      return this.#monthsOn((key === 'PageUp' ? -1 : 1) * (shiftKey ? 12 : 1));
    const start = weekStart(this.#cursor, this.#dailies.context.words.wording.edition.tag);
    if (key === 'Home') return this.#nearest(start, 1);
    return key === 'End' ? this.#nearest(addDays(start, WEEK - 1), -1) : null;
  }

  #moveTo(date: string | undefined): void {
    this.#cursor = date ?? this.#cursor;
    this.#dailies.context.host.requestUpdate();
  }

  readonly #onKey = async (event: KeyboardEvent): Promise<void> => {
    const { host } = this.#dailies.context;
    // A screen reader may have put the focus on any day.
    this.#cursor = (event.target as HTMLElement).dataset.date ?? this.#cursor;
    const target = isShortcut(event) ? null : this.#targetOf(event);
    if (target === null) return;
    event.preventDefault();
    event.stopPropagation();
    this.#moveTo(target);
    await host.updateComplete;
    host.renderRoot.querySelector<HTMLElement>('.day.primary')?.focus();
  };

  readonly #choose = (date: string): void => {
    const dailies = this.#dailies;
    dailies.dialogs.closeOpened();
    if (date !== dailies.date || dailies.context.engine.error) void dailies.open(date);
  };
}
