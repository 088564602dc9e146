/** The things that stand in a graveyard. Each faces +Z with its foot at the origin, and is measured in cell widths. */
import {
  BoxGeometry,
  CircleGeometry,
  Color,
  ConeGeometry,
  CylinderGeometry,
  IcosahedronGeometry,
  LatheGeometry,
  ShapeGeometry,
  Shape,
  SphereGeometry,
  type BufferGeometry,
} from 'three';
import { TAU, upTo } from '../../core/numbers.js';
import { between, pick, type Random } from '../../core/random.js';
import { pointsOf, type Part } from '../../core/stage/shapes.js';

export interface Prop {
  /** Lit by the moon. */
  readonly solid: readonly Part[];
  /** Its own colour whatever the light. */
  readonly bright?: readonly Part[];
  /** The colour of the light that it sheds. */
  readonly glow?: string;
  readonly radius: number;
  readonly height: number;
}

export type PropMaker = (random: Random) => Prop;

const part = (shape: BufferGeometry, colour: string): Part => [shape, new Color(colour)];
const box = (x: number, y: number, z: number): BufferGeometry =>
  new BoxGeometry(x, y, z).translate(0, y / 2, 0);
const ball = (radius: number): BufferGeometry => new IcosahedronGeometry(radius, 1);
const spot = (radius: number, sides = 8): BufferGeometry => new CircleGeometry(radius, sides);

/** A flat shape from a list of x, y, x, y. */
export function cutout(outline: readonly number[]): BufferGeometry {
  return new ShapeGeometry(new Shape(pointsOf(outline)));
}

function crooked(random: Random, parts: Part[]): Part[] {
  const [lean, turn] = [between(random, -0.2, 0.2), between(random, -0.5, 0.5)];
  for (const [shape] of parts) shape.rotateZ(lean).rotateY(turn);
  return parts;
}

const STONES = ['#8985b0', '#787aa6', '#958db8'];

export const headstone: PropMaker = (random) => {
  const colour = pick(random, STONES);
  const tall = between(random, 0.45, 0.7);
  const top = new CylinderGeometry(0.3, 0.3, 0.17, 8).rotateX(TAU / 4).translate(0, tall, 0);
  const lines = [0.3, 0.22].map((wide, line) =>
    part(box(wide, 0.04, 0.02).translate(0, tall - line * 0.13, 0.09), '#3a3558'),
  );
  return {
    solid: crooked(random, [
      part(box(0.6, tall, 0.17), colour),
      part(top, colour),
      part(box(0.74, 0.1, 0.3), colour),
      ...lines,
    ]),
    radius: 0.42,
    height: 1,
  };
};

export const cross: PropMaker = (random) => {
  const shapes = [box(0.16, 1.05, 0.14), box(0.58, 0.16, 0.13).translate(0, 0.62, 0), box(0.42, 0.14, 0.3)];
  const colour = pick(random, STONES);
  return {
    solid: crooked(
      random,
      shapes.map((shape) => part(shape, colour)),
    ),
    radius: 0.38,
    height: 1.1,
  };
};

export const deadTree: PropMaker = (random) => {
  const solid: Part[] = [];
  const grow = (x: number, y: number, angle: number, length: number, girth: number, forks: number): void => {
    const limb = new CylinderGeometry(forks ? girth * 0.66 : 0.005, girth, length * 1.08, 5);
    solid.push(
      part(
        limb
          .translate(0, length / 2, 0)
          .rotateZ(angle)
          .translate(x, y, 0),
        '#2c1a26',
      ),
    );
    if (forks === 0) return;
    const [tipX, tipY] = [x - Math.sin(angle) * length, y + Math.cos(angle) * length];
    for (const side of [-1, 1]) {
      grow(
        tipX,
        tipY,
        angle * 0.7 + side * between(random, 0.3, 0.85),
        length * between(random, 0.62, 0.85),
        girth * 0.62,
        forks - 1,
      );
    }
  };
  grow(0, 0, between(random, -0.15, 0.15), 0.95, 0.19, 3);
  solid.push(part(new ConeGeometry(0.32, 0.45, 5).translate(0, 0.2, 0), '#2c1a26'));
  return { solid, radius: 1.1, height: 2.6 };
};

export const pumpkin: PropMaker = (random) => {
  const lobes = upTo(7).map((lobe) =>
    part(
      new SphereGeometry(0.19, 6, 5)
        .scale(1, 1.2, 1)
        .translate(0, 0.22, 0.13)
        .rotateY((lobe * TAU) / 7),
      lobe % 2 ? '#ff8a1f' : '#f2701a',
    ),
  );
  const face = [
    spot(0.065, 3)
      .rotateZ(TAU / 4)
      .translate(-0.11, 0, 0),
    spot(0.065, 3)
      .rotateZ(TAU / 4)
      .translate(0.11, 0, 0),
    cutout([-0.19, -0.07, -0.1, -0.19, 0.1, -0.19, 0.19, -0.07, 0.07, -0.11, 0, -0.08, -0.07, -0.11]),
  ];
  const stalk = part(
    box(0.06, 0.16, 0.06)
      .rotateZ(between(random, -0.4, 0.4))
      .translate(0, 0.4, 0),
    '#4f7a38',
  );
  const bright = face.map((shape) => part(shape.rotateX(-0.3).translate(0, 0.35, 0.33), '#fff0a0'));
  return { solid: [...lobes, stalk], bright, glow: '#ff7a1a', radius: 0.36, height: 0.6 };
};

