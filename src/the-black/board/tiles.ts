import { html, type TemplateResult } from 'lit';
import { watch } from '../../core/input/watch.js';
import { upTo } from '../../core/numbers.js';
import { crossAround, placeOf, type Tile } from '../rules/board.js';
import type { TileWords } from '../locales/en.js';
import type { TilesView } from './view.js';

/** The board as DOM. `cursor` is the tile that Tab lands on. */
export function renderTiles(
  { board, origin, held, hovered, hinted }: TilesView,
  cursor: Tile,
  words: TileWords,
  watchTaps: (element: HTMLElement) => void,
): TemplateResult {
  const { size, white } = board;
  const wouldTurn = hovered === null ? [] : crossAround(size, hovered);

  const renderTile = (tile: Tile): TemplateResult => {
    const { row, col } = placeOf(size, tile);
    const label = words(white[tile] ? 'whiteTile' : 'blackTile', { row: row + 1, col: col + 1 });
    const looks = {
      white: white[tile],
      follows: tile !== origin,
      held: tile === held,
      hinted: tile === hinted,
      'would-turn': wouldTurn.includes(tile),
    };
    const classes = Object.entries(looks).flatMap(([name, on]) => (on ? [name] : []));
    return html`<div role="gridcell">
      <button
        type="button"
        part="tile"
        class="tile ${classes.join(' ')}"
        data-tile=${tile}
        tabindex=${tile === cursor ? 0 : -1}
        aria-label=${tile === hinted ? words('hintedTile', { tile: label }) : label}
      ></button>
    </div>`;
  };

  return html`<div class="table" ${watch(watchTaps)}>
    <div class="grid" role="grid" aria-label=${words('board')}>
      ${upTo(size).map((row) => html`<div role="row">${upTo(size).map((col) => renderTile(row * size + col))}</div>`)}
    </div>
  </div>`;
}
