import {
  InstancedMesh,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PlaneGeometry,
  type Texture,
} from 'three';
import { TAU, upTo } from '../../core/numbers.js';
import { between, seededRandom } from '../../core/random.js';
import { blockGeometry } from '../../core/stage/shapes.js';
import { drawnTexture } from '../../core/stage/textures.js';

/** Slab tops are at height 0, and the ground is this far below. A cell is 1 wide. */
export const SLAB_HEIGHT = 0.3;
const SLAB_SIDE = 0.9;

function weathering(): Texture {
  const random = seededRandom('granite');
  return drawnTexture(128, (pen) => {
    pen.fillStyle = '#eee';
    pen.fillRect(0, 0, 1, 1);
    for (const speck of upTo(420)) {
      const blotch = speck < 40;
      pen.fillStyle = `rgba(${speck % 2 ? '0,0,0' : '255,255,255'},${blotch ? 0.045 : speck % 2 ? 0.1 : 0.5})`;
      pen.beginPath();
      pen.arc(
        random(),
        random(),
        blotch ? between(random, 0.06, 0.2) : between(random, 0.004, 0.013),
        0,
        TAU,
      );
      pen.fill();
    }
    pen.strokeStyle = '#0004';
    pen.lineWidth = 0.012;
    pen.stroke(new Path2D('M1 .7L.88 .74 .85 .83 .78 .86M.85 .83L.88 .92'));
  });
}

/** Fog never dims a slab. */
export function makeSlabs(count: number): InstancedMesh {
  const geometry = blockGeometry(
    SLAB_SIDE,
    0.1,
    [
      [0, -2 * SLAB_HEIGHT],
      [0, -0.05],
      [0.05, 0],
    ],
    2,
  ).rotateX(-TAU / 4);
  const slabs = new InstancedMesh(
    geometry,
    new MeshLambertMaterial({ map: weathering(), fog: false }),
    count,
  );
  slabs.frustumCulled = false;
  return slabs;
}

/** A white square outline with a glow round it, filling `share` of the texture. */
function halo(share: number, line: number, blur: number): Texture {
  return drawnTexture(128, (pen) => {
    pen.strokeStyle = pen.shadowColor = '#fff';
    pen.lineWidth = line;
    pen.shadowBlur = blur;
    pen.roundRect((1 - share) / 2, (1 - share) / 2, share, share, 0.06);
    pen.stroke();
    pen.stroke();
  });
}

function lying(side: number): PlaneGeometry {
  return new PlaneGeometry(side, side).rotateX(-TAU / 4);
}

/** A soft patch on the ground round each slab: its shadow, or the glow of the active word. */
export function makePatches(count: number): InstancedMesh {
  const material = new MeshBasicMaterial({
    map: halo(0.56, 0.06, 22),
    transparent: true,
    opacity: 0.7,
    depthWrite: false,
    fog: false,
  });
  const patches = new InstancedMesh(lying(1.7), material, count);
  patches.frustumCulled = false;
  return patches;
}

/** The outline of the active cell. */
export function makeCursor(colour: string): Mesh {
  const material = new MeshBasicMaterial({
    map: halo(0.6, 0.04, 12),
    color: colour,
    transparent: true,
    depthTest: false,
    fog: false,
  });
  const cursor = new Mesh(lying(SLAB_SIDE / 0.6), material);
  cursor.renderOrder = 3;
  return cursor;
}
