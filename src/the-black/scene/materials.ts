/**
 * Stone and lacquer. What they show is mostly the room that they mirror, which lamps cannot give a black face, so the
 * shaders light them themselves: by a soft sky, and one window that is high on the far left.
 */
import { Color, MeshMatcapMaterial, NoColorSpace, RepeatWrapping, type Material, type Texture } from 'three';
import { seededRandom } from '../../core/random.js';
import { drawnTexture } from '../../core/stage/scene/textures.js';
import type { Theme } from '../../core/stage/theme.js';
import type { Variant } from '../rules/grid.js';
import { STROKES } from '../variants/strokes.js';

export type Colour = 'white' | 'black' | 'grey' | 'tray' | 'marker';
export type Colours = Theme<Colour>['colours'];

const NOISE_TEXELS = 64;

/** `up` is the normal, and `eye` the way to the camera, in the world. `lit` is 1 on a level face. */
const ROOM = `
vec3 up = normal * mat3(viewMatrix), eye = normalize(vViewPosition) * mat3(viewMatrix);
float lit = .24 + .27 * up.z + .6 * max(dot(up, vec3(-.42, .5, .75)), 0.);
float glint = pow(max(dot(up, vec3(-.47, .52, .71)), 0.), 9.) * smoothstep(.99, .95, up.z);`;
const NOISE = `
vec3 noise(vec2 at) {
  vec2 part = fract(at);
  return texture2D(matcap, (floor(at) + part * part * (3. - 2. * part) + .5) / ${NOISE_TEXELS}.).rgb - .5;
}`;

const SLAB = `
vec3 fine = noise(vSpot * 46.), cloud = noise(vSpot * 1.3) + .5 * noise(vSpot * 4.1);
outgoingLight = diffuseColor.rgb * lit * (1. + .13 * fine.r + .07 * cloud.g) + glint * (.03 + .3 * diffuseColor.rgb);`;

/**
 * `vSpot` is the place on a face as the player sees it, and `vFace` that face's number. `vTile` has the tile's shape, the
 * size of its dot, whether it is hinted, and a number of its own.
 */
const TILE = `
float blur = length(fwidth(vSpot)) * .5, radius = length(vSpot);
bool isBlack = vFace < .5;
vec3 base = isBlack ? faces[0] : vFace < 1.5 ? faces[1] : faces[2];
vec3 reverse = vFace > .5 && vFace < 1.5 ? faces[0] : faces[1];
if (!isBlack) {
  vec2 at = vSpot + vTile.w * vec2(3.7, 5.3);
  vec3 broad = noise(at * 1.7), close = noise(at * 6.);
  float vein = abs(fract(dot(at, vec2(.62, .45)) + .62 * broad.r + .13 * close.g) - .5);
  base *= vec3(.975, .965, .945) - .07 * smoothstep(.11, 0., vein) * (.5 + broad.b) - .05 * smoothstep(.4, 0., vein) * (.6 + close.r);
}
float level = step(.99, vLevel);
#ifdef STROKE
  float gap = 1., lower = 1.;
  for (int bit = 0; bit < 9; bit++) {
    if ((int(vTile.x + .5) >> bit & 1) == 0 || bit == 4) continue;
    vec2 way = vec2(bit % 3 - 1, 1 - bit / 3), from = vSpot - way * clamp(dot(vSpot, way) / dot(way, way), STROKE.x, STROKE.y);
    gap = min(gap, length(from));
    lower = min(lower, length(from - vec2(.007, -.009)));
  }
  vec3 inlay = mix(base, reverse, isBlack ? STROKE.w * STROKE.w * .62 : STROKE.w * .9);
  inlay *= 1. - .6 * smoothstep(-blur, blur, lower - STROKE.z);
  base = mix(base, inlay, level * smoothstep(blur, -blur, gap - STROKE.z));
#endif
base = mix(base, reverse, level * step(.001, vTile.y) * smoothstep(blur, -blur, radius - .085 * vTile.y));
float ring = level * vTile.z * smoothstep(-blur, blur, radius - .14);
base = mix(base, reverse, ring * smoothstep(blur, -blur, radius - .24));
base = mix(base, marker, ring * smoothstep(blur, -blur, radius - .205));

vec3 mirrored = reflect(-eye, normalize(up + vec3(vSpot * .13 * level, 0.)));
float toWindow = dot(mirrored.xy - vec2(0., .3), vec2(-.7, .7));
float pane = .013 * smoothstep(-.14, .24, toWindow) + .013 * smoothstep(.045, .055, toWindow) + .12 * smoothstep(.26, .62, toWindow);
float bounce = pow(max(dot(up, vec3(.3, -.62, .72)), 0.), 12.) * (1. - level);
outgoingLight = base * lit + (isBlack ? 1. : .3) * (pane * level + .62 * glint * (1. - level) + .045 * bounce);`;

/** Random texels, which the shaders smooth into noise. */
function makeNoise(): Texture {
  const random = seededRandom('stone');
  const texture = drawnTexture(NOISE_TEXELS, (pen) => {
    const bytes = new Uint8ClampedArray(4 * NOISE_TEXELS ** 2).map((_, index) =>
      index % 4 === 3 ? 255 : 256 * random(),
    );
    pen.putImageData(new ImageData(bytes, NOISE_TEXELS), 0, 0);
  });
  return Object.assign(texture, { wrapS: RepeatWrapping, wrapT: RepeatWrapping, colorSpace: NoColorSpace });
}

interface Shading {
  /** Declarations for both shaders, and for the vertex shader alone. */
  readonly shared: string;
  readonly attributes?: string;
  readonly vertex: string;
  readonly fragment: string;
  readonly uniforms?: Record<string, { value: unknown }>;
}

/** A matcap material has the normal, the view and one texture, and no lights. Its own shading is written over. */
function shaded(color: string, { shared, attributes = '', vertex, fragment, uniforms }: Shading): Material {
  const material = new MeshMatcapMaterial({ color, matcap: makeNoise() });
  material.customProgramCacheKey = () => shared;
  material.onBeforeCompile = (shader): void => {
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = `${shared}\n${attributes}\n${shader.vertexShader.replace('#include <fog_vertex>', vertex)}`;
    shader.fragmentShader = `${shared}\n${shader.fragmentShader
      .replace('#include <normal_pars_fragment>', `$&\n${NOISE}`)
      .replace('#include <opaque_fragment>', `${ROOM}${fragment}\n$&`)}`;
  };
  return material;
}

export function makeHonedStone(colour: string): Material {
  return shaded(colour, {
    shared: 'varying vec2 vSpot;',
    vertex: 'vSpot = position.xy;',
    fragment: SLAB,
  });
}

/** Black is lacquer, and the other faces are polished stone. */
export function makeTileFaces({ black, white, grey, marker }: Colours, variant: Variant): Material {
  const stroke = STROKES[variant];
  const defined = stroke
    ? `#define STROKE vec4(${[stroke.from, stroke.to, stroke.width / 2, stroke.strength]})\n`
    : '';
  return shaded(white, {
    shared: `${defined}uniform vec3 faces[3], marker; varying vec2 vSpot; varying float vFace, vLevel; varying vec4 vTile;`,
    attributes: 'attribute vec4 spot, tile; attribute float upright;',
    vertex: 'vSpot = spot.xy * (spot.z > .5 ? upright : 1.); vFace = spot.z; vLevel = spot.w; vTile = tile;',
    fragment: TILE,
    uniforms: {
      faces: { value: [black, white, grey].map((colour) => new Color(colour)) },
      marker: { value: new Color(marker) },
    },
  });
}
