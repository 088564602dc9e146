/** The finale's dance: each square ring of tiles rises into a wheel, and the wheels turn against each other. */
import { TAU, wrap, type Point } from '../../core/numbers.js';
import { ease, mix } from '../../core/ui/finale.js';
import { homeOf } from '../board/places.js';
import type { Grid, Tile } from '../rules/grid.js';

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
 * at the end, or `first`. Where a quarter turn would show, on any board but a square of plain tiles, each tile
 * stays over its place and spins.
 */
export function flightOf(grid: Grid, tile: Tile, time: number, first: boolean): Flight {
  const { width, height, shapes, variant } = grid;
  const { x, y } = homeOf(grid, tile);
  const middle = (Math.max(width, height) - 1) / 2;
  const wheels = width === height && !shapes.includes(0) && variant !== 'shapes' && variant !== 'shades';
  const ring = Math.max(Math.abs(x), Math.abs(y));
  const side = Math.round(Math.atan2(y, x) / QUARTER) * QUARTER;
  const roll = { x: Math.round(Math.cos(side)), y: Math.round(Math.sin(side)) };
  const along = y * roll.x - x * roll.y;
  const slant = ((along / (ring || 1)) * QUARTER) / 2;

  const round = ease(time, WHEELS.from, 0.4) - ease(time, 2.55, 0.45);
  const odd = Math.floor(middle - ring) % 2;
  const turn = (odd ? 1 : -1) * QUARTER * (ease(time, 0.6, 2.1) - Number(first));
  const angle = side + turn + mix(Math.atan2(along, ring), slant, round);
  const radius = mix(Math.hypot(x, y), ring && ring + WIDER, round);
  // White chases round each wheel from two sides. Every other wheel keeps it, which makes a target, until the end.
  const due = 0.6 + 0.45 * wrap((2 * (side + slant)) / TAU + 0.01, 1) + (0.12 * ring) / middle;
  return {
    x: wheels ? radius * Math.cos(angle) : x,
    y: wheels ? radius * Math.sin(angle) : y,
    lift: round * (0.45 + 0.35 * (middle - ring)),
    scale: 1 - SHRINK * Math.min(1, 1.5 * round),
    spin: wheels ? turn + slant * round : (odd ? TAU : -TAU) * ease(time, 0.7, 1.9),
    flip: Math.PI * (ease(time, due, 0.34) + ease(time, due + (odd ? 0.26 : 1.1), 0.34)),
    roll,
  };
}
