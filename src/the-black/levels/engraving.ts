/** Chooses what each tile turns, in the variant `shapes`. */
import { upTo } from '../../core/numbers.js';
import { pick, seededRandom, type Random } from '../../core/random.js';
import { readBoard, rowsOf, type Board } from '../rules/board.js';
import { CORNERS, CROSS, type Shape } from '../rules/grid.js';
import { solve } from '../rules/solver.js';

const SELF: Shape = 0b000_010_000;
/** The tile and the places that come after it in row order. */
const ONWARDS: Shape = 0b111_110_000;
const EVERYWHERE: Shape = 0b111_111_111;
/** An owner's board is tried with this many engravings before it gets one that cannot fail. */
const TRIES = 8;

function quarterTurned(shape: Shape): Shape {
  return upTo(9).reduce(
    (turned, bit) => turned | (((shape >> bit) & 1) << ((bit % 3) * 3 + 2 - Math.floor(bit / 3))),
    0,
  );
}

function eachWayRound(...shapes: Shape[]): Shape[] {
  return shapes.flatMap((shape) => upTo(4).map(() => (shape = quarterTurned(shape))));
}

/** A bar, an elbow and a T. */
const UPRIGHT = [...eachWayRound(0b000_111_000, 0b010_110_000, 0b010_111_000), CROSS];
/** A stroke, a V, a Y and an arrow. */
const SLANTED = [...eachWayRound(0b100_010_001, 0b101_010_000, 0b101_010_010, 0b011_011_100), CORNERS];

/** A shape for each place, which points only at tiles, and at two or more where it can. */
export function engrave(
  random: Random,
  rows: readonly string[],
  slanted: boolean,
  within = EVERYWHERE,
): Shape[] {
  const motifs = slanted ? [...UPRIGHT, ...SLANTED] : UPRIGHT;
  return rows.flatMap((marks, row) =>
    [...marks].map((_, col) => {
      let there = 0;
      for (let bit = 0; bit < 9; bit++)
        if ((rows[row + Math.floor(bit / 3) - 1]?.[col + (bit % 3) - 1] ?? '.') !== '.') there |= 1 << bit;
      const whole = motifs.filter((motif) => (motif & there) === motif);
      return ((pick(random, whole) ?? there) & within) | SELF;
    }),
  );
}

/** An owner's board, always engraved alike, and so that it can be solved. */
export function engraved(board: Board): Board {
  const rows = rowsOf(board);
  const text = rows.join('/');
  const random = seededRandom(text);
  for (let tries = 0; ; tries++) {
    // Where no tile turns an earlier one, every board can be solved in row order.
    const tried = readBoard(
      text,
      'shapes',
      engrave(random, rows, true, tries < TRIES ? EVERYWHERE : ONWARDS),
    );
    if (solve(tried)) return tried;
  }
}
