/** The few ways in which an outline becomes low-poly facets. Moonlight is worked into their colours. */
import { TAU, upTo, type Point } from '../../core/numbers.js';
import { bend, facet, mix, paint, type Corner, type Ink, type Picture } from './picture.js';

/** From the upper right, in radians. */
const MOON_BEARING = 0.9;
const MOONLIGHT = 0xfff6e0;
const SHADOW = 0x26166c;
/** How far behind its face a block's back is seen, in cell widths. */
const THICKNESS: Point = { x: 0.08, y: 0.07 };

/** The colour of a facet that slopes, by 0 to 1, out from this edge of an anticlockwise outline. */
function lit(ink: Ink, from: Point, to: Point, slope: number): Ink {
  const facing = Math.cos(Math.atan2(from.x - to.x, to.y - from.y) - MOON_BEARING) * slope;
  // The sun would light a dark coat as much as a pale one; the moon does not.
  const sheen = 0.12 + ((ink >> 8) & 255) / 700;
  return facing > 0 ? mix(ink, MOONLIGHT, facing * sheen) : mix(ink, SHADOW, -facing * 0.42);
}

function towards(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

function edgesOf(outline: readonly Point[]): [Point, Point][] {
  return outline.map((point, index) => [outline.at(index - 1)!, point]);
}

function anticlockwise(outline: readonly Point[]): Point[] {
  const area = edgesOf(outline).reduce((sum, edge) => sum + bend(outline[0]!, ...edge), 0);
  return area < 0 ? [...outline].reverse() : [...outline];
}

/** Cuts every corner off a loop. A point given twice stays sharp. */
export function rounded(outline: readonly Point[]): Point[] {
  return edgesOf(outline).flatMap(([from, to]) => [towards(from, to, 0.25), towards(from, to, 0.75)]);
}

/** Cuts every corner off a path, and keeps its ends. */
export function curved(path: readonly Point[]): Point[] {
  return [path[0]!, ...rounded(path).slice(3, -1), path.at(-1)!];
}

/** A larger one has more sides. */
export function oval({ x, y }: Point, wide: number, tall = wide, sides = 6 + 22 * Math.sqrt(wide)): Point[] {
  const count = Math.round(sides);
  return upTo(count).map((step) => ({
    x: x + wide * Math.sin((step * TAU) / count),
    y: y + tall * Math.cos((step * TAU) / count),
  }));
}

/** Fills any outline that does not cross itself, by clipping its ears. */
export function flat(picture: Picture, ink: Ink, outline: readonly Point[]): void {
  const rest = anticlockwise(outline);
  const earAt = (index: number): [Point, Point, Point] => [
    rest.at(index - 2)!,
    rest.at(index - 1)!,
    rest[index]!,
  ];
  while (rest.length > 2) {
    const found = rest.findIndex((_, index) => {
      const [a, b, c] = earAt(index);
      const inside = (point: Point): boolean =>
        Math.min(bend(a, b, point), bend(b, c, point), bend(c, a, point)) > 1e-9;
      return bend(a, b, c) >= 0 && !rest.some(inside);
    });
    const index = Math.max(found, 0);
    facet(picture, ink, ...earAt(index));
    rest.splice(index - 1, 1);
  }
}

/** Something cut from stone or wood, whose top and side show. */
export function block(picture: Picture, ink: Ink, outline: readonly Point[]): void {
  const behind = ({ x, y }: Point): Point => ({ x: x + THICKNESS.x, y: y + THICKNESS.y });
  for (const [from, to] of edgesOf(anticlockwise(outline)))
    if (bend(from, to, behind(to)) < 0)
      facet(picture, lit(ink, from, to, 0.9), from, to, behind(to), behind(from));
  flat(picture, ink, outline);
}

/** Something plump. All of its outline must be in sight of its middle. */
export function dome(picture: Picture, ink: Ink, outline: readonly Point[]): void {
  const middle = outline.reduce((mean, point, index) => towards(mean, point, 1 / (index + 1)));
  const edges = edgesOf(anticlockwise(outline));
  const shoulders = edges.map((edge) => towards(middle, towards(...edge, 0.5), 0.68));
  edges.forEach(([from, to], index) => {
    const [before, shoulder] = [shoulders.at(index - 1)!, shoulders[index]!];
    facet(picture, lit(ink, before, shoulder, 0.22), middle, before, shoulder);
    facet(picture, lit(ink, before, shoulder, 0.62), before, from, shoulder);
    facet(picture, lit(ink, from, to, 1), from, to, shoulder);
  });
}

/** A tapering tube with round ends. With no `slope` it is a flat line. */
export function tube(
  picture: Picture,
  ink: Ink,
  path: readonly Point[],
  [first, last]: readonly [number, number],
  slope: number,
): void {
  const rims = path.map((point, index) => {
    const [from, to] = [path[index - 1] ?? point, path[index + 1] ?? point];
    const radius = (first + ((last - first) * index) / (path.length - 1)) / 2;
    const reach = radius / Math.hypot(to.x - from.x, to.y - from.y);
    // An end that is finer than a pixel or two needs no cap.
    if ((from === point || to === point) && radius > 0.025) facet(picture, ink, ...oval(point, radius));
    return { x: point.x + (to.y - from.y) * reach, y: point.y - (to.x - from.x) * reach };
  });
  path.slice(1).forEach((to, index) => {
    const from = path[index]!;
    for (const side of [-1, 1]) {
      const rim = [towards(to, rims[index + 1]!, side), towards(from, rims[index]!, side)];
      facet(picture, lit(ink, from, to, side * slope), from, to, ...rim);
    }
  });
}

/** Light, mist or shadow, which fades to nothing at its rim. */
export function glow(
  picture: Picture,
  ink: Ink,
  middle: Point,
  wide: number,
  tall: number,
  alpha: number,
): void {
  const lighting = ({ x, y }: Point, share: number): Corner => ({ x, y, ink, alpha: alpha * share });
  for (const [from, to] of edgesOf(oval(middle, wide, tall, 12 + 3 * tall))) {
    const [a, b] = [from, to].map((rim) => lighting(towards(middle, rim, 0.55), 0.33));
    paint(picture, lighting(middle, 1), a!, b!);
    paint(picture, a!, lighting(from, 0), lighting(to, 0), b!);
  }
}
