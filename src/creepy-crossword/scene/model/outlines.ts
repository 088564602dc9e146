/** Flat shapes, and how they are cut into triangles. */
import { Vector3 } from 'three';
import { TAU, upTo, type Point } from '../../../core/numbers.js';

/** Anticlockwise as seen from outside. */
export type Triangle = readonly [Vector3, Vector3, Vector3];

/** Positive where the path from `a` through `b` to `c` bends left. */
export function bend(a: Point, b: Point, c: Point): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

export function edgesOf<Corner>(loop: readonly Corner[]): [Corner, Corner][] {
  return loop.map((point, index) => [loop.at(index - 1)!, point]);
}

export function anticlockwise(outline: readonly Vector3[]): Vector3[] {
  const area = edgesOf(outline).reduce((sum, edge) => sum + bend(outline[0]!, ...edge), 0);
  return area < 0 ? [...outline].reverse() : [...outline];
}

/** Cuts every corner off a loop. A point given twice stays sharp. */
export function rounded(outline: readonly Vector3[]): Vector3[] {
  return edgesOf(outline).flatMap(([from, to]) => [0.25, 0.75].map((share) => from.clone().lerp(to, share)));
}

/** Cuts every corner off a path, and keeps its ends. */
export function curved(path: readonly Vector3[]): Vector3[] {
  return [path[0]!, ...rounded(path).slice(3, -1), path.at(-1)!];
}

/** A larger one has more sides. */
export function oval({ x, y }: Point, wide: number, tall = wide): Vector3[] {
  const sides = Math.round(5 + 4 * Math.sqrt(wide));
  return upTo(sides).map(
    (step) =>
      new Vector3(x - wide * Math.sin((step * TAU) / sides), y + tall * Math.cos((step * TAU) / sides)),
  );
}

export function middleOf(outline: readonly Vector3[]): Vector3 {
  return outline.reduce((sum, point) => sum.add(point), new Vector3()).divideScalar(outline.length);
}

/** Fills an anticlockwise outline, all of which is in sight of this point. */
export function fan(outline: readonly Vector3[], hub: Vector3 = middleOf(outline)): Triangle[] {
  return edgesOf(outline).map((edge) => [hub, ...edge]);
}

/** Fills any outline that does not cross itself, by clipping its ears. */
export function filled(outline: readonly Vector3[]): Triangle[] {
  const rest = anticlockwise(outline);
  const triangles: Triangle[] = [];
  const earAt = (index: number): Triangle => [rest.at(index - 2)!, rest.at(index - 1)!, rest[index]!];
  while (rest.length > 2) {
    const found = rest.findIndex((_, index) => {
      const [a, b, c] = earAt(index);
      const inside = (point: Point): boolean =>
        Math.min(bend(a, b, point), bend(b, c, point), bend(c, a, point)) > 1e-9;
      return bend(a, b, c) >= 0 && !rest.some(inside);
    });
    const index = Math.max(found, 0);
    triangles.push(earAt(index));
    rest.splice(index - 1, 1);
  }
  return triangles;
}

/** Joins two rows of as many points, the second of which lies above or beyond the first. */
export function band(low: readonly Vector3[], high: readonly Vector3[], closed = true): Triangle[] {
  return low.flatMap((point, index): Triangle[] =>
    index || closed
      ? [
          [low.at(index - 1)!, point, high.at(index - 1)!],
          [point, high[index]!, high.at(index - 1)!],
        ]
      : [],
  );
}

/** A flat line whose width runs from `first` to `last`. */
export function ribbon(path: readonly Vector3[], first: number, last: number): Triangle[] {
  const [right, left] = [1, -1].map((side) =>
    path.map((point, index) => {
      const [from, to] = [path[index - 1] ?? point, path[index + 1] ?? point];
      const width = first + ((last - first) * index) / (path.length - 1);
      return new Vector3(to.y - from.y, from.x - to.x).setLength((side * width) / 2).add(point);
    }),
  );
  return band(right!, left!, false);
}
