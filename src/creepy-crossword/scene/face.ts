/** What a slab's top looks like. Every state has a shape of its own as well as a colour. */
import { Color } from 'three';
import type { Cell } from '../rules/position.js';
import type { Square } from '../../puzzles/puzzle.js';
import type { Carving } from './carvings.js';
import { GLYPH_PX, MARK_CELL_PX, NUMERAL, type Mark } from './glyphs.js';

export type SlabColour = 'accent' | 'stone' | 'word' | 'solved';
export type Palette = Readonly<Record<SlabColour, Color>>;

export interface Face {
  readonly square: Square;
  readonly number: string;
  /** 1 where rows read from the left, and -1 where they read from the right. */
  readonly reading: number;
  /** From 0 to 1. It turns, shades and weathers the slab, so that no two look alike. */
  readonly whim: number;
  readonly cell: Cell;
  /** In the active word. */
  readonly active: boolean;
}

export const WHITE: Color = new Color('white');
export const BLACK: Color = new Color('#07040f');
const MOSS = new Color('#56706e');
const WEAR = [' crack', ' chip', ' moss'] as const;
/* In cell widths. Glyphs are drawn taller than they are wide, as the camera's slant shortens them. */
const MARK = GLYPH_PX / MARK_CELL_PX;
const LETTER = 0.78;
const DIGIT = { size: 0.41, step: 0.18, room: 0.66 };
const STRETCH = 1.1;
/** The luminance above which dark letters stand out better than white. */
const PALE = 0.2;

const shade = new Color();

function luminance({ r, g, b }: Color): number {
  return 0.21 * r + 0.72 * g + 0.07 * b;
}

export function mark(glyph: Mark, colour: Color, rim = 0, x = 0, z = 0): Carving {
  return { glyph, colour, x, z, wide: MARK, tall: MARK, rim };
}

/** The most carvings that a slab can come to have. */
export function slotsFor({ circle, shade, bars = [] }: Square, number: string): number {
  return 3 + number.length + bars.length + (circle ? 1 : 0) + (shade ? 2 : 0);
}

/** Sets `tint` to the colour of the stone. */
export function tintOf({ cell, whim, active }: Face, { stone, word }: Palette, tint: Color): Color {
  tint.copy(stone).multiplyScalar(cell.locked ? 1.08 : 0.82 + 0.16 * ((whim * 17) % 1));
  if (!active) return tint;
  // Grey first, as orange over a bluish stone would make mauve.
  return tint.setScalar(luminance(tint) * 0.65).lerp(word, 0.15);
}

/** From the lowest to the uppermost. */
export function carvingsOf(face: Face, palette: Palette): Carving[] {
  const { square, number, reading, whim, cell, active } = face;
  const pale = luminance(square.shade ? shade.set(square.shade) : palette.stone) > PALE;
  const [ink, rim] = pale ? [BLACK, 0] : [WHITE, 0.6];
  const solved = cell.locked && !square.given;
  const wear = WEAR[Math.floor((whim * 61) % 6)];
  const carvings: Carving[] = [];

  // Hatching tells a shaded slab from a plain one even if the shade is the stone's own grey.
  if (square.shade) {
    const size = MARK * (active ? 0.86 : 1);
    for (const each of [mark(' tile', new Color(square.shade), 0.5), mark(' hatch', ink)])
      carvings.push({ ...each, wide: size, tall: size });
  }
  if (square.given) carvings.push(mark(' rule', ink, rim));
  else if (solved) carvings.push(mark(' inlay', palette.solved, 0.35));
  else if (wear && !square.shade && !active)
    carvings.push(mark(wear, wear === ' moss' ? MOSS : palette.stone.clone().multiplyScalar(0.5)));
  if (active) carvings.push(mark(' ember', palette.word));
  if (square.circle)
    carvings.push(mark(number ? (reading > 0 ? ' open left' : ' open right') : ' circle', ink, rim / 2));
  for (const bar of square.bars ?? []) {
    const out = bar === 'top' || bar === 'left' ? -0.5 : 0.5;
    const upright = bar === 'left' || bar === 'right';
    carvings.push(upright ? mark(' upright', WHITE, 1, out * reading) : mark(' level', WHITE, 1, 0, out));
  }

  if (cell.text) {
    const wide = LETTER * (square.circle || number.length > 1 ? 0.9 : 1);
    carvings.push({
      glyph: cell.text,
      colour: solved && !pale ? palette.solved : ink,
      x: number ? 0.05 * reading : 0,
      z: number.length > 1 ? 0.125 : square.circle && !number ? 0.02 : 0.085,
      wide,
      tall: wide * STRETCH * (number && cell.text.length > 3 ? 0.8 : 1),
      rim,
    });
  }
  const digits = [...number];
  const step = Math.min(DIGIT.step, DIGIT.room / digits.length);
  const start = reading > 0 ? -0.41 : 0.41 - step * digits.length;
  digits.forEach((digit, index) =>
    carvings.push({
      glyph: NUMERAL + digit,
      colour: ink,
      x: start + (index + 0.5) * step,
      z: -0.295,
      wide: (DIGIT.size * step) / DIGIT.step,
      tall: DIGIT.size * STRETCH,
      rim: rim * 1.4,
    }),
  );
  return carvings;
}
