import { html, type TemplateResult } from 'lit';
import { TOP_RATING } from '../../engine/results.js';
import type { Words } from '../../i18n/strings.js';
import { upTo } from '../../numbers.js';
import type { Figures } from '../dialogs.js';

export const TICK_ICON = 'M6 12.5l4 4 8-9';

/** A rating as a row of marks: solid for those earned, hollow for the rest. */
export function marks(rating: number, words: Words): TemplateResult {
  return html`<span class="marks" role="img" aria-label=${words('rating', { rating })}>
    ${upTo(TOP_RATING).map((mark) => html`<i class=${mark < rating ? 'earned' : ''}></i>`)}
  </span>`;
}

export function renderFigures(figures: Figures): TemplateResult {
  return html`<dl class="figures">
    ${figures.map(
      ([name, value]) =>
        html`<div>
          <dt>${name}</dt>
          <dd>${value}</dd>
        </div>`,
    )}
  </dl>`;
}
