import { upTo } from '../../core/numbers.js';
import { pinsOf, rings, type Pins } from '../rules/pins.js';
import { SPHERES } from '../rules/rules.js';

/** The player's pins are kept for the largest box, so that a pattern holds whatever the number of spheres. */
export function pinsWhere(ringing: (sphere: number) => boolean): Pins {
  const spheres = upTo(SPHERES.max).flatMap((index) => (ringing(index + 1) ? [index + 1] : []));
  return spheres.length === SPHERES.max ? null : pinsOf(spheres);
}

export function toggled(pins: Pins, sphere: number): Pins {
  return pinsWhere((each) => rings(pins, each) !== (each === sphere));
}
