import { html, type TemplateResult } from 'lit';
import { listOf } from '../../core/i18n/formats.js';
import { upTo } from '../../core/numbers.js';
import { icon } from '../../core/ui/icons.js';
import type { TileWords } from '../locales/en.js';
import type { Tile } from '../rules/grid.js';

const ARROW_ICON = 'M5 12h14M14 7l5 5-5 5';

/** The lesson's last page: what to press at the top for each white tile that a chase leaves at the bottom. */
export function renderKey(
  key: ReadonlyMap<number, readonly Tile[]>,
  width: number,
  words: TileWords,
): TemplateResult {
  const strip = (columns: readonly number[], look: string): TemplateResult =>
    html`<span class="strip"
      >${upTo(width).map((col) => html`<i class=${columns.includes(col) ? look : ''}></i>`)}</span
    >`;
  const line = ([col, top]: [number, readonly Tile[]]): TemplateResult => {
    const label = words('keyLine', {
      col: col + 1,
      columns: listOf(
        words,
        top.map((each) => each + 1),
      ),
    });
    return html`<div role="img" aria-label=${label}>
      ${strip([col], 'lit')}${icon(ARROW_ICON)}${strip(top, 'ringed')}
    </div>`;
  };
  const lines = html`<div class="lines">
    <div class="aside" aria-hidden="true">
      <span>${words('keyBottom')}</span><span>${words('keyTop')}</span>
    </div>
    ${[...key].map(line)}
  </div>`;
  return html`<div class="key" tabindex="0">
    <div>${words(key.size > 0 ? 'keyNote' : 'keyNoNeed')}</div>
    ${key.size > 0 ? lines : undefined}
    <div class="aside">${words('keyPar')}</div>
  </div>`;
}
