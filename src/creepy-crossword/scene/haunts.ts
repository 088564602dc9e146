import { GROUPS } from './art/groups.js';
import type { RESIDENTS } from './art/residents.js';
import type { Ink } from './model/colours.js';

/** What makes one graveyard a place of its own. `model/notation.ts` explains its drawings. */
export interface Haunt {
  readonly resident: keyof typeof RESIDENTS;
  /** What stands behind the resident, and keeps still. */
  readonly lair?: string;
  readonly landmark: string;
  readonly groups: readonly string[];
  readonly trees: readonly string[];
  /** The inks of the flowers that solved words bring up. */
  readonly blooms: string;
  /** The sky at the horizon, and the fog. */
  readonly haze: Ink;
  readonly turf: Ink;
  /** The path. */
  readonly soil: Ink;
  readonly masonry: Ink;
  readonly foliage: Ink;
  /** How high the far hills are, in cell widths. A sea has none. */
  readonly hills: number;
  /** The side of the picture that the landmark is on: 1 for the right. */
  readonly side: 1 | -1;
  /** Painted about the landmark's foot, with X towards the nearer edge. Its own ink is that of a cloud. */
  readonly heavens: string;
}

export const HAUNTS: readonly Haunt[] = [
  {
    resident: 'ghost',
    landmark: 'mansion',
    groups: GROUPS['boo-hill'],
    trees: ['tree', 'tree', 'oak'],
    blooms: 'ice white pink',
    haze: 0x7660d0,
    turf: 0x2c3468,
    soil: 0x7c74b0,
    masonry: 0x8078b4,
    foliage: 0x3f7a8c,
    hills: 0.6,
    side: 1,
    heavens: `
      moon bone 14 32 0 12
      cloud _ 46 18
      cloud _ -48 42 0 7`,
  },
  {
    resident: 'vampire',
    landmark: 'castle',
    groups: GROUPS['fang-hollow'],
    trees: ['pine', 'tree'],
    blooms: 'red pink white',
    haze: 0xb04c88,
    turf: 0x40224e,
    soil: 0x8a5c84,
    masonry: 0x8c6c9c,
    foliage: 0x7a3a70,
    hills: 0.9,
    side: -1,
    heavens: `
      moon pink 2 33 0 13
      flitter ink -40 44 0 5 -15
      flitter ink -56 36 0 3 10
      flitter ink -26 52 0 4 20`,
  },
  {
    resident: 'skeleton',
    landmark: 'terrace',
    groups: GROUPS['rattlebone-row'],
    trees: ['tree', 'pine'],
    blooms: 'white gold ice',
    haze: 0x4c80c8,
    turf: 0x223460,
    soil: 0x6c7cb0,
    masonry: 0x7484b8,
    foliage: 0x3a6c98,
    hills: 0.4,
    side: 1,
    heavens: `
      crescent white -42 48 0 6
      cloud _ -76 40 0 6`,
  },
  {
    resident: 'witch',
    landmark: 'hut',
    groups: GROUPS['cauldron-corner'],
    trees: ['oak', 'tree', 'pine'],
    blooms: 'lime pink lilac',
    haze: 0x8a58c4,
    turf: 0x223c4c,
    soil: 0x6c7494,
    masonry: 0x7c78a8,
    foliage: 0x3c8468,
    hills: 0.7,
    side: 1,
    heavens: `
      moon lime -34 44 0 9
      line ink 1.2 1.2 -44 40 -20 45
      flat ink -40 41 -50 43 -48 35
      flat ink -35 42 -35 47 -34 52 -32 50 -30 50 -28 52 -28 47 -29 43`,
  },
  {
    resident: 'mummy',
    landmark: 'pyramids',
    groups: GROUPS['wrapping-sands'],
    trees: ['palm'],
    blooms: 'teal red white',
    haze: 0xc0708c,
    turf: 0x543048,
    soil: 0xb08468,
    masonry: 0xc0926c,
    foliage: 0x4c8468,
    hills: 0.35,
    side: -1,
    heavens: `
      crescent gold 28 42 0 7
      cloud _ -44 38 0 8`,
  },
  {
    resident: 'werewolf',
    landmark: 'crag',
    groups: GROUPS['howling-moor'],
    trees: ['pine'],
    blooms: 'lilac pink white',
    haze: 0x5878b8,
    turf: 0x1e3a52,
    soil: 0x647c9c,
    masonry: 0x7084a8,
    foliage: 0x2c6c74,
    hills: 0.8,
    side: 1,
    heavens: `
      moon white 2 32 0 14
      cloud _ -48 40 0 6
      cloud _ 40 34 0 6`,
  },
  {
    resident: 'zombie',
    landmark: 'shacks',
    groups: GROUPS['shufflers-end'],
    trees: ['tree', 'oak'],
    blooms: 'white gold pink',
    haze: 0x5488a0,
    turf: 0x243438,
    soil: 0x7c7468,
    masonry: 0x788c90,
    foliage: 0x587c48,
    hills: 0.5,
    side: 1,
    heavens: `
      dozer lime -28 44 0 8
      cloud _ -70 38 0 6`,
  },
  {
    resident: 'scarecrow',
    landmark: 'windmill',
    groups: GROUPS['pumpkin-patch'],
    trees: ['oak', 'oak', 'tree'],
    blooms: 'gold orange white',
    haze: 0xc8686c,
    turf: 0x3c2040,
    soil: 0xa06c58,
    masonry: 0xa07c7c,
    foliage: 0xb05838,
    hills: 0.6,
    side: -1,
    heavens: `
      moon gold -36 44 0 9
      cloud _ 34 44 0 6`,
  },
  {
    resident: 'spider',
    lair: `
      |rod wood 3 2 27 0 -12 29 50 -12
      orb ice 0 28 -12`,
    landmark: 'crypt',
    groups: GROUPS['cobweb-crypt'],
    trees: ['tree'],
    blooms: 'lilac teal pink',
    haze: 0x6a54a8,
    turf: 0x2c2454,
    soil: 0x746ca4,
    masonry: 0x8478b0,
    foliage: 0x3c5c84,
    hills: 0.5,
    side: 1,
    heavens: `
      moon lilac 20 36 0 10
      flitter ink 26 42 0 5 15
      flitter ink -40 44 0 4 -15`,
  },
  {
    resident: 'monster',
    landmark: 'laboratory',
    groups: GROUPS['bolt-manor'],
    trees: ['pine', 'tree'],
    blooms: 'teal gold ice',
    haze: 0x5468d8,
    turf: 0x222c64,
    soil: 0x6870b0,
    masonry: 0x747cb8,
    foliage: 0x34689c,
    hills: 0.9,
    side: -1,
    heavens: `
      moon ice 14 34 0 11
      cloud _ -62 46 0 7`,
  },
  {
    resident: 'pirate',
    landmark: 'ship',
    groups: GROUPS['dead-mans-cove'],
    trees: ['palm'],
    blooms: 'pink gold teal',
    haze: 0x4890b8,
    turf: 0x2c3858,
    soil: 0x9c8c7c,
    masonry: 0x8890a4,
    foliage: 0x2c8478,
    hills: 0,
    side: 1,
    heavens: `
      moon bone 16 34 0 11
      cloud _ -46 42 0 6`,
  },
  {
    resident: 'dinosaur',
    landmark: 'cinema',
    groups: GROUPS['midnight-matinee'],
    trees: ['oak', 'pine'],
    blooms: 'gold red teal',
    haze: 0x9450b8,
    turf: 0x34225a,
    soil: 0x7c609c,
    masonry: 0x8c70ac,
    foliage: 0x5c4ca4,
    hills: 0.4,
    side: -1,
    heavens: `
      crescent bone -50 46 0 5
      veil white -20 0 -90 110 -60 114
      veil white 16 0 40 114 68 110
      veil white -130 0 -60 110 -30 114`,
  },
  {
    resident: 'reaper',
    landmark: 'belfry',
    groups: GROUPS['reapers-rest'],
    trees: ['pine', 'tree', 'oak'],
    blooms: 'white red gold',
    haze: 0xa070c8,
    turf: 0x24305c,
    soil: 0x7c78a0,
    masonry: 0x8c88b0,
    foliage: 0x44707c,
    hills: 0.7,
    side: 1,
    heavens: `
      dozer bone -36 44 0 8
      cloud _ 36 42 0 6
      cloud _ -76 32 0 6`,
  },
];

export function hauntAt(level: number): Haunt {
  return HAUNTS[(level - 1) % HAUNTS.length]!;
}
