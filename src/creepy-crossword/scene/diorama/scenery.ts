import { Color, Group, LessDepth, SRGBColorSpace, type Mesh } from 'three';
import { Job, type Steps } from '../../../core/job.js';
import { clamp, type Size } from '../../../core/numbers.js';
import { seededRandom } from '../../../core/random.js';
import { drawnCol, type Puzzle } from '../../../puzzles/puzzle.js';
import type { Viewport } from '../../board/viewport.js';
import { isSolved, type Position } from '../../rules/position.js';
import type { Haunt } from '../haunts.js';
import type { Motions } from '../motions.js';
import { arrange, stepsFor } from './arrangement.js';
import { paintKnolls, paintPath, paintTurf } from './ground.js';
import { Layer, materialFor, meshOf, Weather } from './layer.js';
import { paintFog, paintPieces } from './painting.js';
import { pointAt } from './plot.js';
import { Resident } from './resident.js';
import { scaleFor, type Site } from './site.js';
import { paintSky } from './sky.js';

/** The diorama is squashed in depth, which this camera cannot show, and set back so far that no slab is behind it. */
const [SQUASH, SET_BACK] = [0.4, 60];
/** A pan beyond this many cell widths shows no more depth. */
const LONGEST_PAN = 8;
const CHANGE_MS = 700;
/** A board that grows or shrinks by less than this, in pixels, keeps its arrangement. */
const LEAST_RESIZE = 12;
/** Arranging is too slow for each step of a window's drag, so it waits until a board has kept its size this long. */
const RESIZE_REST_MS = 120;

/** Everything but the slabs. It is drawn before them and behind them, so it can never cover or dim one. */
export class Scenery {
  readonly root = new Group();
  readonly resident: Resident;
  readonly #puzzle: Puzzle;
  readonly #haunt: Haunt;
  readonly #motions: Motions;
  readonly #weather = new Weather();
  /** The sky and the ground, the shadows, the solids and the air. */
  readonly #meshes: readonly Mesh[];
  readonly #steps: number;
  #fitted!: { readonly box: Size; readonly whole: boolean; readonly site: Site };
  #cells?: Position['cells'];
  #solved?: number;

  constructor(puzzle: Puzzle, haunt: Haunt, background: string, motions: Motions) {
    this.#puzzle = puzzle;
    this.#haunt = haunt;
    this.#motions = motions;
    this.#steps = stepsFor(puzzle);
    const weather = this.#weather;
    new Color(background).getRGB(weather.backdrop.value, SRGBColorSpace);
    const finishes = [{ depthTest: false }, { depthFunc: LessDepth }, {}, { depthWrite: false }];
    this.#meshes = finishes.map((finish, index) =>
      meshOf(new Layer(), materialFor(weather, finish), 2 * index - 8),
    );
    this.resident = new Resident(haunt.resident, motions);
    const stage = new Group().add(...this.#meshes, this.resident.root);
    stage.scale.z = SQUASH;
    stage.position.z = -SET_BACK;
    this.root.add(stage);
  }

  /** Makes the resident and the first arrangement. */
  *build(box: Size, finished = false): Steps {
    yield* this.resident.build(this.#haunt.side, materialFor(this.#weather), -3);
    yield* this.#arrange(box, this.#isWhole(box, finished));
  }

  /** Shifts the diorama's depths for a pan, or arranges it anew for another board. */
  fit(viewport: Viewport, box: Size, finished = false): void {
    const whole = this.#isWhole(box, finished);
    const { width, height } = this.#fitted.box;
    this.#motions.stop(this);
    const resized = Math.abs(box.width - width) + Math.abs(box.height - height) >= LEAST_RESIZE;
    if (!resized && whole === this.#fitted.whole) return this.#pan(viewport, box);
    this.#motions.start(this, 1, RESIZE_REST_MS, (share) => {
      if (share < 1) return;
      new Job(this.#arrange(box, whole)).finish();
      this.#pan(viewport, box);
    });
  }

  /** Lights a lantern or brings up flowers for each word that is solved. The resident watches the cursor. */
  show(position: Position, calm: boolean): void {
    const { puzzle, cells, cursor } = position;
    this.resident.watch(pointAt(cursor.row + 0.5, drawnCol(puzzle, cursor.col) + 0.5), calm);
    if (cells === this.#cells) return;
    this.#cells = cells;
    const before = this.#solved;
    this.#solved = puzzle.entries.filter((entry) => isSolved(position, entry)).length;
    if (this.#solved === before) return;
    const { progress } = this.#weather;
    const [from, to] = [progress.value, Math.ceil((this.#solved * this.#steps) / puzzle.entries.length)];
    this.#motions.stop(progress);
    if (calm || before === undefined || to < from) progress.value = to;
    else
      this.#motions.start(progress, CHANGE_MS, 0, (share) => (progress.value = from + (to - from) * share));
  }

  #isWhole(box: Size, finished: boolean): boolean {
    return finished && scaleFor(this.#puzzle, box, true) < scaleFor(this.#puzzle, box, false);
  }

  #pan({ origin, scale }: Viewport, box: Size): void {
    const { left, right, bottom, top } = this.#fitted.site.first;
    const x = (left + right) / 2 - (box.width / 2 - origin.x) / scale;
    const y = (bottom + top) / 2 - (origin.y - box.height / 2) / scale;
    // The sky must not rise from behind the land.
    this.#weather.pan.value.set(clamp(x, -LONGEST_PAN, LONGEST_PAN), clamp(y, 0, LONGEST_PAN));
  }

  *#arrange(box: Size, whole: boolean): Steps {
    const haunt = this.#haunt;
    const random = seededRandom(haunt.resident);
    const { site, plot, path, surroundings, raised, strewn, resident } = yield* arrange(
      this.#puzzle,
      box,
      haunt,
      random,
      whole,
    );
    const ground = new Layer();
    yield* paintSky(ground, site, haunt, random);
    yield* paintTurf(ground, site, haunt, random);
    paintPath(ground, path, site, plot, haunt, random);
    yield;
    paintKnolls(ground, raised, site, haunt, random);
    const { shadows, solids, air } = yield* paintPieces(
      ground,
      [...surroundings, ...raised, ...strewn],
      resident,
      site,
    );
    paintFog(air, site, haunt, random);
    for (const [index, layer] of [ground, shadows, solids, air].entries()) {
      yield;
      this.#meshes[index]!.geometry.dispose();
      this.#meshes[index]!.geometry = layer.geometry();
    }
    this.resident.standAt(resident);
    this.#fitted = { box, whole, site };
  }
}
