import {
  BufferAttribute,
  BufferGeometry,
  Color,
  Mesh,
  MeshBasicMaterial,
  Sphere,
  Vector2,
  type MeshBasicMaterialParameters,
} from 'three';
import { TAU, upTo, type Point } from '../../../core/numbers.js';
import type { Ink } from '../model/colours.js';

/** How a corner is painted. Light is worked out beforehand, so a frame costs little even with no GPU. */
export interface Coat {
  readonly ink: Ink;
  /** Below 0 it is a light, which adds to what is behind it. */
  readonly alpha?: number;
  /** The solved word, from 1, at which it changes: to another ink, or by growing out of a point. */
  readonly step?: number;
  readonly later?: Ink;
  readonly root?: Point;
  /** The share of a pan by which it moves further than the ground does. Negative for what is far off. */
  readonly sway?: number;
}

export interface Corner extends Point {
  readonly z?: number;
}

/** What changes from frame to frame. */
export class Weather {
  /** The solved words. It passes through the fractions as a change happens. */
  readonly progress = { value: 0 };
  /** How far the view is from where it began, in cell widths. */
  readonly pan: { value: Vector2 } = { value: new Vector2() };
  /** The owner's background, as it is written in CSS. */
  readonly backdrop: { value: Color } = { value: new Color() };
}

const HEAD = `
  attribute vec4 later;
  attribute vec4 root;
  uniform float progress;
  uniform vec2 pan;
  uniform vec3 backdrop;`;

/** Dull things take the most of the owner's background, so faces and flames keep their colours. */
const BODY = `
  float done = clamp(progress - later.a + 1.0, 0.0, 1.0);
  vec3 transformed = vec3(mix(root.xy, position.xy, max(root.z, done * (3.2 - 2.2 * done))) + pan * root.w, position.z);
  vec3 ink = mix(color.rgb, later.rgb, done);
  vec3 weights = vec3(0.3, 0.55, 0.15);
  vec3 shift = backdrop - vec3(23.0, 18.0, 46.0) / 255.0;
  float grey = dot(ink, weights);
  float vivid = max(ink.r, max(ink.g, ink.b)) - min(ink.r, min(ink.g, ink.b));
  float dark = (1.0 - smoothstep(0.2, 0.75, grey)) * (1.0 - smoothstep(0.25, 0.6, vivid)) * smoothstep(0.07, 0.14, grey);
  vec3 hued = grey * min((backdrop + 0.04) / (dot(backdrop, weights) + 0.04), 1.7);
  vColor = vec4(mix(ink, hued, dark * min(5.0 * length(shift), 0.65)) + dark * mix(vec3(0.45 * dot(shift, weights)), 0.45 * shift, 0.3), color.a);`;

const BLEND = 'gl_FragColor = vec4(vColor.rgb * abs(vColor.a), max(vColor.a, -0.25 * vColor.a));';

export function materialFor(weather: Weather, options: MeshBasicMaterialParameters = {}): MeshBasicMaterial {
  const material = new MeshBasicMaterial({
    vertexColors: true,
    transparent: true,
    premultipliedAlpha: true,
    ...options,
  });
  material.onBeforeCompile = (shader): void => {
    Object.assign(shader.uniforms, weather);
    shader.vertexShader = `${HEAD}\n${shader.vertexShader}`.replace('#include <begin_vertex>', BODY);
    // Inks are mixed as they are written, and go to the screen as they are.
    shader.fragmentShader = shader.fragmentShader
      .replace('#include <colorspace_fragment>', '')
      .replace('#include <premultiplied_alpha_fragment>', BLEND);
  };
  return material;
}

/** Each has four numbers for a corner. The last of `position` goes unused. */
const ATTRIBUTES = ['position', 'color', 'later', 'root'];

/** Triangles that are drawn in one call, in the order that they were added. */
export class Layer {
  #arrays = ATTRIBUTES.map(() => new Float32Array(1 << 14));
  #used = 0;

  /** Adds a corner. Three make a triangle, which shows if they run anticlockwise. */
  add(corner: Corner, coat: Coat, sway: number = coat.sway ?? 0, alpha: number = coat.alpha ?? 1): void {
    const { ink, step = 0, later = ink, root } = coat;
    if (this.#used === this.#arrays[0]!.length)
      this.#arrays = this.#arrays.map((full) => {
        const larger = new Float32Array(3 * full.length);
        larger.set(full);
        return larger;
      });
    this.#put(0, corner.x, corner.y, corner.z ?? 0, 0);
    this.#put(1, (ink >> 16) / 255, ((ink >> 8) & 255) / 255, (ink & 255) / 255, alpha);
    this.#put(2, (later >> 16) / 255, ((later >> 8) & 255) / 255, (later & 255) / 255, step);
    this.#put(3, root?.x ?? 0, root?.y ?? 0, root ? 0 : 1, sway);
    this.#used += 4;
  }

  /** Light, mist or shade, which fades to nothing at its rim. */
  blur({ x, y, z }: Corner, wide: number, tall: number, coat: Coat): void {
    const sides = wide > 0.6 ? 12 : 7;
    for (const side of upTo(sides))
      for (const [next, ring] of BLUR) {
        const [angle, out] = [(TAU * (side + next!)) / sides, ring! / 2];
        const corner = { x: x + out * wide * Math.cos(angle), y: y + out * tall * Math.sin(angle), z };
        this.add(corner, coat, coat.sway, FADE[ring!]! * coat.alpha!);
      }
  }

  geometry(): BufferGeometry {
    const geometry = new BufferGeometry();
    this.#arrays.forEach((array, index) =>
      geometry.setAttribute(ATTRIBUTES[index]!, new BufferAttribute(array.slice(0, this.#used), 4)),
    );
    // Without one three would measure every corner, only to sort meshes whose order is given.
    geometry.boundingSphere = new Sphere();
    return geometry;
  }

  #put(attribute: number, a: number, b: number, c: number, d: number): void {
    const array = this.#arrays[attribute]!;
    const at = this.#used;
    array[at] = a;
    array[at + 1] = b;
    array[at + 2] = c;
    array[at + 3] = d;
  }
}

/** The three triangles of one side of a blur. Each corner is on this spoke or the next, and on ring 0, 1 or 2. */
const BLUR = '00 01 11 01 02 12 01 12 11'.split(' ').map((corner) => [...corner].map(Number));
const FADE = [1, 0.36, 0];

export function meshOf(layer: Layer, material: MeshBasicMaterial, order: number): Mesh {
  return Object.assign(new Mesh(layer.geometry(), material), { renderOrder: order, frustumCulled: false });
}
