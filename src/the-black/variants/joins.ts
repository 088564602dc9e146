/** Shows that the edges join, in both views: a rail round the board, a notch at each end of a line that joins, and a spark that carries a turn round. */
import { html, svg } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { TilesView } from '../board/view.js';
import { placeOf, type Grid, type Tile } from '../rules/grid.js';

/** The spark runs this far outside the grid, in cells. */
const OUTSIDE = 0.07;
const BEND = 0.14;

/** The tiles that this one turns over an edge. */
function across(grid: Grid, tile: Tile): Tile[] {
  const from = placeOf(grid, tile);
  return grid.turns[tile]!.filter((other) => {
    const { row, col } = placeOf(grid, other);
    return Math.abs(row - from.row) > 1 || Math.abs(col - from.col) > 1;
  });
}

/** Points as `[along, aside]`, where `along` is the line of the two tiles, written as a path's `x y`. */
function writerFor(
  grid: Grid,
  from: Tile,
  to: Tile,
): { line: Line; at: (along: number, aside: number) => string } {
  const [a, b] = [placeOf(grid, from), placeOf(grid, to)];
  const inRow = a.row === b.row;
  const [length, breadth] = inRow ? [grid.width, grid.height] : [grid.height, grid.width];
  const backwards = to < from;
  return {
    line: { length, breadth, middle: (inRow ? a.row : a.col) + 0.5 },
    at(along, aside) {
      const place = backwards ? length - along : along;
      return inRow ? `${place} ${aside}` : `${aside} ${place}`;
    },
  };
}

interface Line {
  readonly length: number;
  readonly breadth: number;
  readonly middle: number;
}

/** Out over the edge, round by the nearer side, and in over the opposite edge. */
function wayRound(grid: Grid, from: Tile, to: Tile): string {
  const { line, at } = writerFor(grid, from, to);
  const { length, breadth, middle } = line;
  const sign = middle > breadth / 2 ? 1 : -1;
  const [near, far, side] = [-OUTSIDE, length + OUTSIDE, sign > 0 ? breadth + OUTSIDE : -OUTSIDE];
  const bend = sign * BEND;
  return `M${at(0.1, middle)}Q${at(near, middle)} ${at(near, middle + bend)}
    L${at(near, side - bend)}Q${at(near, side)} ${at(near + BEND, side)}
    L${at(far - BEND, side)}Q${at(far, side)} ${at(far, side - bend)}
    L${at(far, middle + bend)}Q${at(far, middle)} ${at(length - 0.1, middle)}`;
}

function notch(grid: Grid, from: Tile, to: Tile): string {
  const { line, at } = writerFor(grid, from, to);
  return `M${at(-OUTSIDE, line.middle - 0.09)}L${at(-OUTSIDE, line.middle + 0.09)}`;
}

export function renderJoins({ board, origin }: TilesView): unknown {
  const { grid } = board;
  if (grid.variant !== 'wrap') return undefined;
  const notches = grid.tiles.flatMap((tile) => across(grid, tile).map((other) => notch(grid, tile, other)));
  const sparks = (origin === null ? [] : across(grid, origin)).map(
    (other) => svg`<path class="spark" pathLength="1" d=${wayRound(grid, origin!, other)} />`,
  );
  return html`<svg class="joins" viewBox="0 0 ${grid.width} ${grid.height}" aria-hidden="true">
    <rect
      class="rail"
      x=${-OUTSIDE}
      y=${-OUTSIDE}
      width=${grid.width + 2 * OUTSIDE}
      height=${grid.height + 2 * OUTSIDE}
      rx=${BEND}
    />
    <path d=${notches.join('')} />
    ${keyed(board, sparks)}
  </svg>`;
}
