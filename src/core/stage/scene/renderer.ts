import { WebGLRenderer, type Camera, type Scene } from 'three';
import type { Size } from '../../numbers.js';
import type { SharedCanvas } from '../shared-canvas.js';

let renderer: WebGLRenderer | undefined;

/** Draws a scene on the shared canvas, at this size in device pixels. */
export function render(shared: SharedCanvas, scene: Scene, camera: Camera, { width, height }: Size): void {
  const { canvas, context } = shared;
  if (!renderer) {
    renderer = new WebGLRenderer({ canvas, context });
    renderer.setClearAlpha(0);
  }
  const borrowed = shared.painter !== renderer;
  shared.painter = renderer;
  if (borrowed) renderer.resetState();
  if (borrowed || canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);
  renderer.render(scene, camera);
}
