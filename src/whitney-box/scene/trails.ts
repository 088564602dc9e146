import { BufferGeometry, Float32BufferAttribute, Mesh, type Color } from 'three';
import { TAU, upTo } from '../../core/numbers.js';
import { veil } from './materials.js';

const SEGMENTS = 20;
/** Three vertices lie across a trail, so that its edges fade. */
const ACROSS = [-1, 0, 1];
const PER_TRAIL = (SEGMENTS + 1) * ACROSS.length;
const STRENGTH = 0.5;
/** Behind the line and the spheres' halos. */
const DEPTH = -0.2;

/** A fading arc behind each sphere, as in a long exposure. All are one mesh. */
export class Trails {
  readonly mesh: Mesh;
  readonly #points: Float32BufferAttribute;

  constructor(hues: readonly Color[]) {
    const colours = hues.flatMap(({ r, g, b }) =>
      upTo(SEGMENTS + 1).flatMap((along) =>
        ACROSS.flatMap((side) => [r, g, b, side ? 0 : STRENGTH * (1 - along / SEGMENTS) ** 1.5]),
      ),
    );
    const corners = upTo(hues.length * PER_TRAIL).flatMap((at) =>
      at % 3 < 2 && at % PER_TRAIL < PER_TRAIL - 3 ? [at, at + 1, at + 3, at + 1, at + 4, at + 3] : [],
    );
    this.#points = new Float32BufferAttribute(new Float32Array(3 * hues.length * PER_TRAIL), 3);
    this.mesh = new Mesh(
      new BufferGeometry()
        .setIndex(corners)
        .setAttribute('position', this.#points)
        .setAttribute('color', new Float32BufferAttribute(colours, 4)),
      veil(),
    );
    this.mesh.frustumCulled = false;
    this.mesh.position.z = DEPTH;
  }

  /** `angle` and `length` are shares of a clockwise circle. */
  lay(index: number, orbit: number, halfWidth: number, angle: number, length: number): void {
    const points = this.#points.array;
    // Each point is the last one turned back a step, which spares a thousand sines a frame.
    const [cos, sin] = [Math.cos((TAU * length) / SEGMENTS), Math.sin((TAU * length) / SEGMENTS)];
    let [x, y] = [Math.sin(TAU * angle), Math.cos(TAU * angle)];
    for (let along = 0, at = 3 * index * PER_TRAIL; along <= SEGMENTS; along++) {
      for (let side = -1; side <= 1; side++, at += 3) {
        points[at] = (orbit + side * halfWidth) * x;
        points[at + 1] = (orbit + side * halfWidth) * y;
      }
      const nextX = x * cos - y * sin;
      y = y * cos + x * sin;
      x = nextX;
    }
    this.#points.needsUpdate = true;
  }
}
