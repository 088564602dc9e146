import { bone, coffin, ghost, pebble, skull, toadstools, tuft, type PropMaker } from './props.js';

/** What makes one graveyard a place of its own. */
export interface Haunt {
  readonly fog: string;
  readonly earth: readonly string[];
  readonly moon: string;
  /** Its best-known resident. */
  readonly star: PropMaker;
  /** Low things, which may lie among the slabs. */
  readonly litter: readonly PropMaker[];
  readonly bats: number;
}

const HAUNTS: readonly Haunt[] = [
  {
    fog: '#4a3f8c',
    earth: ['#231b44', '#1f2246', '#2d2140'],
    moon: '#fff3c4',
    star: ghost,
    litter: [tuft, tuft, pebble, toadstools],
    bats: 1,
  },
  {
    fog: '#68386f',
    earth: ['#291834', '#331e34', '#22193a'],
    moon: '#ffc9a8',
    star: coffin,
    litter: [tuft, tuft, pebble, pebble, toadstools],
    bats: 5,
  },
  {
    fog: '#33528a',
    earth: ['#272034', '#1d213e', '#312630'],
    moon: '#e2f4ff',
    star: skull,
    litter: [tuft, tuft, pebble, bone],
    bats: 2,
  },
];

export function hauntAt(level: number): Haunt {
  return HAUNTS[(level - 1) % HAUNTS.length]!;
}
