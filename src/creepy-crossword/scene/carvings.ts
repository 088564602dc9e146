import {
  InstancedBufferAttribute,
  Matrix4,
  MeshBasicMaterial,
  PlaneGeometry,
  type BufferGeometry,
  type Color,
  type InstancedMesh,
} from 'three';
import { Job, type Steps } from '../../core/job.js';
import { Atlas } from './atlas.js';
import type { Script } from './glyphs.js';
import { instances } from './instances.js';

/** A glyph that lies flat. Lengths are in cell widths, and are those of its whole square. */
export interface Carving {
  readonly glyph: string;
  readonly colour: Color;
  readonly x: number;
  readonly z: number;
  readonly wide: number;
  readonly tall: number;
  /** Its rim, from -1 for white through none to 1 for black. */
  readonly rim: number;
}

const LAYER = 3;
const matrix = new Matrix4();

/** Small, a glyph is read from a finer mipmap than usual. Large, its edge is steepened to stay one pixel wide.
 * Its rim lies a little to one side, as the wall of a groove does. */
const SHADE_GLYPH = `
  vec3 glyph = texture2D(alphaMap, vAlphaMapUv, -0.6).rgb;
  float texels = fwidth(vAlphaMapUv.x) * float(textureSize(alphaMap, 0).x);
  glyph.r = texture2D(alphaMap, vAlphaMapUv - vec2(0.0, sign(vRim) * 2.5) / vec2(textureSize(alphaMap, 0)), -0.6).r;
  glyph.rg = clamp((glyph.rg - 0.5) * max(1.0, 1.0 / texels) + 0.5, 0.0, 1.0);
  float ink = max(glyph.g, glyph.b);
  diffuseColor.a = mix(max(glyph.r, glyph.g) * abs(vRim), 1.0, ink);
  float share = ink / max(diffuseColor.a, 0.001);
  diffuseColor.rgb = vRim < 0.0
    ? mix(diffuseColor.rgb, vec3(1.0), pow(max(1.0 - share, 0.0), 2.2))
    : diffuseColor.rgb * pow(share, 1.6);
  diffuseColor.a *= step(-0.01, vCut);`;

/** Every glyph in the scene, drawn in one call. */
export class Carvings {
  readonly mesh: InstancedMesh<BufferGeometry, MeshBasicMaterial>;
  readonly #script: Script;
  /** The column and row of each one's square in the atlas, its rim, and how much of it is cut. */
  readonly #squares: InstancedBufferAttribute;
  readonly #glyphs: (string | undefined)[] = [];
  readonly #expected: readonly string[];
  #atlas!: Atlas;

  /** Any glyph that is not `expected` is drawn when it first appears. */
  constructor(count: number, expected: readonly string[], script: Script) {
    this.#script = script;
    this.#expected = expected;
    this.#squares = new InstancedBufferAttribute(new Float32Array(count * 4), 4);
    const geometry = new PlaneGeometry().rotateX(-Math.PI / 2).setAttribute('square', this.#squares);
    const material = new MeshBasicMaterial({ depthTest: false });
    material.onBeforeCompile = (shader): void => {
      shader.vertexShader =
        `attribute vec4 square; varying float vRim; varying float vCut;\n${shader.vertexShader}`.replace(
          '#include <uv_vertex>',
          'vAlphaMapUv = (alphaMapTransform * vec3(uv + square.xy, 1.0)).xy; vRim = square.z; vCut = square.w - uv.x;',
        );
      shader.fragmentShader = `varying float vRim; varying float vCut;\n${shader.fragmentShader}`.replace(
        '#include <alphamap_fragment>',
        SHADE_GLYPH,
      );
    };
    this.mesh = instances(geometry, material, count, LAYER);
    this.mesh.instanceMatrix.array.fill(0);
  }

  /** Sets a glyph down beside a point, or with no carving clears its slot. `cut` is the share that shows. */
  carve(slot: number, carving: Carving | undefined, x: number, y: number, z: number, cut = 1): void {
    this.#glyphs[slot] = carving?.glyph;
    matrix.makeScale(carving?.wide ?? 0, 1, carving?.tall ?? 0);
    this.mesh.setMatrixAt(slot, matrix.setPosition(x + (carving?.x ?? 0), y, z + (carving?.z ?? 0)));
    if (!carving) return;
    this.mesh.setColorAt(slot, carving.colour);
    this.#squares.setZ(slot, carving.rim).setW(slot, cut);
    if (!this.#aim(slot)) new Job(this.drawAtlas()).finish();
  }

  /** Points a slot at its glyph, and says whether the atlas had room for it. */
  #aim(slot: number): boolean {
    const { side } = this.#atlas;
    const square = this.#atlas.squareOf(this.#glyphs[slot]!);
    if (square !== undefined) this.#squares.setXY(slot, square % side, Math.floor(square / side));
    return square !== undefined;
  }

  /** It comes before the first `carve`. */
  *drawAtlas(): Steps {
    const { material } = this.mesh;
    material.alphaMap?.dispose();
    const inUse = this.#glyphs.filter((glyph) => glyph !== undefined);
    const glyphs = new Set([...this.#expected, ...inUse]);
    yield;
    this.#atlas = new Atlas(glyphs.size, this.#script);
    for (const glyph of glyphs) {
      this.#atlas.squareOf(glyph);
      yield;
    }
    material.alphaMap = this.#atlas.texture;
    this.#glyphs.forEach((glyph, slot) => glyph && this.#aim(slot));
    this.#squares.addUpdateRange(0, this.#squares.array.length);
  }
}
