import {
  BoxGeometry,
  Color,
  Group,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  type BufferGeometry,
} from 'three';
import type { Steps } from '../../core/job.js';
import { TAU } from '../../core/numbers.js';
import { merged } from '../../core/stage/scene/shapes.js';
import { drawnTexture } from '../../core/stage/scene/textures.js';
import { THROW } from '../board/view.js';
import { metalOf, woodOf, type Colours } from './materials.js';
import { graduations, sawn, turned } from './shapes.js';

const BASE_DEPTH = -0.13;
const BRIGHT = new Color('white');
const DULL = new Color('#bbb');
const SLOT = new Color('#222');

function makeArm(): BufferGeometry {
  const boss = (radius: number): BufferGeometry =>
    turned([1, -0.3, 1, 0.15, 0.96, 0.32, 0.86, 0.42, 0.7, 0.44, 0.64, 0.38, 0, 0.38]).scale(
      radius,
      radius,
      radius,
    );
  // A baluster, from the ball that balances the knob to the knob's own boss. It is turned along Z and laid along Y.
  const baluster = [
    [
      0, -0.45, 0.075, -0.42, 0.108, -0.345, 0.075, -0.27, 0.04, -0.235, 0.062, -0.21, 0.048, -0.18, 0.06,
      -0.1,
    ],
    [0.07, 0.12, 0.056, 0.185, 0.08, 0.21, 0.058, 0.24, 0.074, 0.31, 0.052, 0.44, 0.04, THROW],
  ].flat();
  return merged([
    [turned(baluster, { smooth: true, sides: 20 }).rotateX(-TAU / 4), BRIGHT],
    [turned([0.1, BASE_DEPTH, 0.1, 0]), DULL],
    [boss(0.165), BRIGHT],
    [turned([0.082, 0.06, 0.078, 0.09, 0.048, 0.118, 0, 0.128]), BRIGHT],
    [new BoxGeometry(0.135, 0.018, 0.04).translate(0, 0, 0.11).rotateZ(0.5), SLOT],
    [boss(0.125).translate(0, THROW, 0), BRIGHT],
    [turned([0.052, 0.4, 0.05, 0.43, 0.03, 0.45, 0, 0.456]).translate(0, THROW, 0), BRIGHT],
  ]);
}

/** The arm's outline, blurred. It is drawn off the canvas so that only its shadow lands there. */
function makeShadow(): Mesh {
  const map = drawnTexture(128, (pen) => {
    Object.assign(pen, { shadowColor: '#000', shadowBlur: 7, shadowOffsetX: 128 });
    pen.rect(-0.535, 0.2, 0.07, 0.47);
    for (const [y, radius] of [
      [0.2, 0.115],
      [0.5, 0.09],
      [0.67, 0.055],
    ] as const) {
      pen.moveTo(-0.5, y);
      pen.arc(-0.5, y, radius, 0, TAU);
    }
    pen.fill();
  });
  const shade = new MeshBasicMaterial({ map, color: 0, transparent: true, opacity: 0.7, depthWrite: false });
  const shadow = new Mesh(new PlaneGeometry(2, 2), shade);
  shadow.position.set(0.055, -0.06, BASE_DEPTH + 0.02);
  return shadow;
}

/** The crank, in a circle of radius 1: a brass arm and a wooden knob over a wooden base. Its pivot is the origin. */
export class Handle {
  readonly root = new Group();
  readonly #arm = new Group();
  readonly #shadow = makeShadow();

  *build(colours: Colours): Steps {
    yield;
    const [metal, wood] = [metalOf(colours.metal), colours.wood];
    const pear = [
      0.1, 0.04, 0.085, 0.1, 0.115, 0.16, 0.19, 0.23, 0.212, 0.31, 0.17, 0.385, 0.08, 0.42, 0, 0.425,
    ];
    const knob = new Mesh(sawn(turned(pear, { smooth: true }), 0.9), woodOf(wood, 3.6));
    knob.position.y = THROW;
    yield;
    this.#arm.add(new Mesh(makeArm(), metal), knob);
    yield;

    const moulding = [0.86, -0.13, 0.865, -0.07, 0.85, -0.03, 0.82, -0.006, 0.785, 0, 0.74, 0, 0, 0];
    const base = new Mesh(sawn(turned(moulding, { sides: 72 }), 1.75), woodOf(wood, 0.62));
    yield;
    const inlay = merged([
      [turned([0.765, -0.01, 0.76, 0.008, 0.748, 0.015, 0.736, 0.008, 0.73, -0.01], { sides: 72 }), BRIGHT],
      [turned([0.235, -0.01, 0.228, 0.012, 0.2, 0.022, 0, 0.022]), DULL],
      ...graduations(16, 0.7, 0.09, 0.012, DULL),
    ]);
    const plate = new Group().add(base, new Mesh(inlay, metal));
    plate.position.z = BASE_DEPTH;

    // Seen a little from below and to the right, so that the knob stands up from the arm.
    this.root.rotation.set(-0.22, -0.08, 0);
    this.root.add(plate, this.#shadow, this.#arm);
  }

  pose(turns: number): void {
    this.#arm.rotation.z = this.#shadow.rotation.z = -TAU * (turns % 1);
  }
}
