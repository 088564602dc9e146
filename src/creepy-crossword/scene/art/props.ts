/** The things that stand or lie in a graveyard. `drawing.ts` explains the notation. */
export const PROPS: Readonly<Record<string, string>> = {
  headstone: `
    =block _ 0 20 4 19 7 15 6 0
    =block _ 8 0 8 2.4
    box night 0 13 7 1.2
    box night 0 10 5 1.2
    tuft moss -7 -1`,
  cross: `
    =block _ 0 22 2 22 2 16 7 16 7 12 2 12 2 3 5 2 5 0
    tuft moss 5 -1`,
  tree: `
    limb _ 4 .5 0 20 -12 26 -13 38 -22 42 -24 35 -20 35
    limb _ 3.6 .5 2 28 14 29 18 40 26 41 26 35
    limb _ 2 .5 -12 30 -19 27 -24 30
    limb _ 2 .5 16 34 12 42 15 48
    limb _ 2 .5 1 40 -6 44 -7 51
    |limb _ 5 1 0 5 5 0 11 -1
    limb _ 9 1 0 2 -4 14 4 26 -1 40 6 50 3 55`,
  pine: `=flat _ 0 46 6 33 3 34 10 20 5 21 13 7 2 8 2 0`,
  palm: `
    limb _ 4 2 0 0 -2 20 4 36
    fronds _ 4 36
    fronds _ 4 36 -10`,
  fronds: `
    limb _ 4 .5 0 0 10 4 17 -6
    limb _ 4 .5 0 0 5 9 14 8
    limb _ 3 .5 0 0 7 -3 8 -11`,
  fence: `
    |rod _ .9 .9 0 4 12 4
    |rod _ .9 .9 0 10 12 9
    |paling _ 3 0 11 2
    |paling _ 9 0 10 -4`,
  paling: `=flat _ 0 16 1.6 12 .6 12 .6 0`,
  fluff: `
    ball _ -9 3 8 6
    ball _ 10 3 7 5
    ball _ 0 5 9 8`,
  tuft: `flat _ -2 0 -5 5 -1 2 0 8 1 2 5 6 2 0`,
  pebble: `
    ball _ 0 1 3.4 2.4
    ball _ 5 0 1.8 1.3`,
  toadstool: `
    box bone 0 0 2 5
    =puff _ 0 10 4 8 6 3.5
    dot white -2 6 .9
    dot white 1.4 7.4 .9`,
  daisy: `
    rod moss 1 1 0 0 0 9
    |dot white 2.4 10 2
    |dot white 1.6 7 2
    dot white 0 12 2
    dot gold 0 9.2 1.7`,
  bone: `
    rod bone 1.8 1.8 -4 1 4 3
    dot bone -5 2 1.4
    dot bone -4 0 1.4
    dot bone 5 2 1.4
    dot bone 4 4 1.4`,
  sweet: `
    bow _ 0 2 8 20
    ball _ 0 2 2.6`,
  firefly: `
    glow _ 0 6 6
    dot _ 0 6 .9`,
  candle: `
    glow orange 0 10 14
    rod bone 3.4 3.4 0 1 0 7
    blob gold 0 16 2.4 10 0 8 -2.4 10`,
  lantern: `
    glow gold 7 17 20
    limb ink 2 1 0 0 0 26 7 29 7 22
    =block ink 3 0 1 3
    box gold 7 13 5 7
    flat ink 3 20 7 24 11 20
    box ink 7 12 6 1.4`,
  pumpkin: `
    glow orange 0 6 19 16
    limb moss 2.4 1.4 0 11 0 15 3 16
    |ball orange 4 6 5 6
    ball orange 0 6 5 6.4
    |flat ink 1.6 7 5.4 7 3.4 10
    =blob ink 0 4 7 6 4 1 0 1
    box gold 1 2.8 1.8 1.8
    |dot gold 3.2 7.8 .7`,
  mug: `
    line _ 1.2 1.2 3 5 7 5 7 1 3 1
    =block _ 3 -1 4 6
    line white 1 .3 0 9 -2 11 2 13 0 16`,
  crow: `
    flat gold 4 13 11 11 4 9
    flat night -3 8 -12 8 -5 2
    ball night 0 5 6 5
    ball night 2 11 4.4
    eye _ 3 12 4.5`,
  bat: `
    =flat _ 0 3 2 3 3 7 4 2 10 7 16 0 11 1 9 -3 5 -1 0 -5
    |dot gold 1.6 1 1`,
  batling: `
    bat plum 0 12
    ball plum 0 12 5
    eyes _ 0 13 5
    fangs _ 0 10 4`,
  coffin: `
    =block wine 4 0 8 18 4 26
    =flat ink 3 3 6 18 3 23
    eyes _ 0 18 5
    block red -7 -1 1 -1 7 12 4 15 -8 14
    box gold -1 3 1.4 9
    box gold -1 8 6 1.4`,
  cauldron: `
    glow lime 0 16 20
    |rod night 2.4 2 5 4 8 0
    ball night 0 8 11 8
    dot slate 0 14 10.5 3.4
    dot lime 0 14.4 8.5 2.2
    ball lime 3 17 2.6
    ball lime -2 22 1.8
    ball lime 4 26 1.3`,
  cat: `
    limb _ 2.4 2 3 2 12 2 8 12 13 15
    ball _ 0 6 6 7
    |flat _ 1 18 7 23 6 14
    ball _ 0 15 7 5.4
    |dot gold 3 15.5 2
    |dot ink 3 15.5 .7 1.7
    dot pink 0 13 .9`,
  frog: `
    |ball green 6 2 3.4 2.6
    ball green 0 5 7 5
    |eye _ 3.4 10 6
    smile _ 0 5.5 8`,
  potion: `
    glow _ 0 5 14
    box ice 0 8 3.4 6
    box wood 0 13 3 3
    ball _ 0 5 5.5
    dot white 2 7 1`,
  urn: `
    |line gold 1 1 3 14 9 15 6 8
    =puff _ 3 0 3 0 8 9 2 14 5 17 5 17
    box gold 0 7 12 2`,
  owl: `
    =block wood 5 0 4 7
    |flat tan 2 20 7 24 6 16
    ball tan 0 14 7 8
    eyes _ 0 17 7
    =flat orange 0 11 1.5 14`,
  sheep: `
    |rod ink 1.6 1.6 4 0 4 5
    fluff white 0 5 6
    ball night 8 10 4
    eyes _ 8 11 4.5`,
  hand: `
    ball wood 0 1 9 4
    limb green 4 4 0 3 1 11
    limb green 2 1.8 1 11 -4 11 -5 14
    rod green 2 1.8 0 12 -1 19
    rod green 2 1.8 1 12 2.4 20
    rod green 2 1.8 2 12 5.4 18
    ball green 1 12 3.6`,
  web: `
    |strands _ 0 0
    strands _ 0 0 10 120
    strands _ 0 0 -10 -120
    strands _ 0 0 10 -120
    strands _ 0 0 -10 120`,
  strands: `
    rod _ .5 .4 0 0 0 26
    rod _ .5 .4 0 0 22 13
    line _ .4 .4 0 22 7 13 19 11
    line _ .4 .4 0 15 5 9 13 7.5
    line _ .4 .4 0 8 3 5 7 4`,
  boffin: `
    |rod ink 2 2 2 0 2 4
    =block white 6 3 3 14
    |flat white 2 24 9 28 7 23 12 22 8 19 11 15 3 16
    ball tan 0 19 6
    |dot ink 2.7 20 3
    eyes _ 0 20 5.5
    grin _ 0 16 4
    potion lime 9 7 6`,
  chest: `
    glow gold 0 10 18
    =block wood 9 10 9 16 6 19
    ball gold 0 10 8 4
    =block wood 8 0 9 9
    |box gold 5 0 1.6 9
    dot gold 0 6 1.6`,
  tentacle: `
    dot blue 0 1 10 3.4
    limb _ 7 1 0 3 -5 12 4 18 5 26 -2 27 -2 22
    dot white 0 7 1
    dot white -1 11 1
    dot white 3 15 .9`,
  popcorn: `
    fluff bone 0 12 4
    =block white 4 0 6 12
    |flat red 1 0 3 0 4.4 12 1.4 12`,
  jelly: `
    glow _ 0 6 16
    =puff _ 0 18 7 15 8 5 14 0 0 -1
    eye _ 0 11 8
    smile _ 0 5 6`,
  hourglass: `
    glow gold 0 9 16
    =flat ice 5 2 5 5 1 10 5 15 5 18
    =flat gold 5 2 0 7
    =flat gold 0 10 4 14
    rod wood 2 2 -6 1 6 1
    rod wood 2 2 -6 19 6 19`,
};
