import { BufferGeometry, Float32BufferAttribute, Mesh, type Color } from 'three';
import { upTo } from '../../core/numbers.js';
import type { Strand } from '../board/strands.js';
import { veil } from './materials.js';

/** Room for a ring for each of 96 spheres, or for as many ripples, with threads. What does not fit is left out. */
const MOST_POINTS = 4000;
/** Three vertices lie across a ribbon, so that its edges fade. */
const ACROSS = 3;
/** In front of the line, and behind the spheres. */
const DEPTH = -0.07;

/** Thin lines of light, all in one mesh: a single strip that narrows to nothing between one strand and the next. */
export class Ribbons {
  readonly mesh: Mesh;
  readonly #hues: readonly Color[];
  readonly #places = new Float32BufferAttribute(new Float32Array(3 * ACROSS * MOST_POINTS), 3);
  readonly #colours = new Float32BufferAttribute(new Float32Array(4 * ACROSS * MOST_POINTS), 4);
  #count = 0;

  constructor(hues: readonly Color[]) {
    this.#hues = hues;
    const corners = upTo(ACROSS * (MOST_POINTS - 1)).flatMap((at) =>
      at % ACROSS < 2 ? [at, at + 1, at + 3, at + 1, at + 4, at + 3] : [],
    );
    this.mesh = new Mesh(
      new BufferGeometry()
        .setIndex(corners)
        .setAttribute('position', this.#places)
        .setAttribute('color', this.#colours),
      veil(),
    );
    this.mesh.frustumCulled = false;
    this.mesh.position.z = DEPTH;
  }

  lay(strands: readonly Strand[]): void {
    const before = this.#count;
    this.#count = 0;
    for (const strand of strands) {
      const last = strand.points.length - 1;
      if (this.#count + last + 3 > MOST_POINTS) break;
      this.#add(strand, 0, 0);
      for (let index = 0; index <= last; index++) this.#add(strand, index, strand.width);
      this.#add(strand, last, 0);
    }
    this.mesh.geometry.setDrawRange(0, 12 * Math.max(0, this.#count - 1));
    if (before + this.#count > 0) this.#places.needsUpdate = this.#colours.needsUpdate = true;
  }

  #add({ sphere, points, strength }: Strand, index: number, width: number): void {
    const { x, y } = points[index]!;
    const [from, to] = [points[index - 1] ?? points[0]!, points[index + 1] ?? points[index]!];
    const scale = width / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
    const [outX, outY] = [(from.y - to.y) * scale, (to.x - from.x) * scale];
    const { r, g, b } = this.#hues[sphere - 1]!;
    for (let side = -1, at = ACROSS * this.#count++; side <= 1; side++, at++) {
      this.#places.setXY(at, x + side * outX, y + side * outY);
      this.#colours.setXYZW(at, r, g, b, side || !width ? 0 : strength);
    }
  }
}
