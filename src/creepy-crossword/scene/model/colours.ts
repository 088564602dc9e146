/** A colour, as 0xrrggbb. */
export type Ink = number;

export const NIGHT: Ink = 0x120c28;
const EMBER = 0xff7818;
const MOONLIGHT = 0xfff6e0;
const SHADE = 0x26166c;
/** A facet that faces the moon this squarely has its own colour. */
const TRUE_COLOUR = 0.5;

export function mix(from: Ink, to: Ink, share: number): Ink {
  const channel = (shift: number): number =>
    (((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** Lamplight is a little redder than its lamp, as yellow over purple would make grey. */
export function lamplight(ink: Ink): Ink {
  return mix(ink, EMBER, 0.3);
}

/** A colour, and a share of what a surface gives back of a light. */
export function brightened(from: Ink, surface: Ink, light: Ink, share: number): Ink {
  const channel = (shift: number): number => {
    const gain = (((surface >> shift) & 255) * ((light >> shift) & 255)) / 255;
    return Math.min(255, ((from >> shift) & 255) + share * gain) << shift;
  };
  return channel(16) | channel(8) | channel(0);
}

/** The colour of a facet that faces the moon by -1 to 1. */
export function moonlit(ink: Ink, facing: number): Ink {
  // The sun would light a dark coat as much as a pale one; the moon does not.
  const sheen = 0.34 + ((ink >> 8) & 255) / 600;
  return facing > TRUE_COLOUR
    ? mix(ink, MOONLIGHT, (facing - TRUE_COLOUR) * sheen)
    : mix(ink, SHADE, Math.min((TRUE_COLOUR - facing) * 0.52, 0.62));
}
