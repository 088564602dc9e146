/**
 * The camera never turns, so the diorama is arranged as the player sees it: X runs to the right and Y up, in cell widths
 * from the grid's top left corner. Slabs are seen from high up, to be read. All else is seen from lower, to have a face.
 */
import { Matrix4, Vector3 } from 'three';
import { TAU, type Point } from '../../../core/numbers.js';
import type { Model } from '../model/model.js';

/** How far above the ground the scenery is seen from, in radians. */
export const PITCH: number = (26 * TAU) / 360;
/** A drawing's length, in cell widths. */
export const UNIT: number = 1 / 20;
const [COS, SIN] = [Math.cos(PITCH), Math.sin(PITCH)];
/** Towards the player. */
export const EYE: Vector3 = new Vector3(0, SIN, COS);

export interface Bounds {
  readonly left: number;
  readonly right: number;
  readonly bottom: number;
  readonly top: number;
}

/** A model that stands in the picture. */
export interface Piece {
  readonly model: Model;
  readonly at: Point;
  /** 1 unless given. Negative to mirror it. */
  readonly size?: number;
  /** In radians, to the right. */
  readonly turn?: number;
  /** The share of its colour that it loses to the night, but for what shines. */
  readonly dusk?: number;
  /** The solved word, from 1, that brings it up out of the ground, or that lights it if it has a light. */
  readonly step?: number;
}

/** The place on the ground that is seen at a point of the picture. */
export function groundAt({ x, y }: Point): Vector3 {
  return new Vector3(x, 0, -y / SIN);
}

/** Where a place is in the picture, and as `z` how near. */
export function seenAt({ x, y, z }: Vector3): Point & { readonly z: number } {
  return { x, y: y * COS - z * SIN, z: z * COS + y * SIN };
}

/** Takes a piece's model to where it stands. */
export function placementOf({ at, size = 1, turn = 0 }: Piece): Matrix4 {
  const scale = new Vector3(size, Math.abs(size), Math.abs(size)).multiplyScalar(UNIT);
  return new Matrix4().makeRotationY(turn).scale(scale).setPosition(groundAt(at));
}

const measured = new WeakMap<Model, Bounds>();

/** The box round a model in the picture. */
export function boundsOf({ model, at, size = 1 }: Piece): Bounds {
  if (!measured.has(model)) {
    const seen = model.facets.flatMap(({ corners }) => corners.map(seenAt));
    const [xs, ys] = [seen.map(({ x }) => x), seen.map(({ y }) => y)];
    measured.set(model, {
      left: Math.min(0, ...xs),
      right: Math.max(0, ...xs),
      bottom: Math.min(0, ...ys),
      top: Math.max(0, ...ys),
    });
  }
  const { left, right, bottom, top } = measured.get(model)!;
  const across = size * UNIT;
  const up = Math.abs(across);
  return {
    left: at.x + across * (size < 0 ? right : left),
    right: at.x + across * (size < 0 ? left : right),
    bottom: at.y + up * bottom,
    top: at.y + up * top,
  };
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function boxRound({ x, y }: Point, reach: number): Bounds {
  return { left: x - reach, right: x + reach, bottom: y - reach, top: y + reach };
}

export function grown({ left, right, bottom, top }: Bounds, by: number): Bounds {
  return { left: left - by, right: right + by, bottom: bottom - by, top: top + by };
}

export function overlap(a: Bounds, b: Bounds): boolean {
  return a.left < b.right && a.right > b.left && a.bottom < b.top && a.top > b.bottom;
}

export function within(inner: Bounds, { left, right, bottom, top }: Bounds): boolean {
  return inner.left >= left && inner.right <= right && inner.bottom >= bottom && inner.top <= top;
}
