/**
 * A drawing is text, one stroke to a line, painted in order: a verb, an ink and numbers. Lengths are twentieths of a
 * cell, with Y up from the ground that the thing stands on. The ink `_` is the one that the drawing was given.
 *
 *     ball, dot, glow     x y radius [upright radius]: plump, flat, or a light
 *     puff, blob          x y x y …: a rounded outline, plump or flat
 *     block, flat         x y x y …: a sharp outline, thick or flat
 *     veil                a dot or a convex outline that can be seen through
 *     box                 x y width height: flat, from the middle of its foot
 *     limb, line, rod     first width, last width, x y x y …: curved and plump, curved and flat, or straight
 *     a drawing's name    x y [size in tenths, negative to mirror it] [degrees anticlockwise]
 *
 * `|` before a verb adds the stroke's mirror image, and `=` closes an outline with its own mirror image.
 */
import { TAU, upTo, type Point } from '../../core/numbers.js';
import { INKS } from './art/inks.js';
import { PROPS } from './art/props.js';
import { RESIDENTS } from './art/residents.js';
import { SKY_PIECES } from './art/sky-pieces.js';
import { block, curved, dome, flat, glow, oval, rounded, tube } from './brushes.js';
import { facet, paint, type Ink, type Picture } from './picture.js';

const UNIT = 1 / 20;
const GLOW_ALPHA = 0.5;
const VEIL_ALPHA = 0.13;

export const DRAWINGS: Readonly<Record<string, string>> = { ...PROPS, ...RESIDENTS, ...SKY_PIECES };

type Placing = (point: Point) => Point;

/** Maps a drawing's own space to one in which it stands at a point, at a size, turned by some radians. */
export function placing(at: Point, size: number, turn: number): Placing {
  const [cos, sin] = [Math.cos(turn) * Math.abs(size), Math.sin(turn) * Math.abs(size)];
  const side = Math.sign(size);
  return ({ x, y }) => ({ x: at.x + side * x * cos - y * sin, y: at.y + side * x * sin + y * cos });
}

function stroke(picture: Picture, words: string[], given: Ink, place: Placing, scale: number): void {
  const [verb, colour, ...rest] = words as [string, string];
  const ink = INKS[colour] ?? given;
  const numbers = rest.map(Number);
  const [x = 0, y = 0, wide = 10, fourth] = numbers;
  const tall = fourth ?? wide;
  const points = upTo(numbers.length >> 1).map((at) => ({ x: numbers[2 * at]!, y: numbers[2 * at + 1]! }));
  if (verb[0] === '=') points.push(...points.flatMap(({ x, y }) => (x ? { x: -x, y } : [])).reverse());
  const outline = points.map(place);
  const path = outline.slice(1);
  const widths = [x * scale, y * scale] as const;
  const round = (): Point[] => oval({ x, y }, wide, tall, 6 + 18 * Math.sqrt(wide * scale)).map(place);
  const name = verb.replace(/\W/, '');

  switch (name) {
    case 'ball':
      return dome(picture, ink, round());
    case 'dot':
      return facet(picture, ink, ...round());
    case 'veil':
      return paint(
        picture,
        ...(numbers.length > 4 ? outline : round()).map((at) => ({ ...at, ink, alpha: VEIL_ALPHA })),
      );
    case 'glow':
      return glow(picture, ink, outline[0]!, wide * scale, tall * scale, GLOW_ALPHA);
    case 'puff':
      return dome(picture, ink, rounded(outline));
    case 'blob':
      return flat(picture, ink, rounded(rounded(outline)));
    case 'block':
      return block(picture, ink, outline);
    case 'flat':
      return flat(picture, ink, outline);
    case 'box': {
      const corner = (index: number): Point =>
        place({ x: x + (index % 3 ? wide : -wide) / 2, y: index > 1 ? y + tall : y });
      return facet(picture, ink, ...upTo(4).map(corner));
    }
    case 'limb':
      return tube(picture, ink, curved(path), widths, 0.6);
    case 'line':
      return tube(picture, ink, curved(curved(path)), widths, 0);
    case 'rod':
      return tube(picture, ink, path, widths, 0.3);
  }
  const inner = placing({ x, y }, wide / 10, ((fourth ?? 0) * TAU) / 360);
  strokes(picture, DRAWINGS[name]!, ink, (point) => place(inner(point)), (scale * Math.abs(wide)) / 10);
}

function strokes(picture: Picture, drawing: string, ink: Ink, place: Placing, scale: number): void {
  for (const line of drawing.trim().split('\n')) {
    const words = line.trim().split(' ');
    if (words[0]![0] === '|') stroke(picture, words, ink, ({ x, y }) => place({ x: -x, y }), scale);
    stroke(picture, words, ink, place, scale);
  }
}

/** The picture of a drawing, in cell widths. */
export function draw(drawing: string, ink: Ink = 0): Picture {
  const picture: Picture = [];
  strokes(picture, drawing, ink, ({ x, y }) => ({ x: x * UNIT, y: y * UNIT }), UNIT);
  return picture;
}
