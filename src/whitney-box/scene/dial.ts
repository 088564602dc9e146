import {
  Color,
  Group,
  InstancedMesh,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Object3D,
  PlaneGeometry,
  RingGeometry,
  SphereGeometry,
  SRGBColorSpace,
  DoubleSide,
} from 'three';
import { TAU, upTo } from '../../core/numbers.js';
import { drawnTexture, glowTexture, wash } from '../../core/stage/textures.js';
import type { Afterglow } from '../afterglow.js';
import { bearingOf, phaseOf } from '../mechanism.js';
import { CYCLE_RING, hueOf, orbitOf, sizeOf, SWELL, wayRound } from '../view.js';
import { makeOrbits } from './orbits.js';

const RING_SEGMENTS = 360;
const WHITE = new Color(1.5, 1.5, 1.5);
/** Each sphere is this much nearer the camera than the one inside it, so that those in an arm overlap cleanly. */
const LAYER = 0.06;

const pose = new Object3D();
const tint = new Color();

function makeLine(colour: string): Mesh {
  const map = drawnTexture(64, (pen) => {
    const half = ['#fff0', '#ffffff04', '#ffffff0a', '#ffffff14', '#fff2', '#fff3', '#fff5', '#ffff'];
    wash(pen, pen.createLinearGradient(0, 0, 1, 0), [...half, ...[...half].reverse()]);
  });
  const geometry = new PlaneGeometry(0.09, CYCLE_RING).translate(0, CYCLE_RING / 2, -0.1);
  return new Mesh(
    geometry,
    new MeshBasicMaterial({ map, color: colour, transparent: true, depthWrite: false }),
  );
}

/** The spheres, their line and the ring that shows the way round, in a circle of radius 1. */
export class Dial {
  readonly root = new Group();
  readonly #count: number;
  readonly #hues: readonly Color[];
  readonly #spheres: InstancedMesh;
  readonly #halos: InstancedMesh;
  readonly #way: Mesh;

  constructor(count: number, ink: string, accent: string) {
    this.#count = count;
    this.#hues = upTo(count).map((index) =>
      new Color().setHSL(hueOf(index + 1, count) / 360, 0.95, 0.6, SRGBColorSpace),
    );
    this.#spheres = new InstancedMesh(new SphereGeometry(1, 20, 12), new MeshLambertMaterial(), count);
    this.#halos = new InstancedMesh(
      new PlaneGeometry(2, 2),
      new MeshBasicMaterial({
        map: glowTexture(),
        opacity: 0.3,
        transparent: true,
        depthWrite: false,
      }),
      count,
    );
    this.#hues.forEach((hue, index) => this.#halos.setColorAt(index, hue));
    this.#spheres.frustumCulled = this.#halos.frustumCulled = false;
    this.#way = new Mesh(
      new RingGeometry(CYCLE_RING - 0.0045, CYCLE_RING + 0.0045, RING_SEGMENTS, 1, TAU / 4, -TAU),
      new MeshBasicMaterial({ color: accent, side: DoubleSide }),
    );
    this.root.add(makeOrbits(this.#hues, ink), makeLine(accent), this.#way, this.#halos, this.#spheres);
  }

  pose(turns: number, cycled: boolean, afterglow: Afterglow, now: number): void {
    const count = this.#count;
    const phase = phaseOf(count, turns);
    this.#hues.forEach((hue, index) => {
      const sphere = index + 1;
      const angle = TAU * bearingOf(sphere, phase);
      const orbit = orbitOf(sphere, count);
      const glow = afterglow.glowOf(sphere, now);
      const size = sizeOf(sphere, count) * (1 + SWELL * glow);

      pose.position.set(orbit * Math.sin(angle), orbit * Math.cos(angle), sphere * LAYER);
      pose.scale.setScalar(size);
      pose.updateMatrix();
      this.#spheres.setMatrixAt(index, pose.matrix);
      this.#spheres.setColorAt(index, tint.lerpColors(hue, WHITE, 0.7 * glow));

      pose.position.z = -0.05;
      pose.scale.setScalar(size * (2.1 + 3 * glow));
      pose.updateMatrix();
      this.#halos.setMatrixAt(index, pose.matrix);
    });
    this.#spheres.instanceMatrix.needsUpdate = this.#spheres.instanceColor!.needsUpdate = true;
    this.#halos.instanceMatrix.needsUpdate = true;

    const way = wayRound(count, turns, cycled);
    this.#way.geometry.setDrawRange(0, 6 * Math.round(way * RING_SEGMENTS));
    this.#way.scale.x = turns < 0 ? -1 : 1;
  }
}
