import { BufferGeometry, Color, Float32BufferAttribute, Group, Mesh, MeshBasicMaterial } from 'three';
import { clamp, TAU, type Point, type Size } from '../../core/numbers.js';
import { ELEVATION, type Viewport } from '../board/viewport.js';
import { compose, type Fixture } from './composition.js';
import { cutBy } from './edges.js';
import type { Haunt } from './haunts.js';
import { HORIZON } from './land.js';
import { arc, type Motions } from './motions.js';
import type { Picture } from './picture.js';
import type { Plot } from './plot.js';

/** The height that a skyline is drawn for, in cell widths, and how far it shrinks or grows to suit the room. */
const SKY_HEIGHT = 2.9;
const HUMBLEST = 0.55;
const GRANDEST = 1.45;
/** The width that the resident needs beside the grid, in cell widths. */
const WING = 3.4;
/** Beside the grid the resident shrinks to fit, and below this size stays away. */
const SMALLEST_RESIDENT = 0.45;
/** Kept clear between the resident and the board's edge, in cell widths. */
const EDGE = 0.15;
/** With less sky than this above the grid, in cell widths, only the resident's feet would show. */
const HEADROOM = 1.1;
const JUMP = { height: 0.45, sway: 0.13, milliseconds: 420 };
/** In the finale the resident grows by this share. */
const PROUDEST = 0.2;

const colour = new Color();

/** Only the land has fog, for which it lies as deep in the scene as the ground does, up to the `nearest` height. */
function meshOf(picture: Picture, order: number, nearest?: number): Mesh {
  const positions = new Float32BufferAttribute(3 * picture.length, 3);
  const colours = new Float32BufferAttribute(4 * picture.length, 4);
  picture.forEach(({ x, y, ink, alpha = 1, foot = y }, index) => {
    if (ink !== picture[index - 1]?.ink) colour.setHex(ink);
    positions.setXYZ(index, x, y, -Math.max(foot, nearest ?? 0) / Math.tan(ELEVATION));
    colours.setXYZW(index, colour.r, colour.g, colour.b, alpha);
  });
  const geometry = new BufferGeometry().setAttribute('position', positions).setAttribute('color', colours);
  const fog = nearest !== undefined;
  const mesh = new Mesh(
    geometry,
    new MeshBasicMaterial({ vertexColors: true, transparent: true, depthTest: false, fog }),
  );
  mesh.renderOrder = order;
  mesh.frustumCulled = false;
  return mesh;
}

/** Everything but the slabs. It faces the camera and is painted before them, so it can never cover one. */
export class Scenery {
  readonly root = new Group();
  readonly #sky: Mesh;
  readonly #land: Mesh;
  readonly #resident: Mesh;
  /** Where the resident stands. It jumps within this. */
  readonly #stand = new Group();
  readonly #home: Point;
  readonly #beside: Point;
  readonly #wing: number;
  readonly #plot: Plot;
  readonly #fixtures: readonly Fixture[];
  /** The land's opacity at each corner, with every prop on show. */
  readonly #alphas: readonly number[];
  #box: Size | undefined;

  constructor(plot: Plot, haunt: Haunt) {
    const { sky, land, fixtures, resident, beside, wing } = compose(plot, haunt);
    this.#sky = meshOf(sky.picture, -3);
    this.#land = meshOf(land, -2, plot.front);
    this.#resident = meshOf(resident.picture, -1);
    this.#home = resident.at;
    this.#beside = beside;
    this.#wing = wing;
    this.#plot = plot;
    this.#fixtures = fixtures;
    this.#alphas = land.map(({ alpha = 1 }) => alpha);
    this.#sky.position.set(sky.at.x, sky.at.y, 0);
    this.root.add(this.#sky, this.#land, this.#stand.add(this.#resident));
  }

  /** The skyline fills whatever sky there is. On a wide, low board the resident comes down beside the grid. */
  fit({ origin, scale }: Viewport, box: Size): void {
    const { width, height } = box;
    if (width !== this.#box?.width || height !== this.#box.height) this.#hideCut(box);
    const { left, right, bottom } = this.#plot.grid;
    const room = (origin.y / scale - HORIZON) / SKY_HEIGHT;
    const size = clamp(room, HUMBLEST, clamp(right / 8.5, 1, GRANDEST));
    const low =
      width / height > Math.max(1.4, room < HUMBLEST ? 0 : (right - left + 2 * WING) / (1 - bottom));
    this.#sky.scale.setScalar(size);
    if (low) this.#standBeside((width / scale - (right - left)) / 2 - EDGE);
    else this.#standAt(this.#home.x, this.#home.y, origin.y < HEADROOM * scale ? 0 : size);
  }

  /** The resident jumps for joy. */
  cheer(motions: Motions, jumps: number): void {
    motions.start(this, jumps * JUMP.milliseconds, 0, (share) => {
      this.#resident.position.y = JUMP.height * arc((share * jumps) % 1);
      this.#resident.rotation.z = share < 1 ? JUMP.sway * Math.sin((share * jumps * TAU) / 2) : 0;
    });
  }

  pirouette(pride: number, turns: number): void {
    const size = 1 + PROUDEST * pride;
    this.#resident.scale.set(size * Math.cos(TAU * turns), size, 1);
  }

  #hideCut(box: Size): void {
    this.#box = box;
    const isCut = cutBy(this.#plot, box);
    const colours = this.#land.geometry.attributes.color!;
    for (const fixture of this.#fixtures) {
      const cut = isCut(fixture);
      for (let corner = fixture.from; corner < fixture.to; corner++)
        colours.setW(corner, cut ? 0 : this.#alphas[corner]!);
    }
    colours.needsUpdate = true;
  }

  #standBeside(room: number): void {
    const { x, y } = this.#beside;
    const size = Math.min(1, room / this.#wing);
    const { left, right } = this.#plot.grid;
    const side = x < right / 2 ? left : right;
    this.#standAt(side + (x - side) * size, y, size < SMALLEST_RESIDENT ? 0 : size);
  }

  #standAt(x: number, y: number, size: number): void {
    this.#stand.scale.setScalar(size);
    this.#stand.position.set(x, y, 0);
  }
}
