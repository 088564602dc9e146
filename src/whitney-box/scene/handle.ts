import {
  BoxGeometry,
  CapsuleGeometry,
  Color,
  Group,
  LatheGeometry,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshMatcapMaterial,
  PlaneGeometry,
  SplineCurve,
  type BufferGeometry,
  type Texture,
} from 'three';
import { TAU, upTo } from '../../core/numbers.js';
import { between, seededRandom } from '../../core/random.js';
import { merged, pointsOf } from '../../core/stage/shapes.js';
import { drawnTexture, glowTexture, wash } from '../../core/stage/textures.js';
import { THROW } from '../view.js';

const PLATE_DEPTH = -0.13;
const WHITE = new Color('white');

/** A shape turned on a lathe about the Z axis. The profile is radius, height, radius, height, from the rim inwards. */
function turned(profile: readonly number[], smooth = false): BufferGeometry {
  const points = pointsOf(profile);
  const outline = smooth ? new SplineCurve(points).getPoints(24) : points;
  return new LatheGeometry(outline, 40).rotateX(TAU / 4);
}

/** What a polished ball would mirror in a dark room with one window. It stands in for lamps and an environment. */
function reflections(body: readonly string[]): Texture {
  return drawnTexture(128, (pen) => {
    wash(pen, pen.createLinearGradient(0.2, 0.05, 0.8, 0.95), body);
    wash(pen, pen.createRadialGradient(0.5, 0.5, 0.36, 0.5, 0.5, 0.5), ['#0000', '#0009']);
    wash(pen, pen.createRadialGradient(0.34, 0.27, 0.02, 0.34, 0.27, 0.2), ['#ffff', '#fff2', '#fff0']);
  });
}

function grain(): Texture {
  const random = seededRandom('walnut');
  return drawnTexture(256, (pen) => {
    pen.fillStyle = '#fff';
    pen.fillRect(0, 0, 1, 1);
    for (let x = -0.2; x < 1.2; x += between(random, 0.012, 0.05)) {
      pen.strokeStyle = `rgba(50, 18, 0, ${between(random, 0.08, 0.4)})`;
      pen.lineWidth = between(random, 0.004, 0.022);
      pen.beginPath();
      pen.moveTo(x, 0);
      pen.bezierCurveTo(x + 0.2 * (x - 0.3), 0.35, x - 0.1, 0.6, x + 0.04, 1);
      pen.stroke();
    }
  });
}

function makeKnob(wood: string): Mesh {
  const geometry = turned(
    [0.1, 0.07, 0.085, 0.14, 0.11, 0.21, 0.2, 0.3, 0.222, 0.39, 0.17, 0.48, 0.08, 0.522, 0, 0.53],
    true,
  );
  // The grain runs straight through the wood, not round it.
  const [position, uv] = [geometry.getAttribute('position'), geometry.getAttribute('uv')];
  for (const index of upTo(uv.count))
    uv.setXY(index, 0.5 + position.getX(index) * 2.2, 0.5 + position.getY(index) * 2.2);
  const matcap = reflections(['#eee', '#ddd', '#aaa', '#666', '#555']);
  return new Mesh(
    geometry,
    new MeshMatcapMaterial({ matcap, map: grain(), color: new Color(wood).multiplyScalar(1.7) }),
  );
}

function makeBrass(): { arm: BufferGeometry; bezel: BufferGeometry } {
  const boss = (radius: number): BufferGeometry =>
    turned([radius, -0.05, radius, 0.035, radius * 0.88, 0.07, radius * 0.55, 0.088, 0, 0.095]);
  const arm = merged([
    [
      new CapsuleGeometry(0.08, THROW + 0.2, 6, 16).scale(1, 1, 0.6).translate(0, (THROW - 0.2) / 2, 0),
      WHITE,
    ],
    [turned([0.1, PLATE_DEPTH, 0.1, 0]), WHITE],
    [boss(0.17), WHITE],
    [turned([0.075, 0.08, 0.07, 0.12, 0.04, 0.145, 0, 0.152]), new Color('#ccc')],
    [new BoxGeometry(0.125, 0.018, 0.04).translate(0, 0, 0.135), new Color('#333')],
    [boss(0.125).translate(0, THROW, 0), WHITE],
    [turned([0, -0.08, 0.085, -0.05, 0.11, 0.01, 0.08, 0.075, 0, 0.1], true).translate(0, -0.31, 0), WHITE],
  ]);
  const ticks = upTo(24).map((tick) => {
    const length = tick % 6 === 0 ? 0.1 : 0.045;
    const mark = new PlaneGeometry(0.012, length)
      .translate(0, 0.73 - length / 2, 0.004)
      .rotateZ((tick * TAU) / 24);
    return [mark, new Color('#aaa')] as const;
  });
  const rim = turned([0.83, -0.1, 0.83, 0.01, 0.815, 0.04, 0.79, 0.04, 0.772, 0]);
  return { arm, bezel: merged([[rim, WHITE], ...ticks]).translate(0, 0, PLATE_DEPTH) };
}

/** The crank, in a circle of radius 1: a brass arm and a wooden knob over a dial. The arm's pivot is the origin. */
export class Handle {
  readonly root = new Group();
  readonly #arm = new Group();
  readonly #shadow: Mesh;

  constructor(metal: string, wood: string, plate: Color) {
    const matcap = reflections([
      '#fff',
      '#fff',
      '#f4f4f4',
      '#c8c8c8',
      '#5a5048',
      '#3a3028',
      '#b0a898',
      '#888',
    ]);
    const brass = new MeshMatcapMaterial({
      matcap,
      vertexColors: true,
      color: new Color(metal).multiplyScalar(1.3),
    });
    const { arm, bezel } = makeBrass();
    const knob = makeKnob(wood);
    knob.position.y = THROW;
    this.#arm.add(new Mesh(arm, brass), knob);

    const shade = new MeshBasicMaterial({
      map: glowTexture(),
      color: 0,
      transparent: true,
      opacity: 0.85,
      depthWrite: false,
    });
    this.#shadow = new Mesh(new PlaneGeometry(0.6, 1.5).translate(0, 0.2, 0), shade);
    this.#shadow.position.set(0.04, -0.05, PLATE_DEPTH + 0.01);
    const face = new Mesh(
      turned([0.78, 0, 0, 0]).translate(0, 0, PLATE_DEPTH),
      new MeshLambertMaterial({ color: plate }),
    );

    // Seen a little from below and to the right, so that the knob stands up from the arm.
    this.root.rotation.set(-0.26, -0.1, 0);
    this.root.add(face, new Mesh(bezel, brass), this.#shadow, this.#arm);
  }

  pose(turns: number): void {
    this.#arm.rotation.z = this.#shadow.rotation.z = -TAU * (turns % 1);
  }
}
