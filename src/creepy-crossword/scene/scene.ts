import { DirectionalLight, Group, HemisphereLight, OrthographicCamera, Plane, Vector3 } from 'three';
import type { Steps } from '../../core/job.js';
import type { Place, Point, Size } from '../../core/numbers.js';
import { free, GameScene } from '../../core/stage/scene/scene.js';
import type { SharedCanvas } from '../../core/stage/shared-canvas.js';
import type { Theme } from '../../core/stage/theme.js';
import { drawnCol, type Puzzle } from '../../puzzles/puzzle.js';
import type { GraveyardView } from '../board/view.js';
import { ELEVATION, YAW } from '../board/viewport.js';
import { isComplete } from '../rules/position.js';
import { Scenery } from './diorama/scenery.js';
import type { SlabColour } from './finish.js';
import { hauntAt, type Haunt } from './haunts.js';
import { Motions } from './motions.js';
import { Slabs } from './slabs.js';
import { SLAB_HEIGHT } from './stone.js';

/** One graveyard, and what it was built from. */
interface StageSet {
  readonly root: Group;
  readonly scenery: Scenery;
  readonly slabs: Slabs;
  readonly motions: Motions;
  readonly puzzle: Puzzle;
  readonly solution: readonly Place[] | undefined;
  readonly haunt: Haunt;
  readonly theme: Theme;
}

type Colour = SlabColour | 'background';

const DEPTH = 100;
/** A tap meets a slab's top, or failing that its side. */
const SLAB_PLANES = [0, SLAB_HEIGHT].map((below) => new Plane(new Vector3(0, 1, 0), below));

/** The grid's top left corner is the origin, X runs across, Z down, and Y is up. */
export class GraveyardScene extends GameScene<GraveyardView, Colour> {
  protected readonly camera = new OrthographicCamera(-1, 1, 1, -1, 0, 2 * DEPTH);
  #theme!: Theme<Colour>;
  #set: StageSet | null = null;
  /** The last graveyard that was drawn. It is freed once the next has been, so that its shaders pass to that one. */
  #old: Group | null = null;

  constructor() {
    super();
    const moonlight = new DirectionalLight(0xfff4e6, 1.25 * Math.PI);
    moonlight.position.set(0.6, 1, -0.35);
    this.world.add(new HemisphereLight(0xd8d8ff, 0x2a1a50, 0.55 * Math.PI), moonlight);
    this.camera.rotation.set(-ELEVATION, YAW, 0, 'YXZ');
    this.camera.translateZ(DEPTH).updateMatrixWorld();
  }

  dress(theme: Theme<Colour>): void {
    this.#theme = theme;
  }

  *build({ level, position, solution }: GraveyardView, box: Size): Steps {
    const [{ puzzle }, haunt, set, theme] = [position, hauntAt(level), this.#set, this.#theme];
    if (set?.puzzle === puzzle && set.solution === solution && set.haunt === haunt && set.theme === theme)
      return;
    const last = set?.root.removeFromParent();
    if (last && this.#old) free(last);
    else this.#old ??= last ?? null;

    const motions = new Motions();
    const scenery = new Scenery(puzzle, haunt, theme.colours.background, motions);
    yield* scenery.build(box, isComplete(position));
    yield;
    const slabs = new Slabs(puzzle, solution ?? [], theme, motions);
    yield* slabs.build();
    const root = new Group().add(scenery.root, slabs.root);
    this.#set = { root, scenery, slabs, motions, puzzle, solution, haunt, theme };
    this.world.add(root);
    scenery.root.rotation.copy(this.camera.rotation);
  }

  show(view: GraveyardView, box: Size, calm: boolean): void {
    const { position, viewport } = view;
    const { slabs, scenery } = this.#set!;
    const deed = slabs.show(view, calm);
    scenery.fit(viewport, box, isComplete(position));
    scenery.show(position, calm);
    scenery.resident.feel(slabs.gladdened ? 'joy' : view.wrong?.includes(position.entry) ? 'wince' : '');
    if (deed) scenery.resident.react(deed);

    const { scale, origin } = viewport;
    const [left, top] = [-origin.x / scale, origin.y / scale];
    Object.assign(this.camera, {
      left,
      top,
      right: left + box.width / scale,
      bottom: top - box.height / scale,
    }).updateProjectionMatrix();
  }

  advance(now: number): boolean {
    return this.#set!.motions.advance(now);
  }

  /** Poses the finale: how high each slab stands, how far the resident has swelled with pride, and its turns on the spot. */
  revel(heaveOf: (place: Place) => number, pride: number, turns: number): void {
    this.#set!.slabs.heave(heaveOf);
    this.#set!.scenery.resident.pirouette(pride, turns);
  }

  /** The cell that the ray through a point of the board meets. */
  cellAt(point: Point): Place | null {
    const puzzle = this.#set?.puzzle;
    for (const plane of SLAB_PLANES) {
      const hit = this.cast(point, plane);
      if (!hit || !puzzle) continue;
      const place = { row: Math.floor(hit.z), col: drawnCol(puzzle, Math.floor(hit.x)) };
      if (puzzle.cells[place.row]?.[place.col]) return place;
    }
    return null;
  }

  override draw(shared: SharedCanvas, pixels: Size): void {
    super.draw(shared, pixels);
    this.#freeOld();
  }

  override dispose(): void {
    super.dispose();
    this.#freeOld();
  }

  #freeOld(): void {
    if (this.#old) free(this.#old);
    this.#old = null;
  }
}
