import {
  Color,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  PlaneGeometry,
  RingGeometry,
  SphereGeometry,
  SRGBColorSpace,
  type Material,
} from 'three';
import { TAU, upTo } from '../../core/numbers.js';
import { merged } from '../../core/stage/scene/shapes.js';
import { drawnTexture, glowTexture, wash } from '../../core/stage/scene/textures.js';
import { angleOf, phaseOf } from '../rules/mechanism.js';
import { rings } from '../rules/pins.js';
import { ringAt, strandsOf, type Strand } from '../board/strands.js';
import { hueOf, pointOf } from '../board/seats.js';
import { CYCLE_RING, HOLLOW, litArc, SWELL, type SceneView } from '../board/view.js';
import type { Bead } from '../ending/rosette.js';
import { metalOf, type Colours } from './materials.js';
import { Ribbons } from './ribbons.js';
import { graduations, turned } from './shapes.js';
import { Trails } from './trails.js';

const RING_SEGMENTS = 360;
const MANY_SPHERES = 36;
const WAY_HALF_WIDTH = 0.007;
const WHITE = new Color(1.5, 1.5, 1.5);
/** Each sphere is this much nearer the camera than the one inside it, so that those in an arm overlap cleanly. */
const LAYER = 0.03;
/** A sphere that a goal names is brought in front of all that are dimmed. */
const NAMED_LIFT = 3;
/** Above this luminance a background is light, and the style sheet makes the accent dark. */
const MID_LUMINANCE = 0.195;
/** A dimmed sphere fades towards this share of the background's light, so that it shows on white too. */
const FADED = 0.5;
const TRAIL_REACH = 0.1;
/** The ring that stands for a silent sphere. */
const SILENT = { width: 0.0065, sides: 16 };

/** Gives where a sphere is drawn, from where the crank has put it. */
export type Restage = (sphere: number, seated: Bead) => Bead;

const placement = new Matrix4();
const tint = new Color();

function placed(size: number, x: number, y: number, z: number): Matrix4 {
  return placement.makeScale(size, size, size).setPosition(x, y, z);
}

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

/** A rim with a mark for each turn of the cycle, the track that the ring's light runs in, and the line's pin. */
function makeRim(count: number, metal: Material, onDark: boolean): Mesh {
  const bright = new Color('white');
  const bead = [0.998, 0, 0.995, 0.008, 0.987, 0.012, 0.979, 0.008, 0.976, 0];
  const track = turned([CYCLE_RING + WAY_HALF_WIDTH, 0, CYCLE_RING - WAY_HALF_WIDTH, 0], { sides: 64 });
  const shapes = merged([
    [turned(bead, { sides: 128 }), bright],
    // On a light background the ring's light is dark, and would be lost in a dark track.
    ...(onDark ? [[track, new Color('#555')] as const] : []),
    [turned([0.026, 0, 0.023, 0.013, 0.013, 0.023, 0, 0.026]), bright],
    ...graduations(count, 0.976, 0.034, 0.005, new Color('#777')),
  ]);
  return new Mesh(shapes, metal);
}

/** The spheres, their line and the ring that shows the way round, in a circle of radius 1. */
export class Dial {
  readonly root = new Group();
  readonly #hues: readonly Color[];
  readonly #spheres: InstancedMesh;
  readonly #halos: InstancedMesh;
  readonly #trails: Trails;
  readonly #ribbons: Ribbons;
  readonly #way: Mesh;
  readonly #onDark: boolean;
  /** What a dimmed sphere fades towards. */
  readonly #faded: Color;

