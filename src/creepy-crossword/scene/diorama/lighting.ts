/** The moon and the lanterns. */
import { Vector3 } from 'three';
import { brightened, mix, moonlit, type Ink } from '../model/colours.js';
import type { Facet, Light } from '../model/model.js';
import type { Triangle } from '../model/outlines.js';
import type { Coat } from './layer.js';

/** A light's `radius` is that of its halo. It falls on things this many times as far off. */
export const THROW = 2.1;

/** A light, and the solved word that lights it if it is out at first. */
export interface Lamp extends Light {
  readonly step?: number;
}

const [edge, normal, way] = [new Vector3(), new Vector3(), new Vector3()];

/** Valid until the next call. */
export function normalOf([a, b, c]: Triangle): Vector3 {
  return normal.subVectors(b, a).cross(edge.subVectors(c, a)).normalize();
}

/** Towards the moon, which is on this side. It is taken to be a little in front, as faces must not be in the dark. */
export function moonOn(side: number): Vector3 {
  return new Vector3(0.56 * side, 0.68, 0.47);
}

function litBy(lamp: Lamp, share: number, surface: Ink, from: Ink): Ink {
  return brightened(from, mix(surface, 0xffffff, 0.15), lamp.ink, share);
}

/** A facet's colour by the moon and by the lamps that are lit, and once the strongest of the others is. */
export function coatOf(
  facet: Facet,
  moon: Vector3,
  lamps: readonly Lamp[] = [],
  corners: Triangle = facet.corners,
): Coat {
  const { ink, kind, shines } = facet;
  if (shines || kind !== 'solid') return { ink };
  const facing = normalOf(corners);
  const [a, b, c] = corners;
  let lit = moonlit(ink, facing.dot(moon));
  let waiting: Lamp | undefined;
  let most = 0;
  for (const lamp of lamps) {
    const distance = way.copy(a).add(b).add(c).divideScalar(-3).add(lamp.at).length();
    const near = 1 - distance / (THROW * lamp.radius);
    if (near <= 0) continue;
    const share = 0.85 * near * near * (0.2 + 0.8 * Math.max(0, facing.dot(way) / distance));
    if (!lamp.step) lit = litBy(lamp, share, ink, lit);
    else if (share > most) [waiting, most] = [lamp, share];
  }
  return { ink: lit, step: waiting?.step, later: waiting && litBy(waiting, most, ink, lit) };
}
