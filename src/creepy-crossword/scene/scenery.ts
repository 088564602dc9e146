import { BufferGeometry, Color, Float32BufferAttribute, Group, Mesh, MeshBasicMaterial } from 'three';
import { clamp, TAU } from '../../core/numbers.js';
import { ELEVATION, type Viewport } from '../viewport.js';
import { compose, type Layer } from './composition.js';
import type { Haunt } from './haunts.js';
import { HORIZON } from './land.js';
import { arc, type Motions } from './motions.js';
import type { Plot } from './plot.js';

/** The height that a skyline is drawn for, in cell widths, and the most that it grows where there is more. */
const SKY_HEIGHT = 2.75;
const GRANDEST = 1.45;
const JUMP = { height: 0.45, sway: 0.13, milliseconds: 420 };

const colour = new Color();

/** Only the land has fog, for which it lies as deep in the scene as the ground does, up to the `nearest` height. */
function meshOf({ picture, at }: Layer, order: number, nearest?: number): Mesh {
  const positions: number[] = [];
  const colours: number[] = [];
  for (const { x, y, ink, alpha = 1, foot = y } of picture) {
    const { r, g, b } = colour.setHex(ink);
    positions.push(x, y, -Math.max(foot, nearest ?? 0) / Math.tan(ELEVATION));
    colours.push(r, g, b, alpha);
  }
  const geometry = new BufferGeometry()
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('color', new Float32BufferAttribute(colours, 4));
  const fog = nearest !== undefined;
  const mesh = new Mesh(
    geometry,
    new MeshBasicMaterial({ vertexColors: true, transparent: true, depthTest: false, fog }),
  );
  mesh.position.set(at.x, at.y, 0);
  mesh.renderOrder = order;
  mesh.frustumCulled = false;
  return mesh;
}

/** Everything but the slabs. It faces the camera and is painted before them, so it can never cover one. */
export class Scenery {
  readonly root = new Group();
  readonly #sky: Mesh;
  readonly #resident: Mesh;
  readonly #home: number;
  readonly #grandest: number;

  constructor(plot: Plot, haunt: Haunt) {
    const { sky, land, resident } = compose(plot, haunt);
    this.#sky = meshOf(sky, -3);
    this.#resident = meshOf(resident, -1);
    this.#home = resident.at.y;
    this.#grandest = clamp(plot.grid.right / 8.5, 1, GRANDEST);
    this.root.add(this.#sky, meshOf(land, -2, plot.front), this.#resident);
  }

  /** A wide grid has small cells, so the skyline and the resident grow into whatever sky there is. */
  fit({ origin, scale }: Viewport): void {
    const size = clamp((origin.y / scale - HORIZON) / SKY_HEIGHT, 1, this.#grandest);
    this.#sky.scale.setScalar(size);
    this.#resident.scale.setScalar(size);
  }

  /** The resident jumps for joy. */
  cheer(motions: Motions, jumps: number): void {
    motions.start(this, jumps * JUMP.milliseconds, 0, (share) => {
      this.#resident.position.y = this.#home + JUMP.height * arc((share * jumps) % 1);
      this.#resident.rotation.z = share < 1 ? JUMP.sway * Math.sin((share * jumps * TAU) / 2) : 0;
    });
  }
}
