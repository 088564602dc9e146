import { BufferAttribute, Color, InstancedMesh, Mesh, MeshPhongMaterial, RingGeometry } from 'three';
import type { BufferGeometry, Material } from 'three';
import { blockGeometry, merged } from '../../core/stage/scene/shapes.js';
import { TILE_SIDE, TILE_THICKNESS } from './motion.js';

const CHAMFER = 0.052;
/** The tray reaches this far past the grid. */
export const RIM = 0.22;
export const TRAY_DEPTH = 0.16;
const LIP = { width: 0.16, height: 0.12, chamfer: 0.035 };
/** Just clear of a tile's face. */
const INLAY = TILE_THICKNESS / 2 + 0.004;

/**
 * Polished stone mirrors the room, which lamps alone cannot show on a black face. Each line adds one reflection, by
 * its direction from the camera, its sharpness and its strength: a large window, two strip lights that the far and
 * left chamfers catch, and a white card opposite.
 */
const REFLECTIONS = [
  ['-.6,.7,-.3', 3, 0.07],
  ['-.2,.75,-.62', 16, 0.05],
  ['-.9,.35,-.2', 16, 0.03],
  ['.7,-.7,.1', 4, 0.05],
] as const;
const SHEEN = `vec3 mirrored = reflect(-normalize(vViewPosition), normal);
${REFLECTIONS.map(
  ([from, sharpness, strength]) =>
    `outgoingLight += ${strength} * pow(max(dot(mirrored, normalize(vec3(${from}))), 0.), ${sharpness}.);`,
).join('')}
#include <opaque_fragment>`;

function tileGeometry(white: string, black: string): BufferGeometry {
  const half = TILE_THICKNESS / 2;
  const geometry = blockGeometry(
    TILE_SIDE,
    0.085,
    [
      [CHAMFER, -half],
      [0, CHAMFER - half],
      [0, -0.001],
      [0, 0.001],
      [0, half - CHAMFER],
      [CHAMFER, half],
    ],
    4,
  );
  const position = geometry.getAttribute('position');
  const colours = new Float32Array(position.count * 3);
  const [top, bottom] = [new Color(white), new Color(black)];
  for (let index = 0; index < position.count; index++)
    (position.getZ(index) > 0 ? top : bottom).toArray(colours, index * 3);
  return geometry.setAttribute('color', new BufferAttribute(colours, 3));
}

/** All that lies on a tile is of this too, so that no shader is compiled in the middle of play. */
export function makeStone(): Material {
  const material = new MeshPhongMaterial({ vertexColors: true, specular: 0x111111, shininess: 70 });
  material.onBeforeCompile = (shader): void => {
    shader.fragmentShader = shader.fragmentShader.replace('#include <opaque_fragment>', SHEEN);
  };
  return material;
}

function instances(geometry: BufferGeometry, stone: Material, count: number): InstancedMesh {
  const mesh = new InstancedMesh(geometry, stone, count);
  mesh.frustumCulled = false;
  return mesh;
}

/** Every tile, white side up until it is turned. */
export function makeTiles(stone: Material, count: number, white: string, black: string): InstancedMesh {
  const tiles = instances(tileGeometry(white, black), stone, count);
  tiles.castShadow = true;
  return tiles;
}

type Ring = readonly [inner: number, outer: number, onWhite: string, onBlack: string];

/** Rings that lie on both faces of a tile. */
export function makeInlays(stone: Material, count: number, ...rings: Ring[]): InstancedMesh {
  const faces = rings.flatMap(([inner, outer, ...colours]) =>
    colours.map((colour, face) => {
      const ring = new RingGeometry(inner, outer, 32).translate(0, 0, INLAY).rotateX(face * Math.PI);
      return [ring, new Color(colour)] as const;
    }),
  );
  return instances(merged(faces), stone, count);
}

/** A grey tray with a lip, against which white and black both stand out. Its floor is at height 0. */
export function makeTray(size: number, colour: string): Mesh {
  const { width, height, chamfer } = LIP;
  const geometry = blockGeometry(
    size + 2 * RIM,
    RIM + 0.12,
    [
      [0, -TRAY_DEPTH],
      [0, height - chamfer],
      [chamfer, height],
      [width - chamfer, height],
      [width, height - chamfer],
      [width + 0.01, 0],
    ],
    8,
  );
  return new Mesh(geometry, new MeshPhongMaterial({ color: colour, specular: 0x333333, shininess: 24 }));
}
