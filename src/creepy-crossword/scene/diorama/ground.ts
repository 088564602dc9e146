/** The ground: faceted turf with hummocks, a path across it, and the pools that the lanterns make. */
import { Vector3 } from 'three';
import type { Steps } from '../../../core/job.js';
import { clamp, TAU, upTo, type Point } from '../../../core/numbers.js';
import { between, type Random } from '../../../core/random.js';
import type { Haunt } from '../haunts.js';
import { mix, moonlit, NIGHT } from '../model/colours.js';
import { band, fan, oval, type Triangle } from '../model/outlines.js';
import type { Layer } from './layer.js';
import { moonOn, normalOf, THROW, type Lamp } from './lighting.js';
import { boundsOf, boxRound, groundAt, seenAt, type Piece } from './picture.js';
import type { Plot } from './plot.js';
import type { Site } from './site.js';

/** A facet's side in cell widths, which grows on a board that would need more than so many. */
const [FACET, MOST_FACETS] = [0.8, 1500];
const PATH_WIDTH = 0.52;
const KNOLL = { sides: 8, height: 0.13, skirt: 0.24 };

export function* paintTurf(layer: Layer, site: Site, { turf, foliage, haze }: Haunt, random: Random): Steps {
  const { reach, first, horizonAt, depthIn, inGrid } = site;
  const [wide, tall] = [reach.right - reach.left, reach.top - reach.bottom];
  const step = Math.max(FACET, Math.sqrt((wide * tall) / MOST_FACETS));
  const rows = Math.ceil(tall / (0.75 * step));
  const swell = ({ x, y }: Point): number =>
    Math.sin(0.9 * x + 2 * Math.sin(0.7 * y)) * Math.cos(1.1 * y + x / 3);
  const lines = upTo(rows + 1).map((row) =>
    upTo(Math.ceil(wide / step) + 3).map((col) => {
      const x = reach.left + step * (col - 1 + (row % 2) / 2 + between(random, -0.22, 0.22));
      const share = row && (row + between(random, -0.28, 0.28)) / (rows - 0.3);
      const y = horizonAt(x) + (reach.bottom - horizonAt(x)) * share;
      // Here `z` is the height of the ground, which is rougher outside the wall.
      return new Vector3(
        x,
        y,
        (0.26 * swell({ x, y }) + between(random, -0.12, 0.12)) * (depthIn({ x, y }) < 0 ? 1.6 : 1),
      );
    }),
  );
  const { x, y, z } = moonOn(site.side);
  const moon = new Vector3(x, z, y * 0.72);
  // Among the slabs the ground is dark and plain, for them to stand out.
  const bed = mix(turf, NIGHT, 0.5);
  const middle = (first.left + first.right) / 2;
  for (const triangle of lines.slice(1).flatMap((line, row) => band(line, lines[row]!, false))) {
    yield;
    // Grass grows in patches, thickest on the rises.
    const lush = clamp(0.08 + 0.22 * (triangle[0].z + triangle[1].z + triangle[2].z), 0, 0.3);
    const ink = moonlit(mix(turf, foliage, lush), 0.4 + 1.05 * (normalOf(triangle).dot(moon) - 0.5));
    for (const corner of triangle) {
      const far = clamp(1 - (horizonAt(corner.x) - corner.y) / 3.2, 0, 1);
      const edge = (Math.abs(corner.x - middle) / wide) ** 2 + 0.2 * clamp(0.8 - depthIn(corner), 0, 1.6);
      const lit = mix(mix(ink, NIGHT, Math.min(edge, 0.55)), haze, 0.26 * far * far);
      layer.add(corner, { ink: mix(lit, bed, 0.62 * inGrid(corner)) });
    }
  }
}

