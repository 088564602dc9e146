import { AmbientLight, DirectionalLight, OrthographicCamera, type Object3D } from 'three';
import type { Steps } from '../../core/job.js';
import type { Size } from '../../core/numbers.js';
import { free, GameScene } from '../../core/stage/scene/scene.js';
import type { Theme } from '../../core/stage/theme.js';
import type { SceneView } from '../board/view.js';
import { Dial, type Restage } from './dial.js';
import { Handle } from './handle.js';
import type { Colours } from './materials.js';
import { measurePlaces, type Disc, type Places } from './places.js';

/** How deep the camera sees each way, in lengths of the board's shorter side. */
const DEPTH = 4;
/** Reflections are worked out from the camera's place, even an orthographic one's, so it stands far off. */
const DISTANCE = 50_000;

function place(object: Object3D, { x, y, radius }: Disc): void {
  object.position.set(x, -y, 0);
  object.scale.setScalar(radius);
}

/** World units are CSS pixels from the board's top left, with Y up. */
export class BoxScene extends GameScene<SceneView, keyof Colours> {
  protected readonly camera = new OrthographicCamera();
  #colours!: Colours;
  #view!: SceneView;
  #size?: Size;
  #places!: Places;
  #dial: Dial | null = null;
  #spheres = 0;
  #handle: Handle | null = null;
  /** Moves the spheres while the finale has them. */
  restage: Restage | null = null;

  constructor() {
    super();
    this.camera.position.z = DISTANCE;
    const lamp = new DirectionalLight(0xffffff, 1.05 * Math.PI);
    lamp.position.set(-0.55, 0.7, 0.75);
    this.world.add(new AmbientLight(0xffffff, 0.22 * Math.PI), lamp);
  }

  dress({ colours }: Theme<keyof Colours>): void {
    for (const part of [this.#dial, this.#handle]) if (part) free(part.root);
    this.#colours = colours;
    this.#dial = this.#handle = null;
  }

  *build({ position: { spheres } }: SceneView): Steps {
    if (!this.#handle) {
      yield;
      this.#handle = new Handle();
      this.world.add(this.#handle.root);
      yield* this.#handle.build(this.#colours);
    }
    if (this.#dial && spheres === this.#spheres) return;
    if (this.#dial) free(this.#dial.root);
    yield;
    this.#dial = new Dial((this.#spheres = spheres), this.#colours);
    this.world.add(this.#dial.root);
    yield;
    this.#dial.addRim(this.#colours.metal);
  }

  show(view: SceneView, size: Size): void {
    if (size !== this.#size || view.nudges !== this.#view.nudges) this.#fit(view.root, size);
    this.#view = view;
    place(this.#dial!.root, this.#places.dial);
    place(this.#handle!.root, this.#places.crank);
  }

  advance(now: number): boolean {
    const { position, afterglow } = this.#view;
    const shown = position.turns - afterglow.lagAt(now);
    this.#dial!.pose(this.#view, shown, now, this.restage);
    this.#handle!.pose(shown);
    return afterglow.activeAt(now);
  }

  #fit(root: ParentNode, size: Size): void {
    const { width, height } = size;
    const depth = DEPTH * Math.min(width, height);
    this.#size = size;
    this.#places = measurePlaces(root, size);
    Object.assign(this.camera, {
      left: 0,
      right: width,
      top: 0,
      bottom: -height,
      near: DISTANCE - depth,
      far: DISTANCE + depth,
    }).updateProjectionMatrix();
  }
}
