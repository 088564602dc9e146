import {
  DirectionalLight,
  Group,
  HemisphereLight,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  Vector3,
  type PerspectiveCamera,
} from 'three';
import type { Size } from '../../core/numbers.js';
import { drawnTexture } from '../../core/stage/scene/textures.js';
import { TILE_TOP } from './motion.js';
import { RIM, TRAY_DEPTH } from './pieces.js';

export const FIELD_OF_VIEW = 19;
/**
 * The tilt from straight above, in radians, just enough to show the tiles' thickness; and the share of the board's
 * box that the tray may fill, whose shadow needs room below.
 */
const ROOMY = { tilt: 0.36, width: 0.92, height: 0.87 };
/** Where tiles would be too small to tap, they take all the room that there is. */
const TIGHT = { tilt: 0.2, width: 0.98, height: 0.97 };
const TIGHT_UNDER_PX = 38;
const SHADOW_TEXELS = 512;

/** The lights, which together bring a white face to just about full white. */
export function makeLights(size: number): Group {
  const sky = new HemisphereLight(0xffffff, 0x585858, 0.52 * Math.PI);
  sky.position.set(-0.2, 0.1, 1);
  const lamp = new DirectionalLight(0xffffff, 0.55 * Math.PI);
  lamp.position.set(-0.55, 0.6, 1).multiplyScalar(size);
  lamp.castShadow = true;
  const reach = size * 0.75 + 0.6;
  Object.assign(lamp.shadow.camera, {
    left: -reach,
    right: reach,
    top: reach,
    bottom: -reach,
    near: 0.1,
    far: size * 3,
  });
  lamp.shadow.mapSize.set(SHADOW_TEXELS, SHADOW_TEXELS);
  lamp.shadow.radius = (0.075 * SHADOW_TEXELS) / (2 * reach);
  lamp.shadow.normalBias = 0.06;
  return new Group().add(sky, lamp);
}

/** The tray's shadow on the desk. It never moves, so it is drawn once, and softer than a shadow map could make it. */
export function makeDeskShadow(size: number): Mesh {
  const map = drawnTexture(128, (pen) => {
    // Only the square's shadow falls on the canvas. Offset and blur are in pixels.
    pen.shadowColor = '#000';
    pen.shadowOffsetX = 128;
    pen.shadowBlur = 4;
    pen.fillRect(-0.9, 0.1, 0.8, 0.8);
  });
  const side = (size + 2 * RIM) / 0.8;
  const material = new MeshBasicMaterial({ map, transparent: true, opacity: 0.36, depthWrite: false });
  const shadow = new Mesh(new PlaneGeometry(side, side), material);
  shadow.position.set(0.01 * size, -0.012 * size, -TRAY_DEPTH);
  return shadow;
}

const corner = new Vector3();

/** Stands the camera as close as it can be with the whole tray in view, and centred. */
export function frameBoard(camera: PerspectiveCamera, size: number, { width, height }: Size): void {
  const half = size / 2 + RIM;
  let distance = size * 4;
  let aim = 0;
  const fit = Math.min(width, height) / size < TIGHT_UNDER_PX ? TIGHT : ROOMY;
  camera.aspect = width / height;
  // Perspective makes the fit depend on the distance, so it is refined a few times.
  for (let pass = 0; pass < 8; pass++) {
    camera.position.set(0, aim - Math.sin(fit.tilt) * distance, Math.cos(fit.tilt) * distance);
    camera.lookAt(0, aim, 0);
    camera.near = distance / 2;
    camera.far = distance * 2;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    const { x: side, y: bottom } = corner.set(half, -half, -TRAY_DEPTH).project(camera);
    const { y: top } = corner.set(0, half, TILE_TOP).project(camera);
    aim += (half * (top + bottom)) / (top - bottom);
    distance *= Math.max(side / fit.width, (top - bottom) / 2 / fit.height);
  }
}
