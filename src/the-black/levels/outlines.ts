/** The boards of the variants' levels, as rows with a `.` for each gap. */
function oblong(width: number, height: number): string[] {
  return Array<string>(height).fill('0'.repeat(width));
}

function drawn(rows: string): string[] {
  return rows.split(' ');
}

export const OUTLINES = {
  four: oblong(4, 4),
  five: oblong(5, 5),
  card: oblong(3, 4),
  door: oblong(4, 5),
  banner: oblong(5, 3),
  tablet: oblong(4, 6),
  table: oblong(6, 5),
  page: oblong(5, 7),
  wall: oblong(7, 6),
  plus: drawn('.000. 00000 00.00 00000 .000.'),
  gem: drawn('..0.. .000. 00000 .000. ..0..'),
  pebble: drawn('.000. 00000 00000 00000 .000.'),
  frame: drawn('000000 000000 00..00 00..00 000000 000000'),
  stairs: drawn('00.... 000... 0000.. 00000. 000000 000000'),
  arch: drawn('.0000. 000000 00..00 00..00 00..00'),
  diamond: drawn('...0... ..000.. .00000. 0000000 .00000. ..000.. ...0...'),
  heart: drawn('.00.00. 0000000 0000000 .00000. ..000.. ...0...'),
  cross: drawn('..000.. ..000.. 0000000 0000000 0000000 ..000.. ..000..'),
  hourglass: drawn('0000000 .00000. ..000.. ..000.. .00000. 0000000'),
  ring: drawn('..000.. .00000. 000.000 00...00 000.000 .00000. ..000..'),
  window: drawn('0000000 0..0..0 0..0..0 0000000 0..0..0 0..0..0 0000000'),
  crown: drawn('0..0..0 00.0.00 0000000 0000000 0000000'),
  pine: drawn('...0... ..000.. .00000. ..000.. .00000. 0000000 ...0...'),
  moth: drawn('00...00 000.000 0000000 .00000. 0000000 000.000'),
  pinwheel: drawn('.00.... .000.00 ..00000 .00000. 00000.. 00.000. ....00.'),
  keyhole: drawn('.00000. 000.000 00...00 000.000 000.000 000.000 .00000.'),
  lattice: drawn('0000000 000.000 0000000 0.000.0 0000000 000.000 0000000'),
  clover: drawn('000.000 0000000 0000000 .00.00. 0000000 0000000 000.000'),
  coin: drawn('..000.. .00000. 0000000 000.000 0000000 .00000. ..000..'),
  shield: drawn('00.0.00 0000000 0000000 0000000 0000000 .00000. ..000..'),
};

export type Outline = keyof typeof OUTLINES;
