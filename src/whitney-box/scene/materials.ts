import { Color, DoubleSide, MeshBasicMaterial, MeshMatcapMaterial, type Texture } from 'three';
import { TAU } from '../../core/numbers.js';
import { between, seededRandom } from '../../core/random.js';
import { drawnTexture, wash } from '../../core/stage/scene/textures.js';

/** The owner's colours, as the scene is given them. */
export type Colours = Readonly<Record<'accent' | 'background' | 'metal' | 'wood', string>>;

/** What a polished ball would mirror in a dark room with one window. It stands in for lamps and an environment. */
function reflections(body: readonly string[], gleam: readonly string[]): Texture {
  return drawnTexture(128, (pen) => {
    wash(pen, pen.createRadialGradient(0.3, 0.2, 0, 0.36, 0.28, 0.8), body);
    wash(pen, pen.createRadialGradient(0.5, 0.5, 0.4, 0.5, 0.5, 0.5), ['#0000', '#0008']);
    wash(pen, pen.createRadialGradient(0.33, 0.27, 0, 0.33, 0.27, 0.19), gleam);
  });
}

/** Metal shows its colour in bands of light and dark, and turns white only where it mirrors the window. */
export function metalOf(colour: string): MeshMatcapMaterial {
  const bands = [1.5, 1.7, 1.4, 0.75, 0.95, 0.3, 0.035, 0.06, 0.3, 0.85, 0.25].map(
    (light) => `#${new Color(colour).multiplyScalar(light).getHexString()}`,
  );
  return new MeshMatcapMaterial({
    matcap: reflections(bands, ['#ffff', '#fffb', '#fff2', '#fff0']),
    vertexColors: true,
  });
}

/** A sawn board: the rings of the tree, cut along their length, and pores. */
function grain(): Texture {
  const random = seededRandom('walnut');
  return drawnTexture(512, (pen) => {
    wash(pen, pen.createLinearGradient(0, 0.2, 1, 0), [
      '#ccc',
      '#fff',
      '#bbb',
      '#eee',
      '#fff',
      '#bbb',
      '#ddd',
    ]);
    for (let ring = 0.015; ring < 0.9; ring += between(random, 0.004, 0.028)) {
      pen.strokeStyle = `rgba(40, 14, 0, ${between(random, 0.1, 0.42)})`;
      pen.lineWidth = between(random, 0.002, 0.011);
      pen.beginPath();
      pen.ellipse(0.4 + between(random, 0, 0.008), 0.85, ring, 6 * ring, 0.1, 0, TAU);
      pen.stroke();
    }
    pen.fillStyle = '#2814003a';
    for (let pore = 0; pore < 2500; pore++)
      pen.fillRect(random(), random(), 0.002, between(random, 0.005, 0.03));
  });
}

/** Waxed wood. `light` scales its colour. */
export function woodOf(colour: string, light: number): MeshMatcapMaterial {
  return new MeshMatcapMaterial({
    matcap: reflections(
      ['#ccc', '#bbb', '#a8a8a8', '#808080', '#505050', '#444'],
      ['#ffff', '#fff6', '#fff0'],
    ),
    map: grain(),
    color: new Color(colour).multiplyScalar(light),
  });
}

/** Light that takes its colour and its strength from its vertices. */
export function veil(): MeshBasicMaterial {
  return new MeshBasicMaterial({
    vertexColors: true,
    transparent: true,
    depthWrite: false,
    side: DoubleSide,
    forceSinglePass: true,
  });
}