export const ghost: PropMaker = (random) => {
  const profile = [0.36, 0, 0.3, 0.2, 0.29, 0.52, 0.23, 0.7, 0.12, 0.8, 0, 0.82];
  const sheet = new LatheGeometry(pointsOf(profile), 12);
  const hem = sheet.getAttribute('position');
  for (let index = 0; index < hem.count; index += 12) hem.setY(index, 0.13);
  const arms = [-1, 1].map((side) =>
    new ConeGeometry(0.09, 0.3, 5).rotateZ(-side * 0.9).translate(side * 0.35, 0.48, 0.05),
  );
  const face = [
    spot(0.045).scale(1, 1.5, 1).translate(-0.1, 0.6, 0.29),
    spot(0.045).scale(1, 1.5, 1).translate(0.1, 0.6, 0.29),
    spot(0.05).translate(0, 0.45, 0.31),
  ];
  const solid = [sheet, ...arms].map((shape): Part => [shape, new Color(1.7, 1.8, 2)]);
  const bright = face.map((shape) => part(shape, '#1b1436'));
  const lean = between(random, -0.25, 0.25);
  for (const [shape] of [...solid, ...bright]) shape.rotateZ(lean).translate(0, 0.3, 0);
  return { solid, bright, glow: '#6f8fe0', radius: 0.5, height: 1.2 };
};

export const coffin: PropMaker = (random) => {
  const shell = new CylinderGeometry(1, 1, 0.24, 6).rotateX(TAU / 4);
  const corners = shell.getAttribute('position');
  for (const index of upTo(corners.count)) {
    const [x, y] = [corners.getX(index), corners.getY(index)];
    // A hexagon with a point at the side has its shoulders raised.
    corners.setXY(index, y * 0.33, x > 0.1 ? 0 : x < -0.1 ? 1.15 : 0.8);
  }
  const badge = [
    box(0.05, 0.36, 0.02).translate(0, 0.52, 0.125),
    box(0.22, 0.05, 0.02).translate(0, 0.73, 0.125),
  ];
  return {
    solid: crooked(random, [part(shell, '#8a3a4a'), ...badge.map((shape) => part(shape, '#f0c060'))]),
    radius: 0.42,
    height: 1.2,
  };
};

export const skull: PropMaker = (random) => {
  const bone = '#fff6dc';
  const teeth = [-0.08, 0, 0.08].map((x) => part(box(0.065, 0.14, 0.14).translate(x, 0, 0.13), bone));
  const holes = [
    spot(0.065).translate(-0.095, 0.3, 0.25),
    spot(0.065).translate(0.095, 0.3, 0.25),
    spot(0.035, 3)
      .rotateZ(TAU / 4)
      .translate(0, 0.2, 0.26),
  ];
  const lean = between(random, -0.3, 0.3);
  const solid = [part(ball(0.25).scale(1, 0.9, 1).translate(0, 0.3, 0), bone), ...teeth];
  const bright = holes.map((shape) => part(shape, '#1b1436'));
  for (const [shape] of [...solid, ...bright]) shape.rotateZ(lean);
  return { solid, bright, radius: 0.3, height: 0.55 };
};

export const bone: PropMaker = (random) => {
  const knuckles = [-1, 1].flatMap((end) =>
    [-1, 1].map((side) => new IcosahedronGeometry(0.055).translate(end * 0.18, 0.05, side * 0.04)),
  );
  const turn = random() * TAU;
  return {
    solid: [box(0.36, 0.07, 0.06), ...knuckles].map((shape) => part(shape.rotateY(turn), '#d9d0bc')),
    radius: 0.24,
    height: 0.1,
  };
};

export const toadstools: PropMaker = (random) => {
  const caps = [1, 0.65].map((size, index) => ({ size, x: index * pick(random, [-0.15, 0.15]) }));
  return {
    solid: caps.flatMap(({ size, x }) => [
      part(box(0.045, 0.15 * size, 0.045).translate(x, 0, 0), '#d8cfe6'),
      part(new ConeGeometry(0.12 * size, 0.11 * size, 6).translate(x, 0.18 * size, 0), '#c8508c'),
    ]),
    radius: 0.2,
    height: 0.25,
  };
};

export const tuft: PropMaker = (random) => ({
  solid: [-0.5, -0.1, 0.4].map((lean) =>
    part(
      new ConeGeometry(0.035, between(random, 0.22, 0.36), 3)
        .translate(0, 0.13, 0)
        .rotateZ(lean)
        .translate(-lean * 0.08, 0, 0),
      '#3f6470',
    ),
  ),
  radius: 0.15,
  height: 0.3,
});

export const pebble: PropMaker = (random) => ({
  solid: [
    part(
      new IcosahedronGeometry(between(random, 0.06, 0.13)).scale(1.3, 0.7, 1).rotateY(random() * TAU),
      '#4e4670',
    ),
  ],
  radius: 0.15,
  height: 0.1,
});

/** One iron paling and the rails that join it to the next. */
export const paling: PropMaker = (random) => {
  const post = [box(0.045, 0.62, 0.045), new ConeGeometry(0.06, 0.16, 4).translate(0, 0.68, 0)];
  const lean = between(random, -0.12, 0.12);
  const rails = [0.18, 0.48].map((y) => box(0.3, 0.035, 0.03).translate(0, y, 0));
  return {
    solid: [...post.map((shape) => shape.rotateZ(lean)), ...rails].map((shape) => part(shape, '#1c1533')),
    radius: 0.1,
    height: 0.8,
  };
};
