/** What residents wear and carry. Props borrow from it. */
export const WARDROBE: Readonly<Record<string, string>> = {
  bow: `
    |block _ 0 2.4 0 0 6 3.4 6 -3.4
    ball _ 0 0 1 1.8`,
  hat: `
    spin _ 0 0 0 10 17 0 16 1.2 9 2.4 5 12
    limb _ 10 1 0 11 0 1 21 -1 11 18 0
    spin gold 0 2.4 0 10 9.4 0 8.2 3`,
  topper: `
    spin plum 0 0 0 8 9 0 9 1.4 5 1.4 6 11
    spin red 0 1.4 0 8 5.6 0 5.8 3`,
  mug: `
    limb _ 1.3 1.3 3 5 0 7 5 0 7 1 0 3 1 0
    spin _ 0 0 0 7 3 0 3.8 6
    spin wood 0 6 0 7 2.9 0 2.9 .2`,
  cuppa: `
    mug _
    limb white 1.3 .4 0 7 0 -2 9 0 2 11 0 0 14 0`,
  sheet: `
    spin _ 0 0 0 12 13 7 15 17 16 29 15 38 11 45 5 48.5
    |rod _ 8 10 4 22 8 5 6 13
    |rod _ 8 10 9 22 3 15 6 6
    |rod _ 8 10 9 22 -3 14 7 -6
    |rod _ 8 10 4 22 -8 5 6 -13`,
  boo: `
    sheet _
    beads _ 0 36 0 11
    grin _ 0 30 0 9`,
  captain: `
    sheet ice
    beads _ 0 34 0 11
    grin _ 0 27 0 8 8
    line ink 1.2 1.2 -9 41 -2 38 6 35 13 31
    dot ink 5.4 34 4.2
    spin red 0 16 0 12 16.4 0 16 4
    box gold 0 15 15.6 6 6 2
    tricorn _ 0 42 0 10 -5 0 -8`,
  wrap: `spin _ 0 -1.4 0 10 10.6 0 10.2 2.8`,
  spike: `box _ 0 0 0 6 7 6 1`,
  posy: `
    rod moss 1.3 1.3 0 0 0 0 11 0
    petals _ 0 11 1 10 0 0 -25`,
  petals: `
    rod white 3 3 0 -3.6 0 0 3.6 0
    |rod white 3 3 -3.2 -1.8 0 3.2 1.8 0
    ball gold 0 0 1.4 1.9`,
  capewing: `
    block wine -3 1.6 3 25 24 31 26 15 20 16 17 7 11 10 4 4
    block red -2 1 3 24 23 29.6 24.6 17 19 18 16.4 9.4 10.6 12 4 7
    limb slate 5 4 5 22 0 15 24 1 22 30 0
    ball lilac 23 31 0 2.8`,
  shamble: `
    rod blue 7 7 0 0 0 0 1 6
    limb green 4 4.4 0 1 6 0 4 17 0 4 19 0 -1 21`,
  brew: `
    spin slate 0 0 0 9 5 0 9.5 4 9.5 9 7.6 12 9.4 13 9.4 14.4 7.4 14.4 7 12
    spin *lime 0 12 0 9 7.2 0 7.2 1.4
    ball *lime 3 15 2 2.4
    ball *lime 5 20 0 1.4`,
  straw: `
    rod gold 3 0 0 0 0 8 0 1
    rod gold 3 0 0 1 0 6 5 -1
    rod gold 3 0 0 -1 0 6 -4 1`,
  strawarm: `
    rod blue 7 6 5 22 0 17 22 0
    straw _ 18 22`,
  spoke: `
    rod *_ .8 .8 0 0 0 0 30 0
    rod *_ .8 .8 0 27 0 9 21 0 19 19 0
    rod *_ .8 .8 0 20 0 7 16 0 14 14 0`,
  spokes: `
    spoke _
    spoke _ 0 0 0 10 -45`,
  orb: `
    |spokes _
    |spokes _ 0 0 0 10 -90`,
  shodleg: `
    limb ink 4.4 3.4 8 18 0 17 26 0 23 18 0 22 4 0
    spin _ 23 0 0 6 4.4 0 4 2.6 2 5`,
  wavingleg: `
    limb ink 4.4 3.4 10 25 0 22 28 2 22 38 2
    ball _ 23 40 2 3.8 3`,
  tub: `
    box white 0 0 0 8 11 8 13
    |box red 2.2 0 0 1.8 11 8.4 14
    box red 0 0 0 8.6 11 2.4 13
    |ball gold 2.6 12 1 2.8
    ball bone 0 14 -1 3`,
  quaver: `
    ball *gold 0 0 0 2.2 1.8
    rod *gold 1.2 1.2 1.6 0 0 1.6 8 0 5 6 0`,
  slipper: `
    ball pink 0 3 0 4.6 3 6
    |dot ink 1.7 4 .7
    |rod pink 2 2.6 1.4 5 1 2.6 9 0`,
};
