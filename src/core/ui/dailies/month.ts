/** One month of a daily, as a table that is one stop for Tab. */
import { html, nothing, type TemplateResult } from 'lit';
import { addDays, daysBetween, monthStart } from '../../dailies/dates.js';
import type { Day, Days } from '../../dailies/days.js';
import { linkOf } from '../../dailies/streak.js';
import { today, weekday } from '../../dailies/today.js';
import type { Dailies } from '../../element/dailies.js';
import { firstWeekday, writeDate } from '../../i18n/dates.js';
import { upTo, wrap } from '../../numbers.js';
import { TICK_ICON } from '../dialogs/figures.js';
import { icon } from '../icons.js';

export const WEEK = 7;

/** Each is a class, and the key of its text. */
type Standing = 'dayInStreak' | 'daySolved' | 'dayBegun' | 'dayUntouched';

function standingOf(day: Day | undefined): Standing {
  if (day?.best) return linkOf(day) ? 'dayInStreak' : 'daySolved';
  return day?.played ? 'dayBegun' : 'dayUntouched';
}

export function weekStart(date: string, language: string | undefined): string {
  return addDays(date, -wrap(weekday(date) - firstWeekday(language), WEEK));
}

export function renderLegend({ context: { words } }: Dailies): TemplateResult {
  const kinds = ['dayInStreak', 'daySolved', 'dayBegun'] as const;
  return html`<div class="legend" aria-hidden="true">
    ${kinds.map((kind) => html`<span><i class=${kind}></i>${words(kind)}</span>`)}
  </div>`;
}

/** Shows the month that the `cursor` is in. */
export function renderMonth(
  dailies: Dailies,
  days: Days,
  cursor: string,
  choose: (date: string) => void,
): TemplateResult {
  const { schedule, context } = dailies;
  const { words } = context;
  const [language, now] = [words.wording.edition.tag, today()];
  const [first, end] = [monthStart(cursor), monthStart(cursor, 1)];
  const start = weekStart(first, language);

  const cell = (date: string): TemplateResult => {
    if (date < first || date >= end) return html`<td></td>`;
    const number = Number(date.slice(8));
    const isToday = date === now ? 'date' : nothing;
    if (date > now || schedule.latest(date) !== date)
      return html`<td aria-disabled="true"><span class="day" aria-current=${isToday}>${number}</span></td>`;
    const [standing, title] = [standingOf(days.get(date)), schedule.titleOf?.(date) ?? ''];
    const label = words(title ? 'issueLabel' : 'dayLabel', {
      date: writeDate(date, language, { dateStyle: 'full' }),
      standing: words(standing),
      title,
    });
    return html`<td aria-selected=${date === dailies.date}>
      <button
        type="button"
        class="day ${standing} ${date === cursor ? 'primary' : ''}"
        part="day"
        data-date=${date}
        tabindex=${date === cursor ? 0 : -1}
        title=${label}
        aria-label=${label}
        aria-current=${isToday}
        @click=${(): void => choose(date)}
      >
        ${number}${days.get(date)?.best ? icon(TICK_ICON) : nothing}
      </button>
    </td>`;
  };
  const week = (index: number): string[] => upTo(WEEK).map((day) => addDays(start, index * WEEK + day));
  const heading = (date: string): TemplateResult =>
    html`<th scope="col" aria-label=${writeDate(date, language, { weekday: 'long' })}>
      ${writeDate(date, language, { weekday: 'narrow' })}
    </th>`;
  return html`<table role="grid" aria-labelledby="month">
    <thead>
      <tr>
        ${week(0).map(heading)}
      </tr>
    </thead>
    <tbody>
      ${upTo(Math.ceil(daysBetween(start, end) / WEEK)).map(
        (index) =>
          html`<tr>
            ${week(index).map(cell)}
          </tr>`,
      )}
    </tbody>
  </table>`;
}
