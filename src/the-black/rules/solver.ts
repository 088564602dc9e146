/** Shortest solutions, by Gaussian elimination over GF(2). A set of tiles is a bigint with one bit a tile. */
import { upTo } from '../../core/numbers.js';
import { crossAround, type Board, type Tile } from './board.js';

/** Pressing `presses` turns exactly `turned`. */
interface Effect {
  readonly turned: bigint;
  readonly presses: bigint;
}

interface Elimination {
  /** Effects whose lowest turned tile, the pivot, is turned by no later one. */
  readonly basis: readonly Effect[];
  /** Every set of presses that changes nothing: the null space, with the empty set. */
  readonly idle: readonly bigint[];
}

function bitsOf(tiles: readonly Tile[]): bigint {
  return tiles.reduce((bits, tile) => bits | (1n << BigInt(tile)), 0n);
}

function tilesOf(bits: bigint): Tile[] {
  const digits = bits.toString(2);
  return upTo(digits.length).filter((tile) => digits[digits.length - 1 - tile] === '1');
}

function reduce(basis: readonly Effect[], { turned, presses }: Effect): Effect {
  for (const effect of basis) {
    if (turned & effect.turned & -effect.turned) {
      turned ^= effect.turned;
      presses ^= effect.presses;
    }
  }
  return { turned, presses };
}

const eliminations = new Map<number, Elimination>();

export function eliminate(size: number): Elimination {
  const basis: Effect[] = [];
  const idle = [0n];
  for (const tile of upTo(size * size)) {
    const effect = reduce(basis, { turned: bitsOf(crossAround(size, tile)), presses: bitsOf([tile]) });
    if (effect.turned) basis.push(effect);
    else idle.push(...idle.map((presses) => presses ^ effect.presses));
  }
  return { basis, idle };
}

function weight(bits: bigint): number {
  return bits.toString(2).replaceAll('0', '').length;
}

/** The fewest tiles to press to make the board black, or `null` if no presses do. */
export function solve({ size, white }: Board): Tile[] | null {
  if (!eliminations.has(size)) eliminations.set(size, eliminate(size));
  const { basis, idle } = eliminations.get(size)!;
  const whites = bitsOf(upTo(white.length).filter((tile) => white[tile]));
  const { turned, presses } = reduce(basis, { turned: whites, presses: 0n });
  if (turned) return null;
  const weights = idle.map((extra) => weight(presses ^ extra));
  return tilesOf(presses ^ idle[weights.indexOf(Math.min(...weights))]!);
}
