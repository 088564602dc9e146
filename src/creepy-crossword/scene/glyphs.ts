/**
 * What can be carved: a cell's text, perhaps after `PENCIL`, a character of a number after `NUMERAL`, or a mark. Each
 * is drawn in three channels: green for the crisp shape, red for a rim round it, and blue for a soft light.
 */
import { clamp, upTo } from '../../core/numbers.js';

/** The side of a glyph's square. Text is drawn at this size, as browsers round or refuse a very small font. */
export const GLYPH_PX = 128;
/** A cell's width in the square of a mark, which leaves room for a glow. */
export const MARK_CELL_PX = 100;
/** No cell's text starts with a space, so these cannot be mistaken for one. */
export const NUMERAL = ' #';
export const PENCIL = ' ~';
const FONT_PX = 100;
const WIDEST_PX = 100;
const RIM_PX = 13;

const DASHES = 'M39-28v10m0 13v10m0 13v10M28 39H18M5 39H-5m-13 0h-10M-39 28V18m0-13V-5M28-39H18M5-39';

/** How glyphs are drawn. Where rows read from the right, marks are mirrored. */
export interface Script {
  readonly font: string;
  readonly reading: number;
}

const frame = (half: number): string =>
  `M${-half} 0V${6 - half}q0-6 6-6H${half - 6}q6 0 6 6V${half - 6}q0 6-6 6H${6 - half}q-6 0-6-6Z`;

/** A path, the width of its line (0 to fill it, below 0 for only its light), and how far its light spreads. */
const MARKS = {
  ' cursor': [frame(46), 10, 13],
  ' keyline': [frame(48), 16],
  ' band': [frame(48), 7],
  ' ember': [frame(45), -2.4, 11],
  ' shards': ['M-45-45l15 7 15-7 15 7 15-7 15 7 15-7M-45 45l15-7 15 7 15-7 15 7 15-7 15 7', 4, 9],
  ' inlay': [frame(43), 2.4],
  ' tile': [frame(42), 0],
  ' hatch': ['M-42 22l20 20m-20-10l10 10M42-22l-20-20m20 10l-10-10', 3],
  ' circle': ['M0-41a41 41 0 1 0 .1 0Z', 4],
  // What is open leaves room for the number, as a ring does for the ordinal.
  ' open circle': ['M0-41a41 41 0 1 1-40 33', 4],
  ' ring': ['M5 39.7A40 40 0 1 1 38 12', 3.4],
  ' open ring': ['M5 39.7A40 40 0 0 1-39-8M2-40A40 40 0 0 1 38 12', 3.4],
  ' dashes': [`${DASHES}H-5m-13 0h-10M-39-28v10`, 4.5],
  ' open dashes': [DASHES, 4.5],
  ' corner': ['M15-42H42V-13Z', 0],
  ' stroke': ['M-37 37L37-37', 6],
  ' upright': ['M0-46V46', 11],
  ' level': ['M-46 0H46', 12],
  ' upright break': ['M0-19V19', 7],
  ' level break': ['M-19 0H19', 8],
  ' upright dash': ['M0-6V12', 7],
  ' level dash': ['M-10 0H10', 8],
  ' rule': ['M-22 41H22', 4],
  ' star': ['M0-44Q6-6 44 0Q6 6 0 44Q-6 6-44 0Q-6-6 0-44', 0, 12],
  ' dust': ['M-14-30l36 8 8 34-30 20-30-26Z', 0, 8],
  ' crack': ['M42 12l-13 5-3 10-9 4m9-4l5 9M-42 26l8 2 3 6', 2.4],
  ' chip': ['M14-42l3 11 10 4 2 8m-2-8l8-4M-20 42l2-9-7-5', 2.4],
  ' moss': ['M-42 18q9-2 10 7q10-2 11 7q11 0 10 10H-38l-4-4ZM42 30q-10 0-11 12h7l4-4Z', 0],
} as const;

export type Mark = keyof typeof MARKS;
export const ALL_MARKS: readonly string[] = Object.keys(MARKS);

/** Draws about the pen's origin. */
export function drawGlyph(pen: CanvasRenderingContext2D, glyph: string, { font, reading }: Script): void {
  pen.globalCompositeOperation = 'lighter';
  pen.lineJoin = pen.lineCap = 'round';
  pen.fillStyle = '#0f0';
  pen.strokeStyle = '#f00';
  if (glyph in MARKS) drawMark(pen, MARKS[glyph as Mark], reading);
  // Serifs blur when small, and some such fonts have numerals that hang below the line.
  else if (glyph.startsWith(NUMERAL)) drawText(pen, glyph.slice(NUMERAL.length), 'Arial, sans-serif');
  else if (glyph.startsWith(PENCIL)) drawText(pen, glyph.slice(PENCIL.length), font, 'italic 400');
  else drawText(pen, glyph, font);
}

function drawMark(
  pen: CanvasRenderingContext2D,
  [outline, line, light = 0]: readonly [string, number, number?],
  reading: number,
): void {
  const path = new Path2D(outline);
  pen.scale(reading, 1);
  pen.lineWidth = Math.abs(line) + 5;
  if (!light) pen.stroke(path);
  pen.lineWidth = Math.abs(line);
  pen.strokeStyle = line > 0 ? '#0f0' : '#00f';
  pen.shadowColor = light ? '#00f' : '#0000';
  pen.shadowBlur = light * pen.getTransform().d;
  if (line) pen.stroke(path);
  else pen.fill(path);
}

/** A rebus is set smaller, on as many lines as keep its letters largest. */
function drawText(pen: CanvasRenderingContext2D, text: string, font: string, style = '700'): void {
  // In the scripts from Devanagari on, a cell holds one letter, however many characters that takes.
  const isSyllable = /^[\u0900-\u1cff\u3040-\ud7ff]/.test(text) && !/^\P{M}{2}/u.test(text);
  const letters = (!isSyllable && text.match(/\P{M}\p{M}*/gu)) || [text];
  const count = letters.length < 4 ? 1 : Math.round(Math.sqrt(letters.length / 1.5));
  const each = Math.ceil(letters.length / count);
  pen.font = `${style} ${FONT_PX}px ${font}`;
  // A wide one is partly made smaller, and partly squeezed.
  const fit = isSyllable ? clamp((1.2 * WIDEST_PX) / pen.measureText(text).width, 0.55, 0.86) : 1;
  const size = FONT_PX * Math.min(fit / count ** 0.85, 1.85 / each, each > 1 ? 0.75 : 1);
  pen.font = `${style} ${size}px ${font}`;
  pen.textAlign = 'center';
  pen.lineWidth = (RIM_PX * size) / FONT_PX;
  const capitals = pen.measureText('H').actualBoundingBoxAscent;
  for (const line of upTo(count)) {
    const part = letters.slice(line * each, (line + 1) * each).join('');
    // Accents, tails and Chinese characters stand beyond the capitals, and are moved to stay in the square.
    const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = pen.measureText(part);
    const wanted = capitals / 2 + (line - (count - 1) / 2) * size * 0.86;
    const y = Math.max(above - 56, Math.min(wanted, 52 - below));
    pen.strokeText(part, 0, y, WIDEST_PX);
    pen.fillText(part, 0, y, WIDEST_PX);
  }
}
