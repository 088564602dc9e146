import {
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  Mesh,
  MeshBasicMaterial,
  Vector2,
  type MeshBasicMaterialParameters,
} from 'three';
import { TAU, upTo, type Point } from '../../../core/numbers.js';
import type { Ink } from '../model/colours.js';

/** How a corner is painted. Light is worked out beforehand, so a frame costs little even with no GPU. */
export interface Coat {
  readonly ink: Ink;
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

/** Dark things take the most of the owner's background, so faces and flames keep their colours. */
const BODY = `
  float done = clamp(progress - later.a + 1.0, 0.0, 1.0);
  vec3 transformed = vec3(mix(root.xy, position.xy, max(root.z, done * (3.2 - 2.2 * done))) + pan * root.w, position.z);
  vec3 ink = mix(color.rgb, later.rgb, done);
  vec3 weights = vec3(0.3, 0.55, 0.15);
  vec3 shift = backdrop - vec3(23.0, 18.0, 46.0) / 255.0;
  float grey = dot(ink, weights);
  float dark = 1.0 - smoothstep(0.25, 0.85, grey);
  vec3 hued = grey * (backdrop + 0.04) / (dot(backdrop, weights) + 0.04);
  vColor = vec4(mix(ink, hued, dark * min(5.0 * length(shift), 0.65)) + 0.42 * dark * shift, color.a);`;

export function materialFor(weather: Weather, options: MeshBasicMaterialParameters = {}): MeshBasicMaterial {
  const material = new MeshBasicMaterial({ vertexColors: true, transparent: true, ...options });
  material.onBeforeCompile = (shader): void => {
    Object.assign(shader.uniforms, weather);
    shader.vertexShader = `${HEAD}\n${shader.vertexShader}`.replace('#include <begin_vertex>', BODY);
    // Inks are mixed as they are written, and go to the screen as they are.
    shader.fragmentShader = shader.fragmentShader.replace('#include <colorspace_fragment>', '');
  };
  return material;
}

/** Triangles that are drawn in one call, in the order that they were added. */
export class Layer {
  readonly #position: number[] = [];
  readonly #color: number[] = [];
  readonly #later: number[] = [];
  readonly #root: number[] = [];

  /** Adds a corner. Three make a triangle, which shows if they run anticlockwise. */
  add({ x, y, z = 0 }: Corner, coat: Coat, sway: number = coat.sway ?? 0): void {
    const { ink, alpha = 1, step = 0, later = ink, root } = coat;
    this.#position.push(x, y, z);
    this.#color.push((ink >> 16) / 255, ((ink >> 8) & 255) / 255, (ink & 255) / 255, alpha);
    this.#later.push((later >> 16) / 255, ((later >> 8) & 255) / 255, (later & 255) / 255, step);
    this.#root.push(root?.x ?? 0, root?.y ?? 0, root ? 0 : 1, sway);
  }

  /** Light, mist or shade, which fades to nothing at its rim. */
  blur(middle: Corner, wide: number, tall: number, coat: Coat): void {
    const sides = wide > 0.6 ? 14 : 8;
    const corner = (side: number, out: number, share: number): void =>
      this.add(
        {
          x: middle.x + out * wide * Math.cos((TAU * side) / sides),
          y: middle.y + out * tall * Math.sin((TAU * side) / sides),
          z: middle.z,
        },
        { ...coat, alpha: share * (coat.alpha ?? 1) },
      );
    for (const side of upTo(sides))
      for (const [next, ring] of BLUR) corner(side + next!, ring! / 2, [1, 0.36, 0][ring!]!);
  }

  geometry(): BufferGeometry {
    return new BufferGeometry()
      .setAttribute('position', new Float32BufferAttribute(this.#position, 3))
      .setAttribute('color', new Float32BufferAttribute(this.#color, 4))
      .setAttribute('later', new Float32BufferAttribute(this.#later, 4))
      .setAttribute('root', new Float32BufferAttribute(this.#root, 4));
  }
}

/** The three triangles of one side of a blur. Each corner is on this spoke or the next, and on ring 0, 1 or 2. */
const BLUR = '00 01 11 01 02 12 01 12 11'.split(' ').map((corner) => [...corner].map(Number));

export function meshOf(layer: Layer, material: MeshBasicMaterial, order: number): Mesh {
  return Object.assign(new Mesh(layer.geometry(), material), { renderOrder: order, frustumCulled: false });
}
