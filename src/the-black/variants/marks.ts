/** What a variant adds to each tile of the DOM board. */
import { html } from 'lit';
import { listOf } from '../../core/i18n/formats.js';
import type { TileWords } from '../locales/en.js';
import type { Board } from '../rules/board.js';
import { stepsOf, type Shape, type Tile } from '../rules/grid.js';
import { STROKES, type Strokes } from './strokes.js';

const DIRECTIONS = [
  'upLeft',
  'up',
  'upRight',
  'left',
  null,
  'right',
  'downLeft',
  'down',
  'downRight',
] as const;

function pathOf(shape: Shape, { from, to }: Strokes): string {
  const strokes = stepsOf(shape).filter(({ row, col }) => row || col);
  return strokes.map(({ row, col }) => `M${col * from} ${row * from}L${col * to} ${row * to}`).join('');
}

/** A flat tile's engraving, or its third face. */
export function renderMarks({ grid: { variant, shapes } }: Board, tile: Tile): unknown {
  if (variant === 'shades') return html`<i></i>`;
  const strokes = STROKES[variant];
  return (
    strokes &&
    html`<svg
      viewBox="-.45 -.45 .9 .9"
      aria-hidden="true"
      stroke-width=${strokes.width}
      opacity=${strokes.strength}
    >
      <path d=${pathOf(shapes[tile]!, strokes)} />
    </svg>`
  );
}

/** An engraved tile says what it turns. */
export function labelOf({ grid }: Board, tile: Tile, label: string, words: TileWords): string {
  if (grid.variant !== 'shapes') return label;
  const directions = DIRECTIONS.flatMap((key, bit) =>
    key && (grid.shapes[tile]! >> bit) & 1 ? words(key) : [],
  );
  return words(directions.length > 0 ? 'engravedTile' : 'loneTile', {
    tile: label,
    directions: listOf(words, directions),
  });
}
