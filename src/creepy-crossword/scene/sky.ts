import { upTo, type Point } from '../../core/numbers.js';
import { between, type Random } from '../../core/random.js';
import { flat, oval } from './brushes.js';
import { draw } from './drawing.js';
import type { Haunt } from './haunts.js';
import { FAR, NIGHT, ridge } from './land.js';
import { mix, paint, type Ink, type Picture } from './picture.js';

/** The height, in cell widths, by which the sky has faded into the element's background. */
const DUSK = 3;
const DUSK_BANDS = 6;
const BELOW = -0.4;
const SEA = 0x24488c;

/** The backdrop, this far to each side of its skyline, with the horizon at height 0. */
export function paintSky(random: Random, haunt: Haunt, reach: number): Picture {
  const { haze, hills } = haunt;
  const picture: Picture = [];
  const range = (crest: Point[], high: Ink, low: Ink): void =>
    crest.slice(1).forEach((to, index) => {
      const from = crest[index]!;
      const feet = [to, from].map(({ x }) => ({ x, y: BELOW, ink: low }));
      paint(picture, { ...from, ink: high }, { ...to, ink: high }, ...feet);
    });

  for (const band of upTo(DUSK_BANDS)) {
    const edge = (x: number, step: number): Picture[number] => {
      const share = (band + step) / DUSK_BANDS;
      const ink = mix(haze, 0x3c2c90, share * 0.8);
      return { x, y: BELOW + (DUSK - BELOW) * share, ink, alpha: Math.min(1, 1.3 * (1 - share) ** 1.2) };
    };
    paint(picture, edge(-FAR, 0), edge(FAR, 0), edge(FAR, 1), edge(-FAR, 1));
  }
  for (const star of upTo(reach * 7)) {
    const at = { x: between(random, -reach, reach), y: between(random, 1, DUSK + 2) };
    const size = star % 6 ? between(random, 0.015, 0.035) : 0.1;
    const waist = oval(at, size * 0.33, size * 0.33, 8);
    const points = oval(at, size, size, 8).map((tip, index) => (index % 2 ? waist[index]! : tip));
    flat(picture, mix(0xfff3d0, haze, random() * 0.6), points);
  }
  picture.push(...draw(haunt.heavens, mix(haze, 0xd8c8ff, 0.12)));

  if (hills) {
    range(ridge(random, reach, 0.5, hills * 0.8, hills * 0.35), mix(haze, NIGHT, 0.3), haze);
    range(ridge(random, reach, 0.5, hills * 0.35, hills * 0.2), mix(haze, NIGHT, 0.5), mix(haze, NIGHT, 0.2));
  } else range(ridge(random, reach, 1, 0.55, 0), SEA, haze);
  picture.push(...draw(haunt.skyline, mix(haze, NIGHT, 0.8)));
  if (!hills) {
    const waves = ridge(random, reach, 0.2, 0.24, 0.02).map(({ x, y }, at) => ({
      x,
      y: y + (at % 2) * 0.06,
    }));
    range(waves, mix(haze, 0xffffff, 0.15), NIGHT);
  }
  return picture;
}
