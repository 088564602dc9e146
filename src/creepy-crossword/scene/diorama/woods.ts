/** What grows outside the wall. */
import type { Steps } from '../../../core/job.js';
import { upTo, type Point } from '../../../core/numbers.js';
import { between, pick, type Random } from '../../../core/random.js';
import type { Haunt } from '../haunts.js';
import { mix, NIGHT } from '../model/colours.js';
import { draw } from '../model/notation.js';
import { boundsOf, distance, type Piece } from './picture.js';
import type { Plot } from './plot.js';
import type { Site } from './site.js';

/** The most trees across the picture, and the spots that are tried for one beside the wall or before it. */
const [MOST_ABREAST, TRIES] = [26, 300];

export function* woods(site: Site, plot: Plot, { trees, foliage }: Haunt, random: Random): Steps<Piece[]> {
  const { reach, first, rim, landmark, gate, frontGate, home, size, low, wallAt, horizonAt, depthIn } = site;
  const pieces: Piece[] = [];
  const plant = (name: string, at: Point, scale: number, dusk: number): void => {
    const model = draw(`${name} _`, mix(foliage, NIGHT, dusk));
    const piece = { model, at, size: scale * pick(random, [-1, 1]), turn: between(random, -0.5, 0.5) };
    if (plot.isOpen(boundsOf(piece))) pieces.push(piece);
  };

  // Behind the wall they frame the landmark, the gate and the resident, and stand before none.
  const stride = Math.max(1, (reach.right - reach.left) / MOST_ABREAST);
  for (let x = reach.left - 0.25; x < reach.right; x += stride) {
    yield;
    const from = (other: Point): number => Math.abs(x - other.x);
    const at = { x, y: between(random, wallAt(x) + 0.15, Math.min(horizonAt(x), wallAt(x) + 1.2) - 0.1) };
    if (from(landmark) > 2 * size && (low || Math.min(from(gate), from(home)) > 1.9 * size))
      plant(pick(random, trees), at, size * between(random, 0.7, 0.95), 0.42);
    else if (from(gate) > 1.1 && from(landmark) > 0.9) plant('bush', at, size, 0.2);
  }

  const [right, left] = rim.slice(-2) as [Point, Point];
  const trunks: Point[] = [];
  for (const at of upTo(TRIES).map(() => ({
    x: between(random, reach.left, reach.right),
    y: between(random, reach.bottom, first.top),
  }))) {
    const out = -depthIn(at);
    const before = at.y < left.y && at.x > left.x && at.x < right.x;
    const crowded = trunks.some((each) => distance(each, at) < 1.25 * stride);
    if (out < 0.3 || at.y > wallAt(at.x) || crowded || (before && Math.abs(at.x - frontGate.x) < 1.5))
      continue;
    trunks.push(at);
    yield;
    if (out > 0.6 && !before && random() < 0.65) plant(pick(random, trees), at, between(random, 0.8, 1), 0.2);
    else plant('bush', at, between(random, 0.9, 1.3), before ? 0.4 : 0.2);
  }
  return pieces;
}
