/** The finale's dance: each square ring of tiles rises into a wheel, and the wheels turn against each other. */
import { TAU, wrap, type Point } from '../../core/numbers.js';
import { ease, mix } from '../../core/ui/finale.js';
import { placeOf, type Tile } from '../rules/board.js';

/** In seconds. The winning press has landed by the first. */
export const WHEELS = { from: 0.4, seconds: 3.1 };
/** On a wheel tiles stand closer than on the board, so they shrink by this much to stay clear of each other. */
const SHRINK = 0.25;
/** The wheels stand this much further out than the rings, as the innermost would have no room. */
const WIDER = 0.16;
const QUARTER = TAU / 4;

/** A tile in flight. Lengths are in cells from the board's centre, with Y away from the player; angles are radians. */
export interface Flight extends Point {
  readonly lift: number;
  readonly scale: number;
  /** Anticlockwise, seen from above. */
  readonly spin: number;
  /** How far it has turned over, and which way. */
  readonly flip: number;
  readonly roll: Point;
}

/**
 * A wheel makes a quarter turn, after which its ring looks just the same, so its tiles must jump back unseen. They do so
 * at the end, or `first`.
 */
export function flightOf(size: number, tile: Tile, time: number, first: boolean): Flight {
  const { row, col } = placeOf(size, tile);
  const middle = (size - 1) / 2;
  const [x, y] = [col - middle, middle - row];
  const ring = Math.max(Math.abs(x), Math.abs(y));
  const side = Math.round(Math.atan2(y, x) / QUARTER) * QUARTER;
  const roll = { x: Math.round(Math.cos(side)), y: Math.round(Math.sin(side)) };
  const along = y * roll.x - x * roll.y;
  const slant = ((along / (ring || 1)) * QUARTER) / 2;

  const round = ease(time, WHEELS.from, 0.4) - ease(time, 2.55, 0.45);
  const odd = (middle - ring) % 2;
  const turn = (odd ? 1 : -1) * QUARTER * (ease(time, 0.6, 2.1) - Number(first));
  const angle = side + turn + mix(Math.atan2(along, ring), slant, round);
  const radius = mix(Math.hypot(x, y), ring && ring + WIDER, round);
  // White chases round each wheel from two sides. Every other wheel keeps it, which makes a target, until the end.
  const due = 0.6 + 0.45 * wrap((2 * (side + slant)) / TAU + 0.01, 1) + (0.12 * ring) / middle;
  return {
    x: radius * Math.cos(angle),
    y: radius * Math.sin(angle),
    lift: round * (0.45 + 0.35 * (middle - ring)),
    scale: 1 - SHRINK * Math.min(1, 1.5 * round),
    spin: turn + slant * round,
    flip: Math.PI * (ease(time, due, 0.34) + ease(time, due + (odd ? 0.26 : 1.1), 0.34)),
    roll,
  };
}
