import type { Matrix4, Vector3 } from 'three';
import type { Ink } from './colours.js';
import { bend, type Triangle } from './outlines.js';

export interface Facet {
  readonly corners: Triangle;
  readonly ink: Ink;
  /** Paint is `wet` until it has a solid to lie on. */
  readonly kind: 'solid' | 'paint' | 'wet' | 'veil';
  readonly shines: boolean;
}

export interface Light {
  readonly at: Vector3;
  readonly ink: Ink;
  readonly radius: number;
}

export interface Model {
  readonly facets: Facet[];
  readonly lights: Light[];
}

/** How far paint stands off a solid, so that no ridge pokes through it, and how far each coat is off the last. */
const [FIRST_COAT, COAT] = [0.55, 0.12];

/** A copy of a model that is moved, turned and sized, alike in every direction. */
export function placed({ facets, lights }: Model, placement: Matrix4): Model {
  const place = (point: Vector3): Vector3 => point.clone().applyMatrix4(placement);
  const volume = placement.determinant();
  return {
    facets: facets.map(({ corners: [a, b, c], ink, kind, shines }) => ({
      corners: volume < 0 ? [place(a), place(c), place(b)] : [place(a), place(b), place(c)],
      ink,
      kind,
      shines,
    })),
    lights: lights.map(({ at, ink, radius }) => ({
      at: place(at),
      ink,
      radius: radius * Math.abs(Math.cbrt(volume)),
    })),
  };
}

/** The depth of the nearest of these triangles at a point, as seen from the front, or -Infinity if it misses all. */
function depthAt(point: Vector3, triangles: readonly Triangle[]): number {
  let nearest = -Infinity;
  for (const [a, b, c] of triangles) {
    const [u, v, w] = [bend(b, c, point), bend(c, a, point), bend(a, b, point)];
    if (u >= 0 && v >= 0 && w >= 0) nearest = Math.max(nearest, (u * a.z + v * b.z + w * c.z) / (u + v + w));
  }
  return nearest;
}

/** A stroke's facets, with those that are wet paint laid on the solids among the earlier ones, if there are any. */
export function paintOn(earlier: readonly Facet[], stroke: readonly Facet[]): readonly Facet[] {
  if (!stroke.some(({ kind }) => kind === 'wet')) return stroke;
  const fronts = earlier.flatMap(({ corners, kind }) =>
    kind === 'solid' && bend(...corners) > 1e-6 ? [corners] : [],
  );
  if (fronts.length === 0) return stroke;
  const beneath = earlier.filter(({ kind }) => kind === 'paint');
  // Each change of ink is a new coat.
  let coats = beneath.filter(({ ink }, index) => ink !== beneath[index - 1]?.ink).length;
  return stroke.map((facet, index) => {
    if (facet.kind !== 'wet') return facet;
    if (facet.ink !== (index ? stroke[index - 1] : beneath.at(-1))?.ink) coats++;
    const depths = facet.corners.map((corner) => depthAt(corner, fronts));
    // A corner that hangs over an edge stays level with the others.
    const nearest = Math.max(...depths) > -Infinity ? Math.max(...depths) : 0;
    const corners = facet.corners.map((corner, at) =>
      corner.clone().setZ((depths[at]! > nearest - 6 ? depths[at]! : nearest) + FIRST_COAT + COAT * coats),
    );
    return { ...facet, corners: corners as unknown as Triangle, kind: 'paint' };
  });
}
