import { BufferAttribute, Color, InstancedMesh, Mesh, MeshPhongMaterial, type BufferGeometry } from 'three';
import { blockGeometry } from '../../core/stage/shapes.js';
import { TILE_SIDE, TILE_THICKNESS } from './motion.js';

const CHAMFER = 0.05;
/** The tray reaches this far past the grid. */
export const RIM = 0.2;
export const TRAY_DEPTH = 0.2;

/**
 * Polished stone mirrors the room, which lamps alone cannot show on a black face. This adds the reflection of one
 * large window, up and to the left.
 */
const WINDOW_SHEEN = /* glsl */ `
  vec3 mirrored = reflect(-normalize(vViewPosition), normal);
  outgoingLight += 0.34 * pow(max(dot(mirrored, normalize(vec3(-0.6, 0.7, -0.3))), 0.0), 3.5);
  outgoingLight += 0.05 * pow(max(dot(mirrored, normalize(vec3(0.7, -0.7, 0.1))), 0.0), 4.0);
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
    3,
  );
  const position = geometry.getAttribute('position');
  const colours = new Float32Array(position.count * 3);
  const [top, bottom] = [new Color(white), new Color(black)];
  for (let index = 0; index < position.count; index++)
    (position.getZ(index) > 0 ? top : bottom).toArray(colours, index * 3);
  return geometry.setAttribute('color', new BufferAttribute(colours, 3));
}

/** Every tile, white side up until it is turned. */
export function makeTiles(count: number, white: string, black: string): InstancedMesh {
  const material = new MeshPhongMaterial({ vertexColors: true, specular: 0x1c1c1c, shininess: 60 });
  material.onBeforeCompile = (shader): void => {
    shader.fragmentShader = shader.fragmentShader.replace('#include <opaque_fragment>', WINDOW_SHEEN);
  };
  const tiles = new InstancedMesh(tileGeometry(white, black), material, count);
  tiles.castShadow = true;
  tiles.frustumCulled = false;
  return tiles;
}

/** A grey plate, against which white and black both stand out. Its top is at height 0. */
export function makeTray(size: number, colour: string): Mesh {
  const geometry = blockGeometry(
    size + 2 * RIM,
    RIM + 0.1,
    [
      [0, -TRAY_DEPTH],
      [0, -0.045],
      [0.045, 0],
    ],
    8,
  );
  return new Mesh(geometry, new MeshPhongMaterial({ color: colour, specular: 0x222222, shininess: 20 }));
}
