import { html, type TemplateResult } from 'lit';
import { watch } from '../../core/input/watch.js';
import { lessonOf, type TileWords } from '../locales/en.js';
import { FACES, inRows } from '../rules/board.js';
import { distance, isPaved, placeOf, type Tile } from '../rules/grid.js';
import type { Variants } from '../variants/variants.js';
import type { TilesView } from './view.js';

/**
 * The board as DOM. `cursor` is the tile that Tab lands on. As a `toolbar` it gets the arrows from a screen
 * reader; as a `grid` it would too, but each tile's row and column would be said twice.
 */
export function renderTiles(
  view: TilesView,
  cursor: Tile,
  words: TileWords,
  watchTaps: (element: HTMLElement) => void,
  variants?: Variants,
): TemplateResult {
  const { board, origin, held, hovered, hinted } = view;
  const { grid, faces } = board;
  const { variant, width, height, shapes, turns } = grid;

  const renderTile = (tile: Tile): TemplateResult => {
    const { row, col } = placeOf(grid, tile);
    const face = FACES[faces[tile]!]!;
    const plain = words(`${face}Tile`, { row: row + 1, col: col + 1 });
    const label = variants?.labelOf(board, tile, plain) ?? plain;
    const away = distance(grid, tile, origin ?? tile);
    const looks = {
      follows: away,
      far: away >= 2,
      held: tile === held,
      hinted: tile === hinted,
      'would-turn': turns[hovered!]?.includes(tile),
    };
    const classes = Object.entries(looks).flatMap(([name, on]) => (on ? [name] : []));
    return html`<div class="place" .style=${`--away:${away}`}>
      <button
        type="button"
        part="tile"
        class="tile ${face} ${classes.join(' ')}"
        data-tile=${tile}
        tabindex=${tile === cursor ? 0 : -1}
        aria-label=${tile === hinted ? words('hintedTile', { tile: label }) : label}
      >
        ${variants?.renderMarks(board, tile)}
      </button>
    </div>`;
  };

  const cells = inRows(grid, (tile) =>
    shapes[tile]
      ? renderTile(tile)
      : html`<div
          role="img"
          class="place ${isPaved(grid, tile) ? '' : 'gap'}"
          aria-label=${words('gap')}
        ></div>`,
  );
  return html`<div class="table ${variant}" .style=${`--cols:${width};--rows:${height}`} ${watch(watchTaps)}>
    <div
      class="grid"
      role="toolbar"
      aria-label=${variant === 'classic' ? words('board') : words(lessonOf(variant))}
    >
      ${cells.map((row) => html`<div class="rank">${row}</div>`)}${variants?.renderJoins(view)}
    </div>
  </div>`;
}
