/** All of a board but its colours: where the tiles are, and what each one turns. */
import { upTo, type Place, type Size } from '../../core/numbers.js';

export const VARIANTS = ['classic', 'diagonal', 'wrap', 'shapes', 'shades'] as const;
export type Variant = (typeof VARIANTS)[number];

/** A place's index in row order, in which gaps count too. */
export type Tile = number;

/** The 3 by 3 places round a tile, itself in the middle, as bits in row order from the lowest. */
export type Shape = number;
export const CROSS: Shape = 0b010_111_010;
export const CORNERS: Shape = 0b101_010_101;

export interface Grid extends Size {
  readonly variant: Variant;
  /** The faces that a tile has. */
  readonly sides: 2 | 3;
  /** Each place's shape, which is 0 for a gap. */
  readonly shapes: readonly Shape[];
  /** What pressing each place turns. */
  readonly turns: readonly (readonly Tile[])[];
  readonly tiles: readonly Tile[];
}

export function placeOf({ width }: Size, tile: Tile): Place {
  return { row: Math.floor(tile / width), col: tile % width };
}

/** Between two places' centres, in cells. */
export function distance(size: Size, from: Tile, to: Tile): number {
  const [a, b] = [placeOf(size, from), placeOf(size, to)];
  return Math.hypot(a.row - b.row, a.col - b.col);
}

/** Whether the slab lies under a place. A hole of one place would look like a tile, so it is left as bare slab. */
export function isPaved({ shapes, width }: Grid, tile: Tile): boolean {
  return Boolean(shapes[tile]) || [-width, -1, 1, width].every((step) => shapes[tile + step]);
}

/** The steps from a tile to each place of its shape. */
export function stepsOf(shape: Shape): Place[] {
  return upTo(9).flatMap((bit) =>
    (shape >> bit) & 1 ? { row: Math.floor(bit / 3) - 1, col: (bit % 3) - 1 } : [],
  );
}

/** `rows` has a `.` for each gap. Only the variant `shapes` is `engraved`. */
export function gridOf(variant: Variant, rows: readonly string[], engraved?: readonly Shape[]): Grid {
  const size = { width: rows[0]!.length, height: rows.length };
  const { width, height } = size;
  const shapes = [...rows.join('')].map((mark, tile) =>
    mark === '.' ? 0 : (engraved?.[tile] ?? (variant === 'diagonal' ? CORNERS : CROSS)),
  );
  const turns = shapes.map((shape, tile) => {
    const turned: Tile[] = [];
    const from = placeOf(size, tile);
    for (const step of stepsOf(shape)) {
      const [row, col] = [from.row + step.row, from.col + step.col];
      const other = ((row + height) % height) * width + ((col + width) % width);
      if (shapes[other] && (variant === 'wrap' || rows[row]?.[col])) turned.push(other);
    }
    return turned;
  });
  const tiles = upTo(shapes.length).filter((tile) => shapes[tile]);
  return { ...size, variant, sides: variant === 'shades' ? 3 : 2, shapes, turns, tiles };
}