  constructor(count: number, { accent, background }: Colours) {
    const { r, g, b } = new Color(background);
    const onDark = 0.21 * r + 0.72 * g + 0.07 * b < MID_LUMINANCE;
    this.#onDark = onDark;
    this.#faded = new Color(r, g, b).multiplyScalar(FADED);
    this.#hues = upTo(count).map((index) =>
      new Color().setHSL(hueOf(index + 1, count) / 360, 0.95, 0.6, SRGBColorSpace),
    );
    // Only the half that faces the camera is ever seen, and the more spheres there are the smaller they are.
    const [sides, rings] = count < MANY_SPHERES ? [24, 5] : [18, 3];
    this.#spheres = new InstancedMesh(
      new SphereGeometry(1, sides, rings, 0, TAU, 0, TAU / 4).rotateX(TAU / 4),
      new MeshLambertMaterial(),
      count,
    );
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
      new RingGeometry(
        CYCLE_RING - WAY_HALF_WIDTH,
        CYCLE_RING + WAY_HALF_WIDTH,
        RING_SEGMENTS,
        1,
        TAU / 4,
      ).translate(0, 0, 0.02),
      new MeshBasicMaterial({ color: accent }),
    );
    this.#trails = new Trails(this.#hues);
    // A thin line needs more contrast than a sphere does.
    this.#ribbons = new Ribbons(
      this.#hues.map((hue) => (onDark ? hue.clone().lerp(WHITE, 0.12) : hue.clone().multiplyScalar(0.4))),
    );
    this.root.add(
      this.#trails.mesh,
      makeLine(accent),
      this.#ribbons.mesh,
      this.#way,
      this.#halos,
      this.#spheres,
    );
  }

  /** It is made apart, so that neither step is long. */
  addRim(metal: string): void {
    this.root.add(makeRim(this.#hues.length, metalOf(metal), this.#onDark));
  }

  /** `turns` is where the crank is shown. */
  pose(view: SceneView, turns: number, now: number, restage: Restage | null): void {
    const { position, pins, afterglow } = view;
    const hollows: Strand[] = [];
    const count = position.spheres;
    const phase = phaseOf(count, turns);
    const trail = afterglow.trailTo(turns);
    this.#hues.forEach((hue, index) => {
      const sphere = index + 1;
      const angle = angleOf(sphere, phase);
      const seat = afterglow.seatAt(sphere, count, now);
      const seated = { ...seat, ...pointOf(sphere, seat.orbit, phase), glow: afterglow.glowOf(sphere, now) };
      const { x, y, size: whole, light, glow } = restage?.(sphere, seated) ?? seated;
      // Every sphere takes part in the finale.
      const resting = restage || rings(pins, sphere) ? whole : 0;
      if (resting < whole) {
        const points = ringAt({ x, y }, HOLLOW * whole, HOLLOW * whole, SILENT.sides);
        hollows.push({ sphere, points, width: SILENT.width, strength: 0.9 });
      }
      const size = resting * (1 + SWELL * glow);
      // A sphere that has left its seat leaves no trail there.
      const near = Math.max(0, 1 - Math.hypot(x - seated.x, y - seated.y) / TRAIL_REACH);
      this.#trails.lay(index, seat.orbit, 0.4 * near * resting * light ** 2, angle, (trail * sphere) / count);

      const halo = size * light * (2.1 + 3 * glow);
      this.#spheres.setMatrixAt(index, placed(size, x, y, sphere * LAYER + light * NAMED_LIFT));
      this.#halos.setMatrixAt(index, placed(halo, x, y, -0.05));
      this.#spheres.setColorAt(
        index,
        tint.lerpColors(hue, WHITE, 0.7 * glow).lerp(this.#faded, 1 - light ** 2),
      );
    });
    this.#spheres.instanceMatrix.needsUpdate = this.#spheres.instanceColor!.needsUpdate = true;
    this.#halos.instanceMatrix.needsUpdate = true;
    this.#ribbons.lay([...hollows, ...(restage ? [] : strandsOf(view, turns, now))]);

    // The ring is drawn anticlockwise, so from the arc's far end.
    const { from, length } = litArc(position, turns);
    const segments = Math.round(length * RING_SEGMENTS);
    this.#way.geometry.setDrawRange(0, 6 * segments);
    this.#way.rotation.z = -TAU * (from + length);
  }
}
