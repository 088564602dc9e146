import {
  CircleGeometry,
  Color,
  Group,
  InstancedMesh,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Object3D,
  PlaneGeometry,
} from 'three';
import { TAU, upTo } from '../../core/numbers.js';
import { between, pick, seededRandom, type Random } from '../../core/random.js';
import { merged, type Part } from '../../core/stage/shapes.js';
import { glowTexture } from '../../core/stage/textures.js';
import { ELEVATION } from '../viewport.js';
import type { Haunt } from './haunts.js';
import { LEAN, type Plot } from './plot.js';
import { cross, deadTree, headstone, paling, pumpkin, type Prop, type PropMaker } from './props.js';
import { makeSky } from './sky.js';

/** How far the scenery runs beyond the grid, in cell widths: enough for the widest and the tallest element. */
const BEYOND = { side: 17, front: 9 };

/** A soft patch of colour that lies on the ground or hangs just above it. */
interface Wisp {
  readonly x: number;
  readonly y: number;
  readonly z: number;
  readonly width: number;
  readonly depth: number;
  readonly colour: Color;
}

function makeGround(random: Random, { earth }: Haunt, plot: Plot, reach: number): Mesh {
  const depth = plot.half.height + BEYOND.front - plot.horizon;
  const sheet = new PlaneGeometry(2 * reach, depth, Math.ceil(reach * 1.5), Math.ceil(depth * 0.8));
  const position = sheet
    .rotateX(-TAU / 4)
    .translate(0, 0, plot.horizon + depth / 2)
    .getAttribute('position');
  for (const index of upTo(position.count)) {
    const [x, z] = [position.getX(index), position.getZ(index)];
    const stray = z > plot.horizon + 0.1 ? 0.4 : 0.08;
    position.setXYZ(
      index,
      x + between(random, -0.4, 0.4),
      between(random, -0.13, 0),
      z + between(random, -stray, stray),
    );
  }
  const geometry = merged([[sheet, new Color()]]);
  const colours = geometry.getAttribute('color');
  const tones = earth.map((tone) => new Color(tone));
  for (const face of upTo(colours.count / 3)) {
    const { r, g, b } = pick(random, tones).clone().lerp(tones[0]!, 0.4);
    for (const corner of upTo(3)) colours.setXYZ(3 * face + corner, r, g, b);
  }
  return new Mesh(geometry, new MeshLambertMaterial({ vertexColors: true, flatShading: true }));
}

function makeWisps(wisps: readonly Wisp[]): InstancedMesh {
  const material = new MeshBasicMaterial({
    map: glowTexture(),
    transparent: true,
    opacity: 0.36,
    depthWrite: false,
    fog: false,
  });
  const mesh = new InstancedMesh(new CircleGeometry(0.5, 12).rotateX(-TAU / 4), material, wisps.length);
  const pose = new Object3D();
  wisps.forEach(({ x, y, z, width, depth, colour }, index) => {
    pose.position.set(x, y, z);
    pose.scale.set(width, 1, depth);
    pose.updateMatrix();
    mesh.setMatrixAt(index, pose.matrix);
    mesh.setColorAt(index, colour);
  });
  return mesh;
}

/** Everything but the slabs, in the plot's space, with the ground at height 0. It never moves. */
export function makeScenery(plot: Plot, haunt: Haunt, background: Color): Group {
  const random = seededRandom(haunt.fog);
  const { half, horizon } = plot;
  const reach = Math.ceil(half.width + BEYOND.side);
  const solid: Part[] = [];
  const bright: Part[] = [];
  const wisps: Wisp[] = [];

  const stand = (prop: Prop, x: number, z: number): void => {
    for (const [shape] of [...prop.solid, ...(prop.bright ?? [])])
      shape.rotateX(prop.height > 0.2 ? -LEAN : 0).translate(x, -0.03, z);
    solid.push(...prop.solid);
    bright.push(...(prop.bright ?? []));
    const spread = prop.glow ? 2.4 : Math.min(prop.radius, 0.5) * 3.6;
    if (prop.height > 0.4)
      wisps.push({
        x,
        y: 0.01,
        z,
        width: spread,
        depth: spread * 0.7,
        colour: new Color(prop.glow ?? 'black'),
      });
  };
  /** Stands props at random in a patch of ground, wherever there is room. */
  const scatter = (
    makers: readonly PropMaker[],
    count: number,
    xs: [number, number],
    zs: [number, number],
  ): void => {
    for (let made = 0; made < count; made++) {
      const prop = makers[made % makers.length]!(random);
      for (let tries = 0; tries < 12; tries++) {
        const [x, z] = [between(random, ...xs), between(random, ...zs)];
        if (!plot.claim(prop, x, z)) continue;
        stand(prop, x, z);
        break;
      }
    }
  };

  for (let x = -half.width - 9; x < half.width + 9; x += 0.28)
    if (Math.sin(x * 0.9 + 1) > -0.35) stand(paling(random), x, horizon + 0.15);
  const back: [number, number] = [horizon + 0.5, horizon + 1.1];
  const front = half.height + 0.9;
  scatter([deadTree], 1, [-half.width * 0.8, -half.width * 0.65], [back[0], back[0]]);
  scatter([haunt.star], 1, [-half.width * 0.3, 0], back);
  scatter(
    [headstone, pumpkin, cross, headstone],
    Math.ceil(half.width * 1.2),
    [-half.width, half.width],
    back,
  );
  scatter([pumpkin, haunt.star, headstone, cross], 4, [-half.width, half.width], [front + 0.4, front + 1.6]);
  for (const side of [-1, 1]) {
    const wing = (from: number, to: number): [number, number] => [
      side * (half.width + from),
      side * (half.width + to),
    ];
    scatter([deadTree], 1, wing(1.2, 2.5), [back[0], back[1] + 1]);
    scatter([pumpkin, haunt.star], 2, wing(0.8, 3), [horizon + 2.5, half.height]);
    scatter([headstone, cross, headstone, deadTree], 15, wing(1, BEYOND.side - 3), [back[0], front + 2]);
  }
  scatter(haunt.litter, 130, [-half.width - 8, half.width + 8], [back[0], front + 4]);

  // The mist lies lower than the slabs' tops, so it never dims a letter.
  const mist = new Color(haunt.fog).lerp(new Color('white'), 0.16);
  for (const index of upTo(reach)) {
    const z =
      index % 2 ? between(random, horizon + 0.3, horizon + 1.2) : between(random, horizon + 2, front + 3);
    wisps.push({
      x: 2 * index - reach,
      y: 0.2,
      z,
      width: between(random, 4, 7),
      depth: between(random, 0.9, 1.6),
      colour: mist,
    });
  }

  const sky = makeSky(random, haunt, background, reach, half.width * 0.55);
  sky.position.z = horizon;
  sky.rotation.x = -ELEVATION;
  return new Group().add(
    sky,
    makeGround(random, haunt, plot, reach),
    new Mesh(merged(solid), new MeshLambertMaterial({ vertexColors: true, flatShading: true })),
    new Mesh(merged(bright), new MeshBasicMaterial({ vertexColors: true, fog: false })),
    makeWisps(wisps),
  );
}
