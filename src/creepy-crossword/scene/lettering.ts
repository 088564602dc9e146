/** Where a slab's letter, its clue number and its place in the solution word go, so that none touches another. */
import type { Color } from 'three';
import type { Carving } from './carvings.js';
import type { Face } from './face.js';
import type { Ground } from './finish.js';
import { NUMERAL, PENCIL } from './glyphs.js';

/* In cell widths. Glyphs are drawn taller than they are wide, as the camera's slant shortens them. */
const LETTER = 0.78;
const DIGIT = { size: 0.41, step: 0.18, room: 0.66 };
const STRETCH = 1.1;
/** A rim that parts a glyph from a line beneath it. */
const FULL_RIM = 0.85;

export function letterOf(face: Face, colour: Color, { rim }: Ground): Carving {
  const { square, number, ordinal, reading, cell } = face;
  const [size, x, z] = ordinal
    ? [number ? 0.78 : 0.86, 0, number ? 0.03 : -0.01]
    : [
        square.circle || number.length > 1 ? 0.9 : 1,
        number ? 0.05 : 0,
        number.length > 1 ? 0.125 : square.circle && !number ? 0.02 : 0.085,
      ];
  const pencilled = cell.mark === 'pencil';
  return {
    glyph: (pencilled ? PENCIL : '') + cell.text,
    colour,
    x: x * reading,
    z,
    wide: LETTER * size,
    tall: LETTER * size * STRETCH * (number && cell.text.length > 3 ? 0.8 : 1),
    rim: cell.mark === 'wrong' ? Math.sign(rim) * FULL_RIM : rim * (pencilled ? 0.4 : 1),
  };
}

/** The clue number is at the top where a row starts, and the ordinal in the opposite corner. Both stand `inset`. */
export function numeralsOf(
  { number, ordinal, reading }: Face,
  { ink, rim }: Ground,
  inset: number,
): Carving[] {
  const corner = (text: string, size: number, side: number, z: number): Carving[] => {
    const digits = [...text];
    const step = Math.min(DIGIT.step * size, DIGIT.room / digits.length);
    const start = side < 0 ? inset - 0.41 : 0.41 - inset - step * digits.length;
    return digits.map((digit, index) => ({
      glyph: NUMERAL + digit,
      colour: ink,
      x: start + (index + 0.5) * step,
      z,
      wide: (DIGIT.size * step) / DIGIT.step,
      tall: DIGIT.size * size * STRETCH,
      rim: Math.sign(rim) * FULL_RIM,
    }));
  };
  return [...corner(number, 1, -reading, inset - 0.295), ...corner(ordinal, 0.8, reading, 0.315 - inset)];
}
