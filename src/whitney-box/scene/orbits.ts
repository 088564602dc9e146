import { Color, Mesh, MeshBasicMaterial, RingGeometry, type BufferGeometry } from 'three';
import { merged } from '../../core/stage/shapes.js';
import { CYCLE_RING, orbitOf } from '../view.js';

/** More rings than this crowd into a haze on a phone. */
const MOST_RINGS = 16;
const WIDTH = 0.004;

function ring(radius: number): BufferGeometry {
  return new RingGeometry(radius - WIDTH / 2, radius + WIDTH / 2, 96).translate(0, 0, -0.2);
}

/** Faint orbits, each in its sphere's hue, and the track of the cycle's ring. */
export function makeOrbits(hues: readonly Color[], ink: string): Mesh {
  const every = Math.ceil(hues.length / MOST_RINGS);
  const orbits = hues.flatMap((hue, index) =>
    (hues.length - 1 - index) % every === 0 ? [[ring(orbitOf(index + 1, hues.length)), hue] as const] : [],
  );
  const material = new MeshBasicMaterial({
    vertexColors: true,
    transparent: true,
    opacity: 0.17,
    depthWrite: false,
  });
  return new Mesh(merged([...orbits, [ring(CYCLE_RING), new Color(ink)]]), material);
}
