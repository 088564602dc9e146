import {
  Color,
  DirectionalLight,
  FogExp2,
  Group,
  HemisphereLight,
  OrthographicCamera,
  Plane,
  Vector3,
} from 'three';
import type { Place, Point, Size } from '../../core/numbers.js';
import { free, GameScene } from '../../core/stage/scene.js';
import type { Theme } from '../../core/stage/theme.js';
import type { Puzzle } from '../puzzle.js';
import type { GraveyardView } from '../view.js';
import { ELEVATION, YAW } from '../viewport.js';
import { hauntAt } from './haunts.js';
import { Plot } from './plot.js';
import { makeScenery } from './scenery.js';
import { Slabs, type SlabColour } from './slabs.js';
import { SLAB_HEIGHT } from './stone.js';

type Colour = SlabColour | 'background';

/** The fog's density times the depth of the horizon, so that any size of grid fades alike. */
const FOG_AT_HORIZON = 0.6;
const DEPTH = 100;
/** A tap meets a slab's top, or failing that its side. */
const SLAB_PLANES = [0, SLAB_HEIGHT].map((below) => new Plane(new Vector3(0, 1, 0), below));

const corner = new Vector3();

/** The grid's top left corner is the origin, X runs across, Z down, and Y is up. */
export class GraveyardScene extends GameScene<GraveyardView, Colour> {
  protected readonly camera = new OrthographicCamera(-1, 1, 1, -1, -DEPTH, DEPTH);
  #theme!: Theme<Colour>;
  #set: { root: Group; slabs: Slabs; puzzle: Puzzle; theme: Theme } | null = null;

  constructor() {
    super();
    const moonlight = new DirectionalLight(0xfff4e6, 0.72 * Math.PI);
    moonlight.position.set(0.55, 1, 0.3);
    this.world.add(new HemisphereLight(0xd8d8ff, 0x3a2a50, 0.55 * Math.PI), moonlight);
    this.camera.rotation.set(-ELEVATION, YAW, 0, 'YXZ');
  }

  dress(theme: Theme<Colour>): void {
    this.#theme = theme;
  }

  show({ level, position, viewport }: GraveyardView, { width, height }: Size, calm: boolean): void {
    if (this.#set?.puzzle !== position.puzzle || this.#set.theme !== this.#theme)
      this.#build(position.puzzle, level);
    this.#set!.slabs.show(position, calm);

    // The camera stands still and its window moves, so that panning does not stir the fog.
    const { scale, origin } = viewport;
    const { x, y } = corner.set(0, 0, 0).applyMatrix4(this.camera.matrixWorldInverse);
    const [left, top] = [x - origin.x / scale, y + origin.y / scale];
    Object.assign(this.camera, {
      left,
      top,
      right: left + width / scale,
      bottom: top - height / scale,
    }).updateProjectionMatrix();
  }

  advance(now: number): boolean {
    return this.#set!.slabs.advance(now);
  }

  /** The cell that the ray through a point of the board meets. */
  cellAt(point: Point): Place | null {
    for (const plane of SLAB_PLANES) {
      const hit = this.cast(point, plane);
      const place = hit && { row: Math.floor(hit.z), col: Math.floor(hit.x) };
      if (place && this.#set?.puzzle.cells[place.row]?.[place.col]) return place;
    }
    return null;
  }

  #build(puzzle: Puzzle, level: number): void {
    if (this.#set) free(this.#set.root);
    const theme = this.#theme;
    const haunt = hauntAt(level);
    const plot = new Plot(puzzle);
    const scenery = makeScenery(plot, haunt, new Color(theme.colours.background));
    scenery.position.set(puzzle.width / 2, -SLAB_HEIGHT, puzzle.height / 2);
    scenery.rotation.y = YAW;
    const slabs = new Slabs(puzzle, theme);
    this.#set = { root: new Group().add(scenery, slabs.root), slabs, puzzle, theme };
    this.world.add(this.#set.root);

    // Just in front of the grid: fog is measured from here, and rays start here.
    const front = plot.half.height + 1;
    scenery.localToWorld(this.camera.position.set(0, SLAB_HEIGHT, front));
    this.camera.updateMatrixWorld();
    this.world.fog = new FogExp2(haunt.fog, FOG_AT_HORIZON / ((front - plot.horizon) * Math.cos(ELEVATION)));
  }
}
