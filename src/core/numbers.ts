/** Both ends are included. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A place in a grid, counted from 0. */
export interface Place {
  readonly row: number;
  readonly col: number;
}

export const TAU: number = 2 * Math.PI;

export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

/** The remainder that is never negative. */
export function wrap(value: number, period: number): number {
  const rest = value % period;
  return rest < 0 ? (rest + period) % period : Math.abs(rest);
}

/** 0, 1, and so on, up to but without `count`. */
export function upTo(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index);
}

/** The valid indexes of a list of this length. */
export function indexRange(length: number): Range {
  return { min: 0, max: length - 1 };
}

/** The frequency of a MIDI note: 69 is the A at 440 Hz. */
export function hertzOf(note: number): number {
  return 440 * 2 ** ((note - 69) / 12);
}
