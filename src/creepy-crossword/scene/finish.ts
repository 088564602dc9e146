/** A slab's colours. Whatever the owner's palette, what is carved stands out from the stone as it is lit. */
import { Color } from 'three';
import { clamp } from '../../core/numbers.js';
import type { Face } from './face.js';

export type SlabColour = 'accent' | 'stone' | 'word' | 'solved';
export type Palette = Readonly<Record<SlabColour, Color>>;

/** Something to carve on. */
export interface Ground {
  /** Its luminance on the screen. */
  readonly light: number;
  /** Black or white. */
  readonly ink: Color;
  /** The rim that sets a glyph off: dark above 0, and light below. */
  readonly rim: number;
}

export interface Finish extends Ground {
  /** The stone's own colour, before the moon lights it. */
  readonly tint: Color;
}

export const WHITE: Color = new Color('white');
export const RED: Color = new Color('#f2281c');
export const BLACK: Color = new Color('#07040f');
/** What the moon and the sky make of each channel of a slab's top, with its weathering. */
const LIT = new Color(1.1, 1.03, 1.07);
/** The luminance above which black stands out better than white. */
const PALE = 0.183;
/** Stone is kept from the luminances between these, where its speckles would leave neither ink a contrast of 4.5. */
const [DARK_UP_TO, PALE_FROM] = [0.145, 0.28];
/** Stone between them goes dark up to this, as gold looks best on dark. */
const PARTING = 0.23;
/** Black stone is lifted to this, so that its edges catch some light. */
const BLACKEST = 0.008;
/** Solved stone that is dark is polished down to this, for gold to stand out. */
const POLISHED = 0.102;

const lit = new Color();

function luminance({ r, g, b }: Color): number {
  return 0.2126 * Math.min(r, 1) + 0.7152 * Math.min(g, 1) + 0.0722 * Math.min(b, 1);
}

export function contrast(colour: Color, { light }: Ground): number {
  const ratio = (luminance(colour) + 0.05) / (light + 0.05);
  return Math.max(ratio, 1 / ratio);
}

function groundOf(light: number): Ground {
  return light > PALE ? { light, ink: BLACK, rim: -0.3 } : { light, ink: WHITE, rim: 0.6 };
}

/** A setter's shade is painted as it is, with no light on it. */
export function shaded(shade: Color): Ground {
  return groundOf(luminance(shade));
}

/** The colour, taken no further towards the ground's ink than gives this contrast. */
export function legible(colour: Color, ground: Ground, ratio: number): Color {
  if (contrast(colour, ground) >= ratio) return colour;
  const { light, ink } = ground;
  const wanted = (light + 0.05) * (ink === WHITE ? ratio : 1 / ratio) - 0.05;
  const from = luminance(colour);
  return colour.clone().lerp(ink, clamp((wanted - from) / (luminance(ink) - from || 1), 0, 1));
}

export function finishOf(
  { cell, whim, active, mentioned, wrong }: Face,
  { stone, word, accent }: Palette,
): Finish {
  const tint = stone.clone().multiplyScalar(1.02);
  const light = (): number => luminance(lit.copy(tint).multiply(LIT));
  const grey = luminance(tint);
  if (grey < BLACKEST) tint.addScalar(BLACKEST - grey);
  // Grey first, as orange over a bluish stone would make mauve. Pale stone takes more of the word to show it.
  if (wrong) tint.setScalar(grey * 0.15).lerp(RED, active ? 0.42 : 0.2);
  else if (active) tint.setScalar(grey * (grey > 0.4 ? 0.5 : 0.65)).lerp(word, grey > 0.4 ? 0.4 : 0.15);
  else if (mentioned) tint.multiplyScalar(0.7).lerp(accent, 0.07);
  // Before the whim, so that slabs in one state share an ink.
  const pale = light() > PARTING;
  tint.multiplyScalar(cell.locked ? 1.1 : 0.91 + 0.18 * ((whim * 17) % 1));
  const wanted = pale ? Math.max(light(), PALE_FROM) : Math.min(light(), cell.locked ? POLISHED : DARK_UP_TO);
  tint.multiplyScalar(wanted / light() || 1);
  return { ...groundOf(light()), tint };
}
