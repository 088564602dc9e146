import {
  InstancedBufferAttribute,
  InstancedMesh,
  Matrix4,
  MeshBasicMaterial,
  PlaneGeometry,
  type Color,
  type Vector3,
} from 'three';
import { Atlas } from './atlas.js';

const matrix = new Matrix4();
/** Glyphs are drawn taller than they are wide, as the camera's slant shortens them. */
const STRETCH = 1.14;

/** Glyphs that lie flat on the slabs, all drawn in one call. */
export class Carvings {
  readonly mesh: InstancedMesh<PlaneGeometry, MeshBasicMaterial>;
  readonly #font: string;
  readonly #squares: InstancedBufferAttribute;
  readonly #texts: string[] = [];
  readonly #expected: readonly string[];
  #atlas!: Atlas;

  /** `expected` are the texts to prepare. Any other costs a new atlas when it first appears. */
  constructor(count: number, expected: readonly string[], font: string) {
    this.#font = font;
    this.#expected = expected;
    this.#squares = new InstancedBufferAttribute(new Float32Array(count * 2), 2);
    const geometry = new PlaneGeometry().rotateX(-Math.PI / 2).setAttribute('square', this.#squares);
    const material = new MeshBasicMaterial({ transparent: true, depthWrite: false, fog: false });
    material.onBeforeCompile = (shader): void => {
      shader.vertexShader = `attribute vec2 square;\n${shader.vertexShader}`.replace(
        '#include <uv_vertex>',
        'vAlphaMapUv = (alphaMapTransform * vec3(uv + square, 1.0)).xy;',
      );
    };
    this.mesh = new InstancedMesh(geometry, material, count);
    this.mesh.frustumCulled = false;
    this.mesh.renderOrder = 2;
    this.#drawAtlas();
  }

  /** An empty text hides the glyph. */
  carve(index: number, text: string, { x, y, z }: Vector3, size: number, colour: Color): void {
    this.#texts[index] = text;
    if (text && !this.#atlas.has(text)) this.#drawAtlas();
    const shown = text ? size : 0;
    this.mesh.setMatrixAt(index, matrix.makeScale(shown, 1, shown * STRETCH).setPosition(x, y, z));
    this.mesh.setColorAt(index, colour);
    this.#squares.setXY(index, ...this.#atlas.squareOf(text));
    this.mesh.instanceMatrix.needsUpdate =
      this.mesh.instanceColor!.needsUpdate =
      this.#squares.needsUpdate =
        true;
  }

  #drawAtlas(): void {
    const { material } = this.mesh;
    material.alphaMap?.dispose();
    this.#atlas = new Atlas([...this.#expected, ...this.#texts.filter(Boolean)], this.#font);
    material.alphaMap = this.#atlas.texture;
    material.alphaMap.repeat.setScalar(1 / this.#atlas.side);
    this.#texts.forEach((text, index) => this.#squares.setXY(index, ...this.#atlas.squareOf(text)));
  }
}
