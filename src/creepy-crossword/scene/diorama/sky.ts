/** The sky and the far hills or sea, which are flat, and lag behind a pan. */
import { Matrix4, Vector3 } from 'three';
import type { Steps } from '../../../core/job.js';
import { clamp, upTo } from '../../../core/numbers.js';
import { between, type Random } from '../../../core/random.js';
import type { Haunt } from '../haunts.js';
import { mix, NIGHT, type Ink } from '../model/colours.js';
import { placed } from '../model/model.js';
import { drawInSteps } from '../model/notation.js';
import { band, fan, oval } from '../model/outlines.js';
import type { Layer } from './layer.js';
import { grown, UNIT } from './picture.js';
import type { Site } from './site.js';

/** The height, in cell widths at full size, by which the sky has faded into the element's background. */
const DUSK = 4.2;
const DUSK_BANDS = 6;
const SEA = 0x1c3c84;
/** The share of its halo that the moon needs to be whole. */
const MOON = 0.42;
const VEIL_ALPHA = 0.15;
/** The share of a pan that the sky keeps back. Hills keep back less. */
const LAG = 0.3;

export function* paintSky(layer: Layer, site: Site, { haze, hills, heavens }: Haunt, random: Random): Steps {
  const { landmark, landmarkSize: size, side, low, skyline: base } = site;
  const { left, right, top } = grown(site.reach, 3);
  const line = (y: number): Vector3[] => [new Vector3(left, y), new Vector3(right, y)];

  const dusk = Math.max(
    DUSK * size,
    Math.min(1.25 * (site.first.top - base), DUSK),
    0.8 * (site.reach.top - base),
  );
  const rises = [-9, ...upTo(DUSK_BANDS + 1).map((step) => (step * dusk) / DUSK_BANDS)];
  for (const corner of rises
    .slice(1)
    .flatMap((rise, at) => band(line(base + rises[at]!), line(base + rise), false).flat())) {
    const share = clamp((corner.y - base) / dusk, 0, 1);
    const ink = mix(mix(haze, 0xffe0d0, 0.22 * (1 - share) ** 3), 0x3c2c90, share * 0.8);
    layer.add(corner, { ink, alpha: Math.min(1, 1.3 * (1 - share) ** 1.2), sway: -LAG });
  }
  for (const star of upTo(Math.min(160, (right - left) * (top - base)))) {
    const at = { x: between(random, left, right), y: between(random, base + size, top) };
    const radius = star % 6 ? between(random, 0.025, 0.045) : 0.11;
    const ink = mix(0xfff3d0, haze, random() * 0.6);
    const points = oval({ x: 0, y: 0 }, 0.6).map((tip, index) =>
      tip.setLength(index % 2 ? 0.33 * radius : radius).add(new Vector3(at.x, at.y)),
    );
    for (const corner of fan(points).flat()) layer.add(corner, { ink, sway: -LAG });
  }

  const painted = yield* drawInSteps(heavens, mix(haze, 0xd8c8ff, 0.16));
  const unit = size * UNIT;
  // The moon is the first light. It comes in from an edge that would cut it.
  const { at: moon, radius: halo } = painted.lights[0]!;
  const room = grown(site.first, -MOON * halo * unit);
  const x =
    clamp(landmark.x + side * (low ? 0.6 : moon.x * unit), room.left, room.right) - side * moon.x * unit;
  const y = Math.min(low ? Infinity : landmark.y, room.top - moon.y * unit);
  const { facets, lights } = placed(
    painted,
    new Matrix4().makeScale(side * unit, unit, unit).setPosition(x, y, 0),
  );
  for (const { at, ink, radius } of lights) layer.blur(at, radius, radius, { ink, alpha: 0.55, sway: -LAG });
  for (const { corners, ink, kind } of facets)
    for (const corner of corners)
      layer.add(corner, { ink, alpha: kind === 'veil' ? VEIL_ALPHA : 1, sway: -LAG });

  yield;
  const range = (rise: number, swell: number, step: number, high: Ink, deep: Ink, sway: number): void => {
    const phase = random() * 9;
    const crest = upTo((right - left) / step + 2).map((index) => {
      const x = left + (index + between(random, -0.25, 0.25)) * step;
      const roll = Math.sin(x * 0.6 + phase) + 0.4 * Math.sin(x * 1.4 - phase) + (index % 2) * 0.5;
      return new Vector3(x, base + size * (rise + swell * roll));
    });
    const feet = crest.map(({ x }) => new Vector3(x + step / 2, Math.min(base, landmark.y) - 1.2));
    band(feet, crest, false).forEach((triangle, index) => {
      const ink = mix(high, NIGHT, index % 4 < 2 ? 0.07 : 0);
      for (const corner of triangle) layer.add(corner, { ink: feet.includes(corner) ? deep : ink, sway });
    });
  };
  if (hills) {
    range(0.3 + 0.6 * hills, 0.3 * hills, 0.7, mix(haze, NIGHT, 0.3), haze, -0.6 * LAG);
    range(0.15 + 0.25 * hills, 0.2 * hills, 0.6, mix(haze, NIGHT, 0.52), mix(haze, NIGHT, 0.1), -0.3 * LAG);
  } else {
    range(0.95, 0, 2, SEA, haze, -0.6 * LAG);
    range((landmark.y - base) / size + 0.14, 0.05, 0.22, mix(haze, 0xffffff, 0.1), NIGHT, -0.3 * LAG);
  }
}
