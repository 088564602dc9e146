import { html, nothing, type TemplateResult } from 'lit';
import { TOP_RATING } from '../../engine/results.js';
import type { Words } from '../../i18n/strings.js';
import { upTo } from '../../numbers.js';
import type { Action } from '../controls.js';
import type { Dialog, DialogContext, Win } from '../dialogs.js';

/** A rating as a row of marks: solid for those earned, hollow for the rest. */
export function marks(rating: number, words: Words): TemplateResult {
  return html`<span class="marks" role="img" aria-label=${words('rating', { rating })}>
    ${upTo(TOP_RATING).map((mark) => html`<i class=${mark < rating ? 'earned' : ''}></i>`)}
  </span>`;
}

export function winDialog({ engine, words, onward }: DialogContext, { figures, rating, share }: Win): Dialog {
  const next = onward();
  // The main action takes the focus, where one Enter too many must not wipe the solved board.
  const actions: Action[] = [
    { label: words('playAgain'), primary: !next && !share, run: () => engine.reset() },
  ];
  if (share) actions.push({ label: words('share'), part: 'share', primary: !next, stays: true, run: share });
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
