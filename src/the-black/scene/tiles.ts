import { BufferAttribute, InstancedBufferAttribute, InstancedMesh, Color } from 'three';
import type { BufferGeometry } from 'three';
import { TAU, upTo } from '../../core/numbers.js';
import { blockGeometry, merged } from '../../core/stage/scene/shapes.js';
import type { Grid } from '../rules/grid.js';
import { makeTileFaces, type Colours } from './materials.js';
import { TILE_SIDE, TILE_THICKNESS } from './motion.js';

const CHAMFER = 0.058;
const CORNER = 0.08;
/** A tile of three sides is narrower by this much, as its corners swing wider than a flat one's. */
const PRISM_WIDTH = 0.955;
/** From the axle to a face, by the number of sides. */
export const DEPTHS = {
  2: TILE_THICKNESS / 2,
  3: ((TILE_SIDE * PRISM_WIDTH) / 2) * Math.tan(TAU / 12) + CHAMFER,
};

/** One face, with its chamfer and its share of the body. It narrows to the axle where three must meet. */
function wedge(sides: 2 | 3): BufferGeometry {
  const top = DEPTHS[sides];
  const shoulder = top - CHAMFER;
  const geometry = blockGeometry(
    TILE_SIDE,
    CORNER,
    [
      [0, 0],
      [0, shoulder],
      [0.72 * CHAMFER, top - 0.14 * CHAMFER],
      [CHAMFER, top],
    ],
    4,
  ).toNonIndexed();
  if (sides === 2) return geometry;
  const { position, normal } = geometry.attributes;
  for (const first of upTo(position!.count / 3)) {
    const corners = upTo(3).map((corner) => 3 * first + corner);
    // Where wedges meet, a wall would be hidden and, seen edge on, might still draw a line.
    const isHidden = corners.every((index) => Math.abs(normal!.getX(index)) > 0.99);
    for (const index of corners)
      if (isHidden) position!.setXYZ(index, 0, 0, 0);
      else position!.setX(index, position!.getX(index) * PRISM_WIDTH * Math.sign(position!.getZ(index)));
  }
  return geometry;
}

/** Black is up, and each turn about Y brings up the next face. `spot` is a vertex's place on its face, that face, and how level it is there. */
function tileGeometry(sides: 2 | 3): BufferGeometry {
  const faces = upTo(sides);
  const { position, normal } = wedge(sides).attributes;
  const spots = faces.flatMap((face) =>
    upTo(position!.count).flatMap((index) => [
      position!.getX(index),
      position!.getY(index),
      face,
      normal!.getZ(index),
    ]),
  );
  return merged(faces.map((face) => [wedge(sides).rotateY((-face * TAU) / sides), new Color()])).setAttribute(
    'spot',
    new BufferAttribute(new Float32Array(spots), 4),
  );
}

export interface Tiles {
  readonly mesh: InstancedMesh;
  /** Each tile's shape, the size of its dot, whether it is hinted, and a number of its own. */
  readonly marks: InstancedBufferAttribute;
  /** -1 for a tile that rolls about X, whose reverse would otherwise come up upside down. */
  readonly upright: InstancedBufferAttribute;
}

export function makeTiles({ sides, variant, tiles }: Grid, colours: Colours): Tiles {
  const [marks, upright] = [4, 1].map(
    (size) => new InstancedBufferAttribute(new Float32Array(size * tiles.length), size),
  );
  const geometry = tileGeometry(sides).setAttribute('tile', marks!).setAttribute('upright', upright!);
  const mesh = new InstancedMesh(geometry, makeTileFaces(colours, variant), tiles.length);
  mesh.frustumCulled = false;
  return { mesh, marks: marks!, upright: upright! };
}
