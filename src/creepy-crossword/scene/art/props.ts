/** The things that belong to one graveyard or a few. */
export const PROPS: Readonly<Record<string, string>> = {
  gourd: `
    rod moss 2 1 0 6 0 1 9 0
    |ball _ 2.4 3.4 0 3 3.4 3
    ball _ 0 3.4 1 3.6 3.6 3`,
  pumpkin: `
    glow orange 0 4 6 14
    gourd orange
    |flat ink .6 4.4 3 4.4 1.6 6.4
    =flat ink 0 3 3 3.6 1.6 1.6 0 1.6
    |dot *gold 1.6 5 .5
    =flat *gold 0 2.6 1.6 2.8 0 1.8`,
  crow: `
    rod _ 4 1 0 3 0 -6 5 -2
    ball _ 0 3 0 3
    ball _ 1 6 1 2.4
    rod gold 3 0 1 6 2 4 5 6
    peepers _ 1 8 2 6`,
  wings: '=block _ 0 1 0 2 4 3 7 6 12 0 8 1 7 -2 4 -1 0 -3',
  bat: `
    wings _ 0 4
    |rod _ 3 0 2 6 0 4 11 0
    ball _ 0 4 0 4
    fangs _ 0 4 0 4
    peepers _ 0 6 3 8`,
  cat: `
    limb _ 2 2 0 1 -2 8 1 0 5 8 0 8 9 0
    spin _ 0 0 0 7 4 0 4 2 2 6
    |rod _ 3 0 2 9 1 4 13 1
    ball _ 0 8 1 4 3 3
    |dot gold 2 8.4 1.3
    |dot ink 2 8.4 .5 1
    dot pink 0 7 .6`,
  frog: `
    |rod _ 3 2 3 2 0 5 1 2
    ball _ 0 3 0 4 3
    smile _ 0 4 0 5
    peepers _ 0 6 1 9`,
  spider: `
    |rod _ 1.4 1 0 4 0 6 8 -2 9 0 -3
    |rod _ 1.4 1 0 4 0 6 6 1 8 0 2
    |rod _ 1.4 1 0 4 0 4 5 4 5 0 5
    ball _ 0 5 0 4
    smile _ 0 5 0 3
    peepers _ 0 7 3 8`,
  sheep: `
    |rod slate 2 2 3 0 1 3 4 1
    |ball _ 3 7 0 3.5
    ball _ 0 9 0 3.5
    box slate 0 9 4 9 1.4 1
    ball slate 0 7 4 2.4 2.4
    peepers _ 0 9 5 7`,
  coffin: `
    =block _ 0 6 4 0 7 17 4 24
    =flat ink 3 2 5.6 17 3 22
    eyes _ 0 18 0 5`,
  lid: `
    =block _ 0 2 4 0 7 17 4 24
    box gold 0 7 1 2 12 1
    box gold 0 14 1 7 2 1`,
  mound: 'spin wood 0 0 0 7 9 0 6 3 0 4',
  stump: `
    spin wood 0 0 0 7 6 0 4 2 4 7
    spin tan 0 7 0 7 3 0 3 .4`,
  bone: `
    rod bone 2 2 -4 2 0 4 2 0
    |rod bone 2 2 4 1 0 4 3.4 0`,
  bowl: `
    spin _ 0 0 0 8 6 0 5 4 4 4 3 2
    bone _ 0 3 0 10 20`,
  kennel: `
    =block _ 0 12 7 0 7 10 0 16
    =flat ink 4 0 4 8 0 11
    eyes _ 0 6 0 4
    =block red 0 14 0 16 8 8 9 10 0 19`,
  potion: `
    spin *_ 0 0 0 7 3 0 4 1 2 4
    spin ice 0 4 0 7 2 0 1 2 2 4`,
  cauldron: `
    glow lime 0 12 0 18
    spin slate 0 0 0 9 4 0 8 3 8 7 6 9 8 10 6 11
    spin *lime 0 11 0 9 6 0 0 1
    ball *lime 5 14 0 1.4`,
  toadstool: `
    spin bone 0 0 0 5 2 0 1 5
    spin _ 0 4 0 7 5 0 4 3 0 4
    |dot white 2 6 .8`,
  urn: `
    spin _ 0 0 0 8 2 0 5 6 2 10 4 12 2 11
    spin gold 0 5 0 8 5 0 5 2`,
  snake: `
    limb _ 3 3 0 0 0 -4 4 0 3 7 0 0 11 0
    ball _ 0 11 1 3
    smile _ 0 11 0 3
    peepers _ 0 13 2 7`,
  roll: `
    spin white 0 0 0 8 3 0 3 5
    spin wood 0 5 0 5 1 0 1 .4
    box white 3 0 2 7 .6 3`,
  hand: `
    rod _ 4 3 0 0 0 0 8 0
    rod _ 2 2 0 9 0 0 15 0
    |rod _ 2 2 1 9 0 3 14 0
    rod _ 2 2 0 8 0 -5 10 1
    ball _ 0 9 0 3 3 2`,
  boots: `
    |rod _ 2 2 2 0 0 4 9 0
    |rod red 3 3 3 7 0 4 11 0 8 10 2`,
  bale: `
    box gold 0 0 0 16 9 9 9
    |box wood 4 0 0 1 9.4 9.4`,
  spade: `
    rod wood 1.4 1.4 0 0 0 0 20 0
    box wood 0 20 0 5 2 2
    =block ice 0 2 0 0 3 2 3 8`,
  brain: `
    |ball pink 2 4 0 3 3 4
    |ball pink 4 3 1 2
    peepers _ 0 4 4 8`,
  strand: `
    rod white .6 .6 0 -13 0 0 13 0
    |rod white .6 .6 0 10 0 9 5 0
    |rod white .6 .6 0 5 0 4 3 0`,
  web: `
    strand _
    strand _ 0 0 0 10 120
    strand _ 0 0 0 10 240`,
  casket: `
    box _ 0 0 0 22 8 10 11
    box lilac 0 8 0 26 2 13 9
    box gold 0 3 5 6 3 1`,
  bolt: 'block *gold 0 1 0 0 4 6 1 6 3 11 -3 4 0 4',
  coil: `
    glow ice 0 20 0 20
    spin blue 0 0 0 6 7 0 6 4 2 5 1 18
    spin orange 0 6 0 8 2 0 5 1 2 3 4 5 2 6 3 8 1 9
    ball *ice 0 20 0 4
    |bolt _ 4 21 0 8 -50`,
  tentacle: `
    spin blue 0 0 0 9 9 0 8 1
    limb _ 7 1 0 2 0 -5 9 0 4 14 0 4 21 0 -3 21 0 -2 17 0
    dot white -2 6 1
    dot white -1 10 1
    dot white 3 15 1`,
  popcorn: `
    spin white 0 0 0 6 3 0 4 7
    |flat red .5 0 1.4 0 2 7 .6 7
    |ball gold 2 8 0 2
    ball bone 0 9 1 2`,
  seat: `
    box red 0 0 0 11 5 9
    =block red -4 3 5 0 6 13 3 16
    |box gold 6 0 0 2 8 8`,
  jelly: `
    spin _ 0 0 0 9 7 0 5 2 4 8 2 10 0 11
    eye _ 0 7 0 5
    smile _ 0 3 0 4`,
  hourglass: `
    glow gold 0 6 0 14
    spin wood 0 0 0 6 5 0 5 1
    spin *gold 0 1 0 6 4 0 3 3 0 5
    spin ice 0 5 0 6 0 0 3 3 4 6
    spin wood 0 11 0 6 4 0 4 1`,
  scythe: `
    rod wood 1.4 1.4 0 0 0 0 23 0
    block ice 0 1 0 23 7 23 14 17 7 20 0 19`,
  dog: `
    |rod bone 2 2 4 0 2 4 9 0
    rod bone 2 2 -5 8 0 7 11 0 11 17 0
    |rod bone 2 2 1 5 2 1 11 0
    skull _ -6 11 3 4.4 15
    rod wood 3 3 -11 13 3 -12 8 3
    rod wood 3 3 -2 15 3 1 12 4`,
  pharaoh: `
    =block gold 0 7 5 0 4 4 8 18 0 20
    =block blue 0 8 9 16 8 23 4 29
    |box gold 6 18 0 5 2 9
    |box gold 5 22 0 5 2 9
    ball gold 0 22 3 5 5 3
    smile _ 0 21 0 4
    peepers _ 0 24 6 8
    |rod teal 2 2 6 9 4 -2 14 5`,
  owl: `
    |rod tan 3 0 2 9 0 5 15 0
    ball tan 0 6 0 5 6
    |ball wood 5 5 0 2 4
    peepers _ 0 9 3 13
    rod orange 2 0 0 7 5 0 5 7`,
  barrow: `
    box teal 0 4 0 12 6 8 14
    ball red 7 3 4 3 3 1
    rod wood 1.4 1.4 -5 0 4 -5 6 4 -14 10 4`,
  boffin: `
    spin white 0 0 0 6 5 0 2 12
    rod white 2 2 -6 7 2 0 11 0 8 7 3
    |rod white 5 0 2 16 0 8 22 0
    |rod white 5 0 2 15 0 10 16 0
    ball tan 0 15 1 5
    grin _ 0 14 0 4
    peepers _ 0 17 5`,
  chest: `
    glow gold 0 10 2 18
    box wood 0 0 0 18 8 11
    =block wood -6 3 9 8 9 15 5 18
    |box gold 6 0 0 2 8 12
    |box gold 6 8 -6 2 10 4
    ball *gold 0 8 0 8 4 5
    ball red 2 12 2 1.4
    ball teal -3 11 3 1.4`,
  crab: `
    |rod red 3 0 5 4 1 9 10 1
    |rod red 3 0 5 4 1 5 10 1
    frog red`,
  peepers: `
    |ball white 2 0 0 2
    |dot ink 1.8 .4 1`,
  spook: `
    spin _ 0 0 0 9 15 2 12 10 12 26 7 33 0 35
    |rod _ 8 3 10 16 0 19 22 4
    beads _ 0 25
    grin _ 0 19 0 8`,
  book: `
    box _ 0 0 0 16 5 11
    box bone 0 1 1 14 3 10`,
  alarm: `
    ball red 0 6 0 5 5 2
    |ball gold 4 11 0 2
    dot white 0 6 4
    line ink 1 1 0 9 0 6 0 6 2 5`,
  projector: `
    |rod wood 1.4 1.4 0 10 0 6 0 2
    box blue 0 9 0 12 7 6
    |ball ice 4 19 0 4 4 1
    |dot ink 4 19 1
    rod *gold 2 6 6 12 0 11 12 0
    glow gold 12 12 2 16`,
  impostor: `
    |rod stone 3 3 4 0 2 4 5 1
    |ball white 4 8 0 5
    |rod stone 4 0 2 12 4 5 20 4
    limb stone 5 1 5 6 -2 13 7 0 13 16 0
    rod stone 8 3 0 11 3 0 9 12
    box ink 0 9 13 2 2
    peepers _ 0 14 6`,
  clapper: `
    box blue 0 0 0 11 7 2
    rod white 2 2 5 7 0 -5 7 0 4 11 0
    eyes _ 0 4 0 4`,
  bunny: `
    ball pink 0 2 0 3 2 5
    |rod white 2 1 1 3 1 2 8 0
    peepers _ 0 4 3 6`,
};
