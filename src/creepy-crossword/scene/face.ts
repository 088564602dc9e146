/** What is carved on a slab's top. Every state has a shape of its own as well as a colour. */
import { Color } from 'three';
import type { Break } from '../../puzzles/breaks.js';
import type { Side, Square } from '../../puzzles/puzzle.js';
import type { Cell } from '../rules/position.js';
import type { Carving } from './carvings.js';
import { contrast, legible, RED, shaded, WHITE, type Finish, type Ground, type Palette } from './finish.js';
import { GLYPH_PX, MARK_CELL_PX, type Mark } from './glyphs.js';
import { letterOf, numeralsOf } from './lettering.js';

/** What is settled when a slab is laid. */
export interface Setting {
  readonly square: Square;
  readonly number: string;
  /** Its place in the solution word, from 1, or empty. */
  readonly ordinal: string;
  readonly breaks: readonly Break[];
  /** 1 where rows read from the left, and -1 where they read from the right. */
  readonly reading: number;
  /** From 0 to 1. It turns, shades and weathers the slab, so that no two look alike. */
  readonly whim: number;
}

export interface Face extends Setting {
  readonly cell: Cell;
  /** In the active word. */
  readonly active: boolean;
  readonly cursor: boolean;
  /** In an entry that the active clue speaks of. */
  readonly mentioned: boolean;
  /** In a word that has been found wrong. */
  readonly wrong: boolean;
}

const MOSS = new Color('#56706e');
const WEAR = [' crack', ' chip', ' moss'] as const;
/** The side of a mark's square, in cell widths. */
const MARK = GLYPH_PX / MARK_CELL_PX;
/** In the active word a shade draws in by this much of a cell, to let the word's colour show. */
const SHADE_INSET = 0.04;
/** Contrasts, with some to spare for the stone's speckles. A darkened gold needs the most to look carved. */
const [GLOW, SHAPE, LIGHT_TEXT, DARK_TEXT] = [2.4, 3.4, 4.8, 6.5];

export function mark(glyph: Mark, colour: Color, rim = 0, x = 0, z = 0): Carving {
  return { glyph, colour, x, z, wide: MARK, tall: MARK, rim };
}

/** The most carvings that a slab can come to have. */
export function slotsFor({ square: { circle, shade, bars = [] }, number, ordinal, breaks }: Setting): number {
  const ring = circle || ordinal ? 1 : 0;
  return 5 + number.length + ordinal.length + breaks.length + bars.length + ring + (shade ? 2 : 0);
}

/** The active word's edge, the dashes of a mentioned one, or the cursor. */
function outlines(face: Face, { accent, word }: Palette, stone: Ground, ground: Ground): Carving[] {
  if (face.cursor) {
    // An accent that is lost on the stone, or is much like the word's own edge, is drawn between two lines of ink.
    const likeWord = Math.hypot(accent.r - word.r, accent.g - word.g, accent.b - word.b) < 0.6;
    const lined = likeWord || contrast(accent, stone) < SHAPE;
    return lined ? [mark(' keyline', stone.ink), mark(' band', accent)] : [mark(' cursor', accent)];
  }
  const dashes = face.number ? ' open dashes' : ' dashes';
  return [
    ...(face.wrong ? [mark(' shards', legible(RED, stone, GLOW))] : []),
    ...(face.active && !face.wrong ? [mark(' ember', legible(word, stone, GLOW))] : []),
    ...(face.mentioned ? [mark(dashes, legible(accent, ground, SHAPE), ground.rim / 2)] : []),
  ];
}

/** A setter's bars, word breaks and hyphens. */
function dividers({ square, breaks, reading }: Face, { ink, rim }: Ground): Carving[] {
  const on = (side: Side, upright: Mark, level: Mark, thickness = 1): Carving => {
    const out = side === 'top' || side === 'left' ? -0.5 : 0.5;
    return side === 'left' || side === 'right'
      ? { ...mark(upright, ink, Math.sign(rim), out * reading), wide: MARK * thickness }
      : { ...mark(level, ink, Math.sign(rim), 0, out), tall: MARK * thickness };
  };
  // A black one must be wider than the dark gap that it lies in.
  const thickness = ink === WHITE ? 1 : 1.6;
  return [
    ...(square.bars ?? []).map((side) => on(side, ' upright', ' level', thickness)),
    ...breaks.map(({ side, hyphen }) =>
      hyphen
        ? on(side, ' level dash', ' upright dash')
        : on(side, ' upright break', ' level break', thickness),
    ),
  ];
}

/** From the lowest to the uppermost. */
export function carvingsOf(face: Face, palette: Palette, stone: Finish): Carving[] {
  const { square, number, ordinal, whim, cell, active, mentioned } = face;
  const shade = square.shade ? new Color(square.shade) : undefined;
  const ground = shade ? shaded(shade) : stone;
  const { ink, rim } = ground;
  const inset = shade && active ? SHADE_INSET : 0;
  const solved = cell.locked && !square.given;
  const gold = legible(palette.solved, ground, SHAPE);
  const lettered = solved ? legible(palette.solved, ground, ink === WHITE ? LIGHT_TEXT : DARK_TEXT) : ink;
  const wear = WEAR[Math.floor((whim * 61) % 6)];
  const carvings: Carving[] = [];

  // Hatching tells a shaded slab from a plain one even if the shade is the stone's own grey.
  if (shade) {
    const size = MARK * (1 - inset / 0.42);
    for (const each of [mark(' tile', shade, 0.5), mark(' hatch', ink)])
      carvings.push({ ...each, wide: size, tall: size });
  }
  if (square.given) carvings.push(mark(' rule', ink, rim));
  else if (solved) carvings.push(mark(' inlay', gold, rim * 0.6));
  else if (wear && !(shade || active || mentioned || ordinal || cell.mark)) {
    const colour = wear === ' moss' && ink === WHITE ? MOSS : stone.tint.clone().multiplyScalar(0.56);
    carvings.push(mark(wear, colour));
  }
  if (ordinal) carvings.push(mark(number ? ' open ring' : ' ring', square.circle ? ink : gold, rim / 2));
  else if (square.circle) carvings.push(mark(number ? ' open circle' : ' circle', ink, rim / 2));
  if (cell.mark === 'wrong') carvings.push(mark(' stroke', legible(RED, ground, SHAPE), rim / 2));
  carvings.push(...outlines(face, palette, stone, ground));
  if (cell.mark === 'revealed') carvings.push(mark(' corner', ink, rim));
  carvings.push(...dividers(face, stone));
  if (cell.text) carvings.push(letterOf(face, lettered, ground));
  return [...carvings, ...numeralsOf(face, ground, inset)];
}
