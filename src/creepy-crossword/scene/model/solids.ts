/** The few kinds of solid that everything is made of. */
import { Vector3 } from 'three';
import { clamp, TAU, upTo, type Point } from '../../../core/numbers.js';
import { anticlockwise, band, fan, filled, middleOf, type Triangle } from './outlines.js';

const reversed = ([a, b, c]: Triangle): Triangle => [a, c, b];

const skin = (rings: readonly Vector3[][]): Triangle[] =>
  rings.slice(1).flatMap((ring, index) => band(rings[index]!, ring));

/** Closes a run of rings, each anticlockwise as seen from the next. */
function capped(rings: readonly Vector3[][], first?: Vector3, last?: Vector3): Triangle[] {
  return [...skin(rings), ...fan(rings[0]!, first).map(reversed), ...fan(rings.at(-1)!, last)];
}

/** A level ring with a flat side to the front, or with a `twist` of a half, a corner. */
function ring(at: Vector3, sides: number, y: number, wide: number, deep: number, twist = 0): Vector3[] {
  return upTo(sides).map((step) => {
    const angle = (TAU * (step + 0.5 + twist)) / sides;
    return new Vector3(wide * Math.sin(angle), y, deep * Math.cos(angle)).add(at);
  });
}

/** Turns a profile, from its foot up, about an upright axis. Each point's `x` is a radius. */
export function turned(at: Vector3, sides: number, profile: readonly Point[]): Triangle[] {
  return capped(profile.map(({ x, y }) => ring(at, sides, y, x, x)));
}

export function ball(at: Vector3, wide: number, tall = wide, deep = wide): Triangle[] {
  const sides = clamp(Math.round(2 + 2.9 * Math.sqrt(Math.max(wide, tall))), 5, 12);
  const steps = Math.round(0.6 * sides);
  const rings = upTo(steps - 1).map((step) => {
    const angle = (Math.PI * (step + 1)) / steps;
    // Corners stand a little proud, so that the flats between them come to about the radius.
    const girth = 1.03 * Math.sin(angle);
    return ring(at, sides, -tall * Math.cos(angle), wide * girth, deep * girth, step / 2);
  });
  return capped(rings, at.clone().setY(at.y - tall), at.clone().setY(at.y + tall));
}

/** From the middle of its foot. Its top is `taper` times as wide. */
export function box(at: Vector3, wide: number, tall: number, deep = wide, taper = 1): Triangle[] {
  const [low, high] = [1, taper].map((size, top) =>
    ring(at, 4, top * tall, size * wide * Math.SQRT1_2, size * deep * Math.SQRT1_2),
  );
  const cap = ([a, b, c, d]: Vector3[]): Triangle[] => [
    [a!, b!, c!],
    [a!, c!, d!],
  ];
  return [...band(low!, high!), ...cap(high!), ...cap(low!).map(reversed)];
}

/** A tube with blunt ends, whose width runs from `first` to `last`. */
export function tube(path: readonly Vector3[], first: number, last: number): Triangle[] {
  const widest = Math.max(first, last);
  const sides = widest > 3 ? 6 : widest > 1.4 ? 4 : 3;
  const across = new Vector3(0.1, 0.2, 1);
  const ways = path.map((point, index) =>
    (path[index + 1] ?? point)
      .clone()
      .sub(path[index - 1] ?? point)
      .normalize(),
  );
  const rings = path.map((point, index) => {
    const radius = 0.55 * (first + ((last - first) * index) / (path.length - 1));
    const way = ways[index]!;
    // Carried from ring to ring, so that the tube does not twist.
    across.addScaledVector(way, -across.dot(way)).normalize();
    const beside = way.clone().cross(across);
    return upTo(sides).map((step) =>
      point
        .clone()
        .addScaledVector(across, radius * Math.cos((TAU * step) / sides))
        .addScaledVector(beside, radius * Math.sin((TAU * step) / sides)),
    );
  });
  const tip = (index: number, reach: number): Vector3 =>
    path
      .at(index)!
      .clone()
      .addScaledVector(ways.at(index)!, 0.35 * reach);
  return capped(rings, tip(0, -first), tip(-1, last));
}

/** An outline cut from a board of this thickness, whose middle is at depth `z`. */
export function cutOut(outline: readonly Vector3[], z: number, thick: number): Triangle[] {
  const [back, front] = [-0.5, 0.5].map((side) =>
    anticlockwise(outline).map((point) => point.clone().setZ(z + side * thick)),
  );
  return [...band(back!, front!), ...filled(front!), ...filled(back!).map(reversed)];
}

/** An outline blown up like a cushion. All of it must be in sight of its middle. */
export function cushion(outline: readonly Vector3[], z: number, thick: number): Triangle[] {
  const middle = middleOf(outline);
  const at = (point: Vector3, inset: number, height: number): Vector3 =>
    point
      .clone()
      .lerp(middle, inset)
      .setZ(z + (height * thick) / 2);
  const rings = [-0.85, -0.45, 0, 0.45, 0.85].map((height) =>
    anticlockwise(outline).map((point) => at(point, 1 - Math.sqrt(1 - height * height), height)),
  );
  return capped(rings, at(middle, 0, -1), at(middle, 0, 1));
}
