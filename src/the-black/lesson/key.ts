import { html, nothing, type TemplateResult } from 'lit';
import { listOf } from '../../core/i18n/formats.js';
import { upTo } from '../../core/numbers.js';
import type { TileWords } from '../locales/en.js';
import type { Tile } from '../rules/grid.js';

/** The lesson's last page: what to press at the top for each white tile that a chase leaves at the bottom. */
export function renderKey(
  key: ReadonlyMap<number, readonly Tile[]>,
  width: number,
  words: TileWords,
): TemplateResult {
  const strip = (columns: readonly number[], look: string): TemplateResult =>
    html`<td>
      <div
        role="img"
        aria-label=${words('keyColumns', {
          columns: listOf(
            words,
            columns.map((col) => col + 1),
          ),
        })}
      >
        ${upTo(width).map((col) => html`<i class=${columns.includes(col) ? look : ''}></i>`)}
      </div>
    </td>`;
  const table = html`<table>
    <tr>
      <th>${words('keyBottom')}</th>
      <th>${words('keyTop')}</th>
    </tr>
    ${[...key].map(
      ([col, top]) =>
        html`<tr>
          ${strip([col], 'lit')}${strip(top, 'ringed')}
        </tr>`,
    )}
  </table>`;
  return html`<div class="key" tabindex="0">
    <div>${words(key.size > 0 ? 'keyNote' : 'keyNoNeed')}</div>
    ${key.size > 0 ? table : nothing}
    <div class="aside">${words('keyPar')}</div>
  </div>`;
}
