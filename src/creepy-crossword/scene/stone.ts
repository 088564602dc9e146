import {
  Color,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PlaneGeometry,
  type InstancedMesh,
  type Texture,
} from 'three';
import { TAU, upTo } from '../../core/numbers.js';
import { between, seededRandom } from '../../core/random.js';
import { blockGeometry } from '../../core/stage/scene/shapes.js';
import { drawnTexture } from '../../core/stage/scene/textures.js';
import { instances } from './instances.js';

/** Slab tops are at height 0, and the ground is this far below. A cell is 1 wide. */
export const SLAB_HEIGHT = 0.3;
const SLAB_SIDE = 0.92;
/** More slabs than this have plainer corners, which saves a third of their triangles. */
const MANY = 500;
/** The weathering is drawn darker by this, to leave its bevel room to be paler than the stone. */
const GAIN = 1.72;

function weathering(): Texture {
  const random = seededRandom('granite');
  return drawnTexture(128, (pen) => {
    pen.fillStyle = '#bbb';
    pen.fillRect(0, 0, 1, 1);
    for (const speck of upTo(420)) {
      const blotch = speck < 40;
      pen.fillStyle = `rgba(${speck % 2 ? '0,0,0' : '200,200,200'},${blotch ? 0.045 : speck % 2 ? 0.1 : 0.5})`;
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
    // The bevel is worn pale, which sets each slab off from the ground.
    pen.strokeStyle = '#fff';
    pen.lineWidth = 0.09;
    pen.strokeRect(0, 0, 1, 1);
  });
}

export function makeStones(count: number): InstancedMesh {
  const edge = [
    [0, -SLAB_HEIGHT],
    [0, -0.045],
    [0.045, 0],
  ] as const;
  const geometry = blockGeometry(SLAB_SIDE, 0.1, edge, count > MANY ? 1 : 2).rotateX(-TAU / 4);
  return instances(
    geometry,
    new MeshLambertMaterial({ map: weathering(), color: new Color().setScalar(GAIN) }),
    count,
    2,
  );
}

/** A soft patch on the ground round each slab: its shadow, or the glow of the active word. */
export function makePatches(count: number): InstancedMesh {
  const map = drawnTexture(64, (pen) => {
    pen.fillStyle = pen.shadowColor = '#fff';
    pen.shadowBlur = 12;
    pen.fillRect(0.24, 0.24, 0.52, 0.52);
    pen.fillRect(0.24, 0.24, 0.52, 0.52);
  });
  const material = new MeshBasicMaterial({ map, opacity: 0.8, depthWrite: false });
  return instances(new PlaneGeometry(1.7, 1.7).rotateX(-TAU / 4), material, count, 1);
}
