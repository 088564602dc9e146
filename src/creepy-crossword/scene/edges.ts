import type { Size } from '../../core/numbers.js';
import { TILTED, usualScale, viewportNear } from '../board/viewport.js';
import type { Bounds } from './picture.js';
import type { Plot } from './plot.js';

/** In pixels: a pan that runs into its limit, each way, and no pan at all. */
const PANS = [1e6, -1e6, Infinity];

/**
 * Tells what the board's edge would cut at the usual scale, where no pan could bring the rest into view. An edge that
 * runs through the grid cuts slabs too, which shows that there is more.
 */
export function cutBy({ puzzle, grid }: Plot, box: Size): (thing: Bounds) => boolean {
  const framing = { grid: puzzle, box, basis: TILTED };
  const views = PANS.map((pan) =>
    viewportNear(framing, { scale: usualScale(framing), origin: { x: pan, y: pan } }),
  );
  const xs = views
    .flatMap(({ origin, scale }) => [-origin.x / scale, (box.width - origin.x) / scale])
    .filter((x) => x <= grid.left || x >= grid.right);
  const ys = views
    .flatMap(({ origin, scale }) => [origin.y / scale, (origin.y - box.height) / scale])
    .filter((y) => y <= grid.bottom || y >= grid.top);
  return ({ left, right, bottom, top }) =>
    xs.some((x) => left < x && x < right) || ys.some((y) => bottom < y && y < top);
}
