import { upTo, type Point } from '../../core/numbers.js';
import { between, type Random } from '../../core/random.js';
import type { Haunt } from './haunts.js';
import { facet, mix, paint, type Corner, type Ink, type Picture } from './picture.js';
import type { Plot } from './plot.js';

/** Where the ground meets the sky, in cell widths above the grid. */
export const HORIZON = 1.05;
/** How far the scenery runs beyond the grid, in cell widths. Bare ground and sky go on to `FAR`. */
export const BEYOND = { side: 15, front: 7 };
export const FAR = 1000;
export const NIGHT: Ink = 0x120c28;
const BANK_DEPTH = 1.9;

/** A rolling line across the whole picture, in steps of about this width. */
export function ridge(random: Random, reach: number, step: number, y: number, swell: number): Point[] {
  const phase = random() * 9;
  const count = Math.ceil(reach / step);
  return upTo(2 * count + 1).map((index) => {
    const x = (index - count + between(random, -0.25, 0.25)) * step;
    return {
      x: index % (2 * count) ? x : Math.sign(x) * FAR,
      y: y + swell * (Math.sin(x * 0.55 + phase) + 0.4 * Math.sin(x * 1.3 - phase)),
    };
  });
}

/** Bank behind bank of faceted earth, each with moonlight on its crest, and darker away from the grid. */
export function paintLand(picture: Picture, random: Random, { earth, haze }: Haunt, plot: Plot): void {
  const { grid, middle } = plot;
  const half = grid.right - middle;
  const banks = Math.ceil((HORIZON - grid.bottom + BEYOND.front) / BANK_DEPTH);
  const crests = upTo(banks + 1).map((bank) =>
    ridge(random, half + BEYOND.side, 1.1, HORIZON - bank * BANK_DEPTH, bank ? 0.36 : 0.07).map(
      ({ x, y }) => ({ x: x + middle, y }),
    ),
  );
  const crestInk = mix(earth, haze, 0.12);
  const hollowInk = mix(earth, NIGHT, 0.3);
  const inked = (point: Point, ink: Ink, whim: number): Corner => {
    const away = Math.hypot(
      Math.max(0, Math.abs(point.x - middle) - half / 2) / 2,
      Math.max(0, grid.bottom + 3 - point.y),
    );
    return { x: point.x, y: point.y, ink: mix(ink, NIGHT, Math.min(away / 9, 0.5) + whim) };
  };

  const y = grid.bottom - BEYOND.front + BANK_DEPTH;
  facet(
    picture,
    mix(earth, NIGHT, 0.6),
    { x: -FAR, y },
    { x: FAR, y },
    { x: FAR, y: -FAR },
    { x: -FAR, y: -FAR },
  );
  crests.slice(1).forEach((low, bank) => {
    const high = crests[bank]!;
    for (const index of upTo(high.length - 1))
      for (const lower of [false, true]) {
        const whim = random() * 0.09;
        paint(
          picture,
          inked(high[index + 1]!, crestInk, whim),
          inked(low[index]!, hollowInk, whim),
          lower ? inked(low[index + 1]!, hollowInk, whim) : inked(high[index]!, crestInk, whim),
        );
      }
  });
}
