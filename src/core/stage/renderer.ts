import { WebGLRenderer, type Camera, type Scene } from 'three';
import type { Size } from '../numbers.js';
import type { Surface } from './surface.js';

let renderer: WebGLRenderer | undefined;

/** Draws a scene on the surface, at this size in device pixels. */
export function render(
  surface: Surface,
  scene: Scene,
  camera: Camera,
  { width, height }: Size,
  shadows: boolean,
): void {
  const { canvas, context } = surface;
  if (!renderer) {
    renderer = new WebGLRenderer({ canvas, context });
    renderer.setClearAlpha(0);
    renderer.shadowMap.enabled = true;
  }
  const borrowed = surface.painter !== renderer;
  surface.painter = renderer;
  if (borrowed) renderer.resetState();
  if (borrowed || canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);
  renderer.shadowMap.autoUpdate = shadows;
  renderer.render(scene, camera);
}