export function paintPath(
  layer: Layer,
  path: readonly Vector3[],
  { wallAt, size, inGrid }: Site,
  plot: Plot,
  { turf, soil }: Haunt,
  random: Random,
): void {
  const fill = (triangles: readonly Triangle[], ink: number): void =>
    triangles.flat().forEach((corner) => layer.add(corner, { ink }));
  // Beyond the wall it narrows into the distance.
  const halfAt = ({ x, y }: Point): number => PATH_WIDTH * size * clamp(1 + (wallAt(x) - y) * 0.7, 0.35, 1);
  const [left, right] = [-1, 1].map((side) =>
    path.map((point, index) => {
      const way = (path[index + 1] ?? point).clone().sub(path[index - 1] ?? point);
      const out = new Vector3(-way.y, way.x).setLength(side * halfAt(point) * between(random, 0.95, 1.25));
      return out.setY(out.y * 0.6).add(point);
    }),
  );
  for (const corner of band(left!, right!, false).flat())
    layer.add(corner, { ink: mix(turf, soil, 0.35), alpha: 0.75 - 0.6 * inGrid(corner) });

  const cobbles: Point[] = [];
  path.slice(1).forEach((to, index) => {
    const from = path[index]!;
    for (let tries = 0; tries < 26 * from.distanceTo(to); tries++) {
      const at = from.clone().lerp(to, random());
      const half = halfAt(at);
      const [x, y, radius] = [
        at.x + between(random, -0.8, 0.8) * half,
        at.y,
        half * between(random, 0.22, 0.36),
      ];
      const crowded = cobbles
        .slice(-16)
        .some((other) => Math.hypot(other.x - x, 1.5 * (other.y - y)) < 0.62 * half);
      // Close to a slab, a cobble would blur its edge.
      if (crowded || !plot.isOpen(boxRound({ x, y }, radius + 0.35 * inGrid({ x, y })))) continue;
      cobbles.push({ x, y });
      fill(fan(oval({ x, y: y - 0.035 }, radius, 0.62 * radius)), mix(turf, NIGHT, 0.45));
      fill(
        fan(oval({ x, y }, radius, 0.62 * radius)),
        mix(turf, soil, between(random, 0.55, 0.95) - 0.3 * inGrid({ x, y })),
      );
    }
  });
}

/** A low mound under each of these, with a flat top. */
export function paintKnolls(
  layer: Layer,
  raised: readonly Piece[],
  { side }: Site,
  haunt: Haunt,
  random: Random,
): void {
  const moon = moonOn(side);
  const ink = mix(haunt.turf, haunt.foliage, 0.26);
  for (const piece of raised) {
    const { left, right, bottom } = boundsOf(piece);
    const middle = groundAt({ x: (left + right) / 2, y: (piece.at.y + bottom) / 2 + 0.05 });
    const radius = 0.5 * (right - left) + 0.1;
    const [foot, top] = [1, 0].map((low) =>
      upTo(KNOLL.sides).map((step) => {
        const [angle, out] = [
          (TAU * (step - low / 2)) / KNOLL.sides,
          (radius + low * KNOLL.skirt) * between(random, 0.88, 1.12),
        ];
        return new Vector3(out * Math.sin(angle), -low * KNOLL.height, out * Math.cos(angle)).add(middle);
      }),
    );
    for (const triangle of [...band(foot!, top!), ...fan(top!)]) {
      const lit = moonlit(ink, 1.25 * normalOf(triangle).dot(moon) - between(random, 0.22, 0.34));
      for (const corner of triangle)
        layer.add(seenAt(corner), { ink: corner.y ? mix(lit, NIGHT, 0.3) : lit });
    }
  }
}

export function paintPools(layer: Layer, lamps: readonly Lamp[]): void {
  for (const { at, ink, radius, step } of lamps) {
    const foot = seenAt(at.clone().setY(0));
    const wide = THROW * radius * 0.8;
    layer.blur(foot, wide, 0.62 * wide, {
      ink,
      alpha: -0.4,
      step,
      root: step ? foot : undefined,
    });
  }
}
