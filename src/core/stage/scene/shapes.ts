import { BufferGeometry, Float32BufferAttribute, Vector2, type Color } from 'three';
import { TAU, upTo } from '../../numbers.js';

/** One step of a block's edge: how far it is set in from the full outline, and its height. */
export type Step = readonly [inset: number, z: number];

/**
 * A square block with rounded corners, centred on the Z axis, whose edge follows `profile` from bottom to top.
 * Corners shade smoothly, while each band of the profile keeps a crisp edge to catch the light. The UVs run from 0 to
 * 1 across the square.
 */
export function blockGeometry(
  side: number,
  radius: number,
  profile: readonly Step[],
  cornerSteps: number,
): BufferGeometry {
  const positions: number[] = [];
  const normals: number[] = [];
  const uvs: number[] = [];
  const indexes: number[] = [];
  const around = 4 * (cornerSteps + 1);

  /** Adds a loop of vertices whose normals lean `out` and `up`, and returns the index of the first. */
  const loop = ([inset, z]: Step, out: number, up: number): number => {
    for (let index = 0; index < around; index++) {
      const corner = Math.floor(index / (cornerSteps + 1));
      const angle = ((corner + (index % (cornerSteps + 1)) / cornerSteps) * TAU) / 4;
      const x = (corner % 3 === 0 ? 1 : -1) * (side / 2 - radius) + Math.cos(angle) * (radius - inset);
      const y = (corner < 2 ? 1 : -1) * (side / 2 - radius) + Math.sin(angle) * (radius - inset);
      positions.push(x, y, z);
      normals.push(Math.cos(angle) * out, Math.sin(angle) * out, up);
      uvs.push(x / side + 0.5, y / side + 0.5);
    }
    return positions.length / 3 - around;
  };

  profile.slice(1).forEach((high, band) => {
    const low = profile[band]!;
    const length = Math.hypot(high[0] - low[0], high[1] - low[1]);
    const [a, b] = [low, high].map((step) =>
      loop(step, (high[1] - low[1]) / length, (high[0] - low[0]) / length),
    );
    for (let index = 0; index < around; index++) {
      const next = (index + 1) % around;
      indexes.push(a! + index, a! + next, b! + next, a! + index, b! + next, b! + index);
    }
  });
  const [bottom, top] = [loop(profile[0]!, 0, -1), loop(profile.at(-1)!, 0, 1)];
  for (let index = 1; index < around - 1; index++) {
    indexes.push(top, top + index, top + index + 1, bottom, bottom + index + 1, bottom + index);
  }

  return new BufferGeometry()
    .setIndex(indexes)
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('normal', new Float32BufferAttribute(normals, 3))
    .setAttribute('uv', new Float32BufferAttribute(uvs, 2));
}

/** The points of an outline that is written x, y, x, y. */
export function pointsOf(outline: readonly number[]): Vector2[] {
  return upTo(outline.length / 2).map((index) => new Vector2(outline[2 * index], outline[2 * index + 1]));
}

export type Part = readonly [BufferGeometry, Color];

/** Many shapes as one, each in its own vertex colour, to be drawn in a single call. */
export function merged(parts: readonly Part[]): BufferGeometry {
  const counts = parts.map(([{ index, attributes }]) => (index ?? attributes.position!).count);
  const length = 3 * counts.reduce((sum, count) => sum + count);
  const [position, normal, color] = upTo(3).map(() => new Float32BufferAttribute(length, 3));
  let at = 0;
  parts.forEach(([{ index, attributes }, { r, g, b }], part) => {
    const [from, facing] = [attributes.position!.array, attributes.normal!.array];
    for (let corner = 0; corner < counts[part]!; corner++, at++) {
      const vertex = 3 * (index?.array[corner] ?? corner);
      position!.setXYZ(at, from[vertex]!, from[vertex + 1]!, from[vertex + 2]!);
      normal!.setXYZ(at, facing[vertex]!, facing[vertex + 1]!, facing[vertex + 2]!);
      color!.setXYZ(at, r, g, b);
    }
  });
  return new BufferGeometry()
    .setAttribute('position', position!)
    .setAttribute('normal', normal!)
    .setAttribute('color', color!);
}
