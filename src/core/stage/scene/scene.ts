import { InstancedMesh, Light, Matrix4, Raycaster, Scene, Texture, Vector2, Vector3 } from 'three';
import type { Camera, Mesh, Material, Object3D, Plane } from 'three';
import type { Steps } from '../../job.js';
import type { Point, Size } from '../../numbers.js';
import { render } from './renderer.js';
import { SceneKeeper } from './keeper.js';
import type { SharedCanvas } from '../shared-canvas.js';
import type { Theme } from '../theme.js';

/** Frees the GPU memory of an object and all that it holds. */
export function free(root: Object3D): void {
  root.removeFromParent();
  root.traverse((object) => {
    const { geometry, material } = object as Partial<Mesh<Mesh['geometry'], Material>>;
    geometry?.dispose();
    for (const part of Object.values(material ?? {})) if (part instanceof Texture) part.dispose();
    material?.dispose();
    if (object instanceof InstancedMesh || object instanceof Light) object.dispose();
  });
}

const raycaster = new Raycaster();
const pointer = new Vector2();
const hit = new Vector3();
const projection = new Matrix4();

/** A game in 3D. It shows the view that it is given and decides nothing. */
export abstract class GameScene<View extends object, Colour extends string = string> {
  /** Comes with every scene, so that the flat game need not carry it. */
  static readonly Keeper: typeof SceneKeeper = SceneKeeper;

  protected readonly world: Scene = new Scene();
  protected abstract readonly camera: Camera;

  /** Called first, and again whenever the owner's colours change. */
  abstract dress(theme: Theme<Colour>): void;

  /** Makes what a view needs and the scene lacks. It comes before each `show`, and the first time is run in slices. */
  abstract build(view: View, size: Size): Steps;

  /** Takes a new view, in a board of this size in CSS pixels. `calm` asks for reduced motion. */
  abstract show(view: View, size: Size, calm: boolean): void;

  /** Brings animations up to this time, and says whether any goes on. */
  abstract advance(now: number): boolean;

  draw(shared: SharedCanvas, pixels: Size): void {
    render(shared, this.world, this.camera, pixels);
  }

  dispose(): void {
    free(this.world);
  }

  /** Where the ray through a point of the board (0 to 1 from its top left) meets a plane. Valid until the next call. */
  protected cast({ x, y }: Point, plane: Plane): Vector3 | null {
    raycaster.setFromCamera(pointer.set(2 * x - 1, 1 - 2 * y), this.camera);
    return raycaster.ray.intersectPlane(plane, hit);
  }

  /** The CSS transform that lays an element over a plane of the scene. `placement` maps its pixels into the world. */
  protected overlay(placement: Matrix4, { width, height }: Size): string {
    this.camera.updateMatrixWorld();
    projection
      .makeScale(width / 2, -height / 2, 1)
      .setPosition(width / 2, height / 2, 0)
      .multiply(this.camera.projectionMatrix)
      .multiply(this.camera.matrixWorldInverse)
      .multiply(placement);
    const [a, b, , c, d, e, , f, , , , , g, h, , i] = projection.elements;
    return `matrix3d(${[a, b, 0, c, d, e, 0, f, 0, 0, 1, 0, g, h, 0, i].join()})`;
  }
}
