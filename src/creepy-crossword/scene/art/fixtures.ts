/** What every graveyard has. */
export const FIXTURES: Readonly<Record<string, string>> = {
  tuft: `
    rod _ 1.4 0 0 0 0 0 6 0
    |rod _ 1.4 0 1 0 0 3.4 4.4 1`,
  rock: `
    spin _ 0 0 0 5 4.4 0 4 2.6 1.8 4
    spin _ 5 0 2 4 2.4 0 1.4 2`,
  bush: `
    spin _ 0 0 0 6 6 0 8 5 4.4 10.4
    spin _ 8 0 3 5 4 0 5.4 3.4 2.6 7
    spin _ -7 0 4 5 3.4 0 4.4 2.6 2 5.4`,
  headstone: `
    box _ 0 0 0 14 2.4 7
    =block _ 0 3.6 0 18 3.4 17 5.6 13.6 5 2
    flat night -3 13 3 13 3 11.8 -3 11.8
    flat night -2 10 2 10 2 8.8 -2 8.8`,
  cross: `
    box _ 0 0 0 9 3.4 7 8
    =block _ 0 3 1.8 21 1.8 16 6 16 6 12.4 1.8 12.4 2 3`,
  obelisk: `
    box _ 0 0 0 10 4
    spin _ 0 4 0 4 4.6 0 3.2 16 0 20`,
  grave: `
    box wood 0 0 11 11 2.6 15 6
    headstone _`,
  candle: `
    glow orange 0 8 0 12
    spin bone 0 0 0 6 2 0 1.6 5
    spin *gold 0 5.4 0 4 .6 0 1.3 1.4 0 4.4`,
  lantern: `
    glow gold 0 5 0 17
    box slate 0 0 0 6 1.4
    box *gold 0 1.4 0 4 5.6 4 13
    box slate 0 7 0 7 2.6 7 3`,
  beacon: `
    spin _ 0 0 0 6 4.6 0 3.8 2.4
    lantern _ 0 2.4 0 10 0 30`,
  lamp: `
    spin slate 0 0 0 5 3.4 0 1.2 4 1 17
    lantern _ 0 17 0 11 0 30`,
  flower: `
    rod moss .9 .7 0 0 0 0 6 0
    spin _ 0 6 0 5 .6 0 3 2
    ball gold 0 8.2 .4 1.1`,
  bloom: `
    rod green .9 .9 0 0 0 0 5 0
    spin *_ 0 5 0 5 .4 0 2.8 1.4
    box *gold 0 6.4 0 1.8 .5`,
  flowers: `
    bloom _ 0 0 0 11 0 0 20
    bloom _ -2 0 2 8 30 0 20
    bloom _ 2 0 2 9 -30 0 20`,
  brick: `box _ 0 0 0 9.4 4 9 8.4`,
  wall: `
    |brick _ 5 0 0 10 0 4
    brick _ 0 3.8 0 9 0 -7
    brick _ 9.6 3.8 0 8.6 0 9`,
  ruin: `
    |brick _ 5 0 0 10 0 -5
    brick _ -1 3.8 0 8.6 0 14
    spin _ 8 3.6 1 5 4.6 0 2.6 2.6`,
  railing: `
    rod ink .9 .9 -10 12 0 10 12 0
    |rod ink 1.4 .3 2.5 4 0 2.5 17 0
    |rod ink 1.4 .3 7.5 4 0 7.5 16 0`,
  pillar: `
    spin _ 0 0 0 4 5.4 0 5 12 6.6 12 6.6 14 0 17.6`,
  gatepost: `
    spin _ 0 0 0 4 6 0 5.4 9 7 9 7 11
    lantern _ 0 11 0 8 0 30`,
  gate: `
    |spin _ 15 0 0 4 6 0 5.4 16 7 16 7 18.4
    |lantern _ 15 18.4 0 9 0 30
    limb ink 1.8 1.8 -12 16 0 -9 27 0 0 30 0 9 27 0 12 16 0
    skull _ 0 31 2 2.6
    |railing _ 9 -4 -7 9 0 -65`,
};

/** Ordinary graves, in the ground that a graveyard's own groups leave. */
export const GRAVES: readonly string[] = [
  `grave _ -7 0 -2 10 4 15
   cross _ 9 0 -3 9 -8 -25
   tuft green 15 0 2`,
  `headstone _ -4 0 -1 10 6 20
   headstone _ 7 0 3 7 -9 -20
   tuft green -11 0 3`,
  `obelisk _ -3 0 -2 10 3 30
   bush moss 5 0 4 6`,
  `cross _ 0 0 0 9 7 25
   rock _ 5 0 4 7`,
  `grave _ 0 0 -6 9 -4 -20`,
  `headstone _ 0 0 0 7 8 25`,
];
