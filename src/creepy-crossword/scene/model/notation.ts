/**
 * A drawing is text, one stroke to a line: a verb, an ink and numbers. Lengths are twentieths of a cell, with Y up from
 * the ground that the thing stands on, and Z towards the player. The ink `_` is the one that the drawing was given, and
 * `*` before an ink makes it shine. Solids:
 *
 *     ball                x y z radius [upright radius] [radius in depth]
 *     box                 x y z width height [depth] [its top's size in tenths]: from the middle of its foot
 *     spin                x y z sides, radius height radius height …: turned on a lathe, from the foot up
 *     limb, rod           first width, last width, x y z x y z …: a tube, curved or straight
 *     block, puff         z thickness x y x y …: an outline cut from a board, or rounded and blown up
 *
 * Paint, which is laid from the front on the solids before it. In a drawing with none, it waits for those of its user:
 *
 *     dot                 x y radius [upright radius]
 *     flat, blob          x y x y …: an outline, sharp or rounded
 *     line                first width, last width, x y x y …
 *     veil                a dot or a convex outline that can be seen through, for the sky
 *
 * And:
 *
 *     glow                x y z radius: a light
 *     a drawing's name    x y z [size in tenths, negative to mirror it] [degrees anticlockwise] [to the right] [forwards]
 *
 * `|` before a verb adds the stroke's mirror image, and `=` closes an outline with its own mirror image.
 */
import { Euler, Matrix4, Vector3 } from 'three';
import { Job, type Steps } from '../../../core/job.js';
import { TAU, upTo } from '../../../core/numbers.js';
import { DRAWINGS } from '../art/index.js';
import { INKS } from '../art/inks.js';
import type { Ink } from './colours.js';
import { paintOn, placed, type Facet, type Model } from './model.js';
import { curved, fan, filled, oval, ribbon, rounded, type Triangle } from './outlines.js';
import { ball, box, cushion, cutOut, tube, turned } from './solids.js';

/** A drawing such as `eyes` may have another for each of these, such as `eyes-wince`. */
export type Mood = '' | 'wince' | 'joy';

const PAINTS = ['dot', 'flat', 'blob', 'line', 'veil'];
const MIRROR = new Matrix4().makeScale(-1, 1, 1);

function shapeOf(name: string, numbers: readonly number[], closed: boolean): Triangle[] | undefined {
  const [first = 0, second = 0, third = 0, fourth, fifth, sixth, seventh = 10] = numbers;
  const at = new Vector3(first, second, third);
  const points = (from: number, each = 2): Vector3[] => {
    const found = upTo((numbers.length - from) / each).map(
      (index) => new Vector3(...numbers.slice(from + each * index, from + each * (index + 1))),
    );
    return closed
      ? [...found, ...found.flatMap(({ x, y }) => (x ? new Vector3(-x, y) : [])).reverse()]
      : found;
  };
  const shapes: Record<string, () => Triangle[]> = {
    ball: () => ball(at, fourth!, fifth, sixth),
    box: () => box(at, fourth!, fifth!, sixth, seventh / 10),
    spin: () => turned(at, fourth!, points(4)),
    limb: () => tube(curved(points(2, 3)), first, second),
    rod: () => tube(points(2, 3), first, second),
    block: () => cutOut(points(2), first, second),
    puff: () => cushion(rounded(points(2)), first, second),
    dot: () => fan(oval(at, third, fourth)),
    flat: () => filled(points(0)),
    blob: () => filled(rounded(rounded(points(0)))),
    line: () => ribbon(curved(curved(points(2))), first, second),
    veil: () => shapes[numbers.length > 4 ? 'flat' : 'dot']!(),
  };
  return shapes[name]?.();
}

function* strokeOf(line: string, given: Ink, mood: Mood): Steps<Model> {
  const [verb, colour, ...rest] = line.split(' ') as [string, string];
  const name = verb.replace(/^\W/, '');
  const ink = INKS[colour.replace('*', '')] ?? given;
  const numbers = rest.map(Number);
  const [x = 0, y = 0, z = 0, size = 10, ...degrees] = numbers;
  if (name === 'glow') return { facets: [], lights: [{ at: new Vector3(x, y, z), ink, radius: size }] };

  const kind = name === 'veil' ? name : PAINTS.includes(name) ? 'wet' : 'solid';
  const shines = colour[0] === '*';
  const shape = shapeOf(name, numbers, verb[0] === '=');
  if (shape) return { facets: shape.map((corners): Facet => ({ corners, ink, kind, shines })), lights: [] };

  const [roll, yaw, pitch] = upTo(3).map((axis) => ((degrees[axis] ?? 0) * TAU) / 360);
  const placement = new Matrix4()
    .makeRotationFromEuler(new Euler(pitch, yaw, roll, 'ZYX'))
    .scale(new Vector3(size, Math.abs(size), Math.abs(size)).divideScalar(10))
    .setPosition(x, y, z);
  return placed(yield* drawInSteps(DRAWINGS[`${name}-${mood}`] ?? DRAWINGS[name]!, ink, mood), placement);
}

const drawn = new Map<string, Model>();

/** The model of a drawing, in its own lengths. */
export function* drawInSteps(drawing: string, ink: Ink = 0, mood: Mood = ''): Steps<Model> {
  const key = ink + mood + drawing;
  if (!drawn.has(key)) {
    const model: Model = { facets: [], lights: [] };
    for (const line of drawing.trim().split(/\s*\n\s*/)) {
      const stroke = yield* strokeOf(line, ink, mood);
      for (const { facets, lights } of line[0] === '|' ? [placed(stroke, MIRROR), stroke] : [stroke]) {
        model.facets.push(...paintOn(model.facets, facets));
        model.lights.push(...lights);
      }
      yield;
    }
    drawn.set(key, model);
  }
  return drawn.get(key)!;
}

/** For a drawing that is small. */
export function draw(drawing: string, ink?: Ink, mood?: Mood): Model {
  return new Job(drawInSteps(drawing, ink, mood)).finish();
}
