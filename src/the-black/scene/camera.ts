import { Vector3, type PerspectiveCamera } from 'three';
import type { Size } from '../../core/numbers.js';
import { TILE_TOP } from './motion.js';
import { MARGIN, SETBACK, SLAB_DEPTH } from './slab.js';

export const FIELD_OF_VIEW = 19;
/**
 * The tilt from straight above, in radians, just enough to show the tiles' thickness; and the share of the board's
 * box that the slab may fill, whose shadow needs room below.
 */
const ROOMY = { tilt: 0.35, width: 0.88, height: 0.88 };
/** Where tiles would be too small to tap, they take all the room that there is. */
const TIGHT = { tilt: 0.2, width: 0.98, height: 0.97 };
const TIGHT_UNDER_PX = 38;
/** A small board's tiles are no larger than this. */
const LARGEST_PX = 132;

const corner = new Vector3();

/** Stands the camera as close as it can be with the whole slab in view, and centred. */
export function frameBoard(camera: PerspectiveCamera, grid: Size, { width, height }: Size): void {
  const [across, half] = [grid.width / 2 + MARGIN, grid.height / 2 + MARGIN];
  let distance = 8 * Math.max(across, half);
  let aim = 0;
  const fit = Math.min(width / grid.width, height / grid.height) < TIGHT_UNDER_PX ? TIGHT : ROOMY;
  camera.aspect = width / height;
  // Perspective makes the fit depend on the distance, so it is refined a few times.
  for (let pass = 0; pass < 8; pass++) {
    camera.position.set(0, aim - Math.sin(fit.tilt) * distance, Math.cos(fit.tilt) * distance);
    camera.lookAt(0, aim, 0);
    camera.near = distance / 2;
    camera.far = distance * 2;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    const { x: side, y: bottom } = corner.set(across, SETBACK - half, -SLAB_DEPTH).project(camera);
    const { y: top } = corner.set(0, half, TILE_TOP).project(camera);
    aim += (half * (top + bottom)) / (top - bottom);
    distance *= Math.max(
      side / Math.min(fit.width, (2 * across * LARGEST_PX) / width),
      (top - bottom) / 2 / fit.height,
    );
  }
}
