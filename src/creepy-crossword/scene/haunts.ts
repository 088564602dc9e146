import type { Ink } from './picture.js';

/** What makes one graveyard a place of its own. Its drawings are in the notation of `drawing.ts`. */
export interface Haunt {
  /** The sky at the horizon, and the fog. */
  readonly haze: Ink;
  readonly earth: Ink;
  /** How high the far hills are, in cell widths. A sea has none. */
  readonly hills: number;
  /** The side of the picture that the skyline is on: 1 for the right. The resident takes the other. */
  readonly side: 1 | -1;
  /** Behind the far hills. Its own ink is that of a cloud. */
  readonly heavens: string;
  /** In front of them. Its own ink is that of a silhouette. */
  readonly skyline: string;
  readonly resident: string;
  readonly tree: string;
  /** Single strokes, between commas. The first have the best places. */
  readonly props: string;
  readonly litter: string;
}

export const HAUNTS: readonly Haunt[] = [
  {
    // Boo Hill
    haze: 0x7660d0,
    earth: 0x2e2662,
    hills: 0.6,
    side: 1,
    heavens: `
      moon bone 6 32 11
      cloud _ 34 22
      cloud _ -40 40 7`,
    skyline: `
      mound _ 0 0
      house _ -4 13 10 5
      tower _ 9 10 10 -7
      cross _ -27 6 5 10
      cross _ 30 5 4 -10`,
    resident: 'ghost white',
    tree: 'tree bark',
    props: 'ghost white 0 0 4.5 10,lantern _,ghost lilac 0 0 -4 -10,pumpkin _',
    litter: 'toadstool red 0 0 7,firefly ice',
  },
  {
    // Fang Hollow
    haze: 0xb04c88,
    earth: 0x3c1e48,
    hills: 0.9,
    side: -1,
    heavens: `
      moon pink 0 32 11
      bat ink 32 42 6 -15
      bat ink 46 30 4 10
      bat ink -34 40 5 20`,
    skyline: `
      flat _ -40 -4 -22 6 -18 16 18 14 22 4 44 -4
      tower _ -14 12 8 3
      tower _ 14 10 8 -4
      keep _ 5 10 8
      tower _ -3 14 10`,
    resident: 'vampire _',
    tree: 'tree bark',
    props: 'coffin _,batling _,candle _,mug red 0 1',
    litter: 'toadstool red 0 0 7,pebble slate',
  },
  {
    // Rattlebone Row
    haze: 0x4c80c8,
    earth: 0x242c58,
    hills: 0.4,
    side: 1,
    heavens: `
      crescent white 26 40 7
      cloud _ -18 40 9`,
    skyline: `
      house _ -32 3 9 8
      house _ -14 6 12 -3
      house _ 6 3 10 5
      house _ 24 1 8 -6
      house _ 40 2 9 -9`,
    resident: 'skeleton _',
    tree: 'tree ink',
    props: 'skull _ 0 9 7 12,lantern _,crow _,skull _ 0 7 5 -15',
    litter: 'bone _,pebble slate',
  },
  {
    // Cauldron Corner
    haze: 0x8a58c4,
    earth: 0x2a2850,
    hills: 0.7,
    side: 1,
    heavens: `
      moon lime 18 33 10
      rod ink 1.2 1.2 4 33 32 39
      flat ink 10 34 0 36 2 28
      cat ink 20 36 5`,
    skyline: `
      mound _ -10 -4
      rod _ 2 2 -18 6 -21 13 -16 20
      rod _ 2 2 -8 6 -6 13 -11 20
      box _ -13 17 19 14
      hat _ -13 31 9 6
      pane _ -13 20 12
      pine _ 42 0 7
      pine _ 30 0 5`,
    resident: 'witch _',
    tree: 'tree ink',
    props: 'cat slate,frog _,potion pink,hat plum 0 3 6,potion teal',
    litter: 'toadstool plum 0 0 8,firefly lime',
  },
  {
    // Wrapping Sands
    haze: 0xb0708c,
    earth: 0x46292f,
    hills: 0.35,
    side: -1,
    heavens: `
      crescent gold 28 40 7
      cloud _ -34 38 8`,
    skyline: `
      pyramid _ 28 0 7
      pyramid _ -4 0 14
      eyes _ -3 20 7
      smile _ -3 14 6
      palm _ -38 -2 8`,
    resident: 'mummy _',
    tree: 'palm bark',
    props: 'cat tan,urn teal,pyramid _ 0 1 5,urn red',
    litter: 'pebble wood,bone _',
  },
  {
    // Howling Moor
    haze: 0x5878b8,
    earth: 0x1c2a4c,
    hills: 0.8,
    side: 1,
    heavens: `
      moon white 0 28 13
      cloud _ -40 40 6
      cloud _ 36 36 6`,
    skyline: `
      flat _ -14 -4 -6 8 -16 16 10 15 30 6 56 -4
      blob _ -5 14 -5 14 -5 22 -9 28 -6 35 1 35 3 28 9 22 9 14 9 14
      rod _ 5 1.6 -3 35 -9 44
      rod _ 3 1 -6 33 -12 39
      flat _ -2 38 6 37 1 32
      line _ 3.4 1 7 16 16 16 15 26
      pine _ 34 2 7
      pine _ 46 -2 6
      pine _ -34 -2 5`,
    resident: 'werewolf _',
    tree: 'pine ink',
    props: 'sheep _,owl _,sheep _ 0 0 -8,lantern _',
    litter: 'tuft plum,bone _,pebble slate',
  },
  {
    // Shuffler's End
    haze: 0x5488a0,
    earth: 0x33222e,
    hills: 0.5,
    side: 1,
    heavens: `
      dozer lime 4 36 9
      cloud _ -26 30 8`,
    skyline: `
      mound _ 14 -6
      house _ 4 4 8 14
      house _ 20 6 11 -12
      tower _ 36 0 7 -20
      rod _ 1.6 1.6 -22 -2 -24 16
      flat _ -32 10 -33 16 -16 18 -12 15 -15 12`,
    resident: 'zombie _',
    tree: 'tree bark',
    props: 'hand _,crow _,hand _ 0 0 -8,frog _',
    litter: 'daisy _ 0 0 7,pebble wood',
  },
  {
    // Pumpkin Patch
    haze: 0xb8626c,
    earth: 0x42283e,
    hills: 0.6,
    side: -1,
    heavens: `
      moon gold 4 26 13
      cloud _ 44 44 6`,
    skyline: `
      mound _ 0 -5
      =flat _ 8 4 5 28 0 34
      pane _ 0 11
      sail _ 0 28 10 30
      sail _ 0 28 10 120
      sail _ 0 28 10 210
      sail _ 0 28 10 300
      house _ -30 2 6`,
    resident: 'scarecrow _',
    tree: 'tree bark',
    props: 'pumpkin _ 0 0 13,pumpkin _ 0 0 9 10,cat slate,pumpkin _ 0 0 7 -10,pumpkin _',
    litter: 'sweet pink,sweet teal,tuft wood',
  },
  {
    // Cobweb Crypt
    haze: 0x6a54a8,
    earth: 0x28204a,
    hills: 0.5,
    side: 1,
    heavens: `
      moon lilac 14 36 9
      web stone -84 34 17 10
      bat ink 22 42 6 15
      bat ink -16 44 4 -15`,
    skyline: `
      dot _ 0 22 13
      cross _ 0 33 4
      =flat _ 28 -4 22 4 19 4 19 18 25 18 0 29
      pane _ 0 2 24
      |box slate 10 3 2.4 14
      |box slate 16 3 2.4 14`,
    resident: 'spider _',
    tree: 'tree ink',
    props: 'batling _,web stone 0 13 5,candle _,batling _ 0 0 7 15',
    litter: 'firefly lilac,pebble slate',
  },
  {
    // Bolt Manor
    haze: 0x5468d8,
    earth: 0x22265a,
    hills: 0.9,
    side: -1,
    heavens: `
      moon ice -18 34 9
      bolt _ 16 33 8 -25
      cloud _ 28 45 9
      cloud _ -38 26 8`,
    skyline: `
      mound _ 0 -3
      house _ -20 6 8
      box _ -6 6 30 15
      pane _ -6 11
      keep _ 10 6 9 -3
      rod _ 1 1 11 30 13 38
      dot ice 13 38 2`,
    resident: 'monster _',
    tree: 'tree ink',
    props: 'boffin _,potion pink,bolt _ 0 0 7,potion teal',
    litter: 'firefly teal,pebble slate',
  },
  {
    // Dead Man's Cove
    haze: 0x4890b8,
    earth: 0x241e42,
    hills: 0,
    side: 1,
    heavens: `moon bone 8 30 11`,
    skyline: `
      rod _ 1.4 1 -6 10 -7 48
      rod _ 1.4 1 12 10 12 40
      canvas teal -6 19 11
      canvas teal -7 34 8
      canvas teal 12 21 9
      flat red -7 49 2 47 -7 44
      flat _ -26 21 -15 19 -14 15 18 15 34 22 22 12 16 4 -20 4
      pane _ -20 13 6
      dot gold -6 10 1.2
      dot gold 6 10 1.2
      limb green 4 4 -52 3 -48 12 -44 3
      limb green 4 3 -38 3 -36 10 -38 17
      ball green -36 18 5 3.4
      eyes _ -37 21 4`,
    resident: 'pirate _',
    tree: 'palm ink',
    props: 'chest _,tentacle plum,skull _ 0 7 5 -15,tentacle red 0 0 -8',
    litter: 'pebble wood,firefly gold',
  },
  {
    // Midnight Matinee
    haze: 0x9450b8,
    earth: 0x2e1e4e,
    hills: 0.4,
    side: -1,
    heavens: `
      crescent bone 48 44 5
      veil white -20 0 -90 110 -60 114
      veil white 16 0 30 114 58 110
      veil white 90 0 20 110 50 114`,
    skyline: `
      glow ice 0 26 52 40
      |box _ 18 -4 3 16
      box _ 0 9 56 34
      box ice 0 12 50 28
      flat white -3 29 -10 12 16 12 7 29
      ball teal 2 33 5
      ball plum 2 30 13 3.4
      sheep _ 1 15 5 20
      |flat red 26 41 15 41 22 26 21 11 26 11
      box wine 0 39 54 4`,
    resident: 'dinosaur _',
    tree: 'tree ink',
    props: 'jelly pink,popcorn _,jelly teal 0 0 8,ghost white 0 0 4',
    litter: 'sweet red,firefly gold',
  },
  {
    // Reaper's Rest
    haze: 0x9878c0,
    earth: 0x292044,
    hills: 0.7,
    side: 1,
    heavens: `
      dozer bone 22 35 9
      cloud _ 44 14 9
      cloud _ -34 36 7`,
    skyline: `
      mound _ -4 -4
      house _ 6 6 7
      tower _ -10 6 12 3
      glow gold -11 26 14
      dot _ -11 26 8
      dot bone -11 26 6
      rod ink 1 1 -11 31 -11 26 -13 29`,
    resident: 'reaper _',
    tree: 'tree bark',
    props: 'hourglass _,crow _,lantern _,cat white',
    litter: 'daisy _ 0 0 7,firefly gold',
  },
];

export function hauntAt(level: number): Haunt {
  return HAUNTS[(level - 1) % HAUNTS.length]!;
}
