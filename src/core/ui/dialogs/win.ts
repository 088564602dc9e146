import { html, nothing, type TemplateResult } from 'lit';
import { today } from '../../element/level-loader.js';
import { TOP_RATING } from '../../engine/results.js';
import type { Words } from '../../i18n/strings.js';
import { upTo } from '../../numbers.js';
import type { Action } from '../controls.js';
import { nextLevel, type Dialog, type DialogContext, type Win } from '../dialogs.js';
import { openDay, otherDays } from './days.js';

/** A rating as a row of marks: solid for those earned, hollow for the rest. */
export function marks(rating: number, words: Words): TemplateResult {
  return html`<span class="marks" role="img" aria-label=${words('rating', { rating })}>
    ${upTo(TOP_RATING).map((mark) => html`<i class=${mark < rating ? 'earned' : ''}></i>`)}
  </span>`;
}

export function winDialog(context: DialogContext, { figures, rating }: Win, share: () => void): Dialog {
  const { engine, words } = context;
  const overdue = otherDays(context).includes(today());
  const next = nextLevel(context) ?? (overdue && { ...openDay(context, today()), primary: true });
  // The main action takes the focus, where one Enter too many must not wipe the solved board.
  const actions: Action[] = [{ label: words('playAgain'), run: () => engine.reset() }];
  actions.push({ label: words('share'), part: 'share', primary: !next, stays: true, run: share });
  if (next) actions.push(next);
  const body = html`${rating ? marks(rating, words) : nothing}
    <dl class="figures">
      ${figures.map(
        ([name, value]) =>
          html`<div>
            <dt>${name}</dt>
            <dd>${value}</dd>
          </div>`,
      )}
    </dl>`;
  return { title: words('won'), body, actions };
}
