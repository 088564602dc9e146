/** The spheres that ring, as rising numbers with one space between them, or `none`. All ring if it is `null`. */
export type Pins = string | null;

export function rings(pins: Pins, sphere: number): boolean {
  return pins === null || ` ${pins} `.includes(` ${sphere} `);
}

export function pinsOf(spheres: readonly number[]): string {
  return [...new Set(spheres)].sort((a, b) => a - b).join(' ') || 'none';
}
