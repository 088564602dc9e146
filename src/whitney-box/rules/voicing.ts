import type { Pins } from './pins.js';
import { noteOf, type Tuning } from './tuning.js';

export type Instrument = 'celesta' | 'bells' | 'marimba' | 'organ';
/** Shared recordings name one by its place here. */
export const INSTRUMENTS: readonly Instrument[] = ['celesta', 'bells', 'marimba', 'organ'];

/** All that decides how a crossing sounds. Each is an attribute, and a choice of the player's. */
export interface Voicing {
  readonly instrument: Instrument;
  readonly tuning: Tuning;
  /** The low notes are outside. */
  readonly reverse: boolean;
  readonly pins: Pins;
}

/** The MIDI note that a sphere rings. */
export function pitchOf(sphere: number, spheres: number, { tuning, reverse }: Voicing): number {
  return noteOf(reverse ? spheres + 1 - sphere : sphere, spheres, tuning);
}
