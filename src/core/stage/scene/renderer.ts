import { WebGLRenderer, type Camera, type Scene } from 'three';
import type { Size } from '../../numbers.js';
import type { SharedCanvas } from '../shared-canvas.js';

let made: WebGLRenderer | undefined;

/** The renderer, which is made when first asked for. */
export function rendererFor(shared: SharedCanvas): WebGLRenderer {
  if (!made) {
    // Another copy may have left this on, which makes a new renderer's blank 3D textures an error.
    shared.context.pixelStorei(shared.context.UNPACK_FLIP_Y_WEBGL, false);
    made = new WebGLRenderer({ canvas: shared.canvas, context: shared.context });
    made.setClearAlpha(0);
    // Making it has changed the context's state, behind the back of any other.
    shared.painter = null;
  }
  return made;
}

/** Draws a scene on the shared canvas, at this size in device pixels. */
export function render(shared: SharedCanvas, scene: Scene, camera: Camera, { width, height }: Size): void {
  const [{ canvas }, renderer] = [shared, rendererFor(shared)];
  const borrowed = shared.painter !== renderer;
  shared.painter = renderer;
  if (borrowed) renderer.resetState();
  if (borrowed || canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);
  renderer.render(scene, camera);
}
