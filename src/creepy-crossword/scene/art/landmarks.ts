/** The building on each graveyard's hill, what it is made of, and the trees that frame it. */
export const LANDMARKS: Readonly<Record<string, string>> = {
  pane: `
    =block *gold 0 1 0 7 2.4 5 2 0
    flat wood -.3 0 .3 0 .3 6 -.3 6
    flat wood -2 3 2 3 2 3.6 -2 3.6`,
  doorway: `
    glow gold 0 5 5 24
    =block _ 0 3 0 11 4 9 4 0
    =flat *gold 0 9 2.4 8 2.4 0
    box _ 0 0 2 10 1 4`,
  walls: `
    =block _ 0 14 0 28 9 17 7 0
    |pane _ 4 9 7 8
    pane _ 0 17 7 8
    |pane _ 8 5 0 10 0 90`,
  roof: `
    =block _ 0 16 0 28 6 21 12 16 11 14 0 24
    =block _ 0 18 0 32 3 26 8 21 7 19 0 27
    box stone 6 20 -2 3 11 3 14`,
  house: `
    walls slate
    roof _`,
  tower: `
    spin slate 0 0 0 6 6 0 4 19 6 22 6 30
    spin _ 0 29 0 6 9 0 4 5 2 11
    limb _ 4 0 0 39 0 0 44 0 4 46 0
    pane _ 0 22 5 9
    pane _ 0 10 4 8`,
  keep: `
    box _ 0 0 0 13 24 13 8
    box _ 0 22 0 11 4 11 13
    |box _ 5 26 5 4 3
    |box _ 5 26 -5 4 3
    pane _ 0 14 5.4
    pane _ 0 5 6 8`,
  boulder: `spin _ 0 0 0 5 9 0 10 4 7 10 3 12`,
  mansion: `
    house plum -16 0 -2 9 6 -30
    tower plum 15 0 0 11 -6 -20
    house red 0 0 0 13 2 -12
    doorway wood -2 0 9
    cross stone 26 0 6 5 -12`,
  castle: `
    spin stone 0 0 0 7 14 0 12 8
    |boulder stone 17 0 0 10 0 20
    |rock stone 22 0 6
    |tower red 16 9 0 7 -5
    tower red -4 9 -3 8 2
    box slate 0 8 0 30 11 7
    keep slate 2 7 3 8 0 -15
    doorway wine 0 6 8 9
    box slate 0 0 10 10 6 7 7`,
  townhouse: `
    walls _
    roof slate`,
  terrace: `
    townhouse moss -19 0 0 8 5 20
    townhouse tan 20 0 2 8 -5 -20
    keep blue 8 0 0 10 0 -15
    townhouse blue 8 16 0 9 -7 -15
    townhouse wine -6 0 2 12 3 -10
    doorway stone -6 0 10 9`,
  shank: `
    rod orange 2 3 6 1 3 9 7 -2 5 14 0
    rod orange 2 2 2 1 8 6 1 3 11 1 7
    rod orange 2 1 6 1 3 7 1 9`,
  cabin: `
    spin wood 0 0 0 6 11 0 14 15
    |pane _ 9.6 2 5 10 0 60
    doorway moss 0 0 10
    hat plum 0 16 -1 11 0 0 -18`,
  hut: `
    |shank _
    cabin _ 0 12 0 9 6 -10
    pine moss 21 0 -4 6
    pine moss -22 0 0 -5`,
  pyramid: `
    box _ 0 0 0 30 22 20 3
    box gold 0 22 0 10 9 7 0`,
  smiler: `
    pyramid tan
    eyes _ 0 16 0 7
    smile _ 0 11 0 7
    |dot pink 7 11 1.6
    doorway wood 0 0 9 6`,
  pyramids: `
    pyramid tan 18 0 -4 7 0 -30
    smiler _ -1 0 0 14 0 -12
    palm green -22 0 -2 6`,
  wolf: `
    rod _ 12 7 -4 4 0 1 17 0
    block _ 0 4 -2 15 -9 17 -4 20 -8 23 -1 23 6 29 8 28 5 21 11 24 5 15
    rod _ 4 3 2 12 2 5 1 2
    limb _ 6 1 -6 2 0 -16 3 0 -14 14 0
    ball ink 7 29 0 1.4
    line ink 1 1 -1 21 1 18 3 21`,
  crag: `
    block slate 0 12 -18 0 -10 14 -4 18 16 19 7 10 10 0
    boulder slate -10 0 4 11
    boulder slate 6 0 6 8 0 30
    wolf tan 3 18 0
    box stone 17 0 4 5 14 5 8
    box stone 26 0 4 5 14 5 8
    box stone 21 14 4 16 4 6
    box stone -25 0 4 7 17 6 6
    lantern _ 0 0 12 8`,
  shack: `
    walls wood
    roof _
    block tan 8 1 -7 9 -1 12 -1 14 -7 11`,
  shacks: `
    shack wine -12 0 -2 9 10 25
    tower wine 17 0 -3 10 -12
    shack moss 5 0 1 12 -7 -15
    doorway tan 2 0 9 9 -7
    rod wood 2 2 -22 0 10 -24 16 10
    block tan 11 2 -30 9 -31 14 -19 16 -15 14 -18 11`,
  vane: `
    rod wood 2 1 0 -21 0 0 21 0
    block bone 0 1 0 5 6 5 8 20 0 20
    block bone 0 1 0 -5 -6 -5 -8 -20 0 -20`,
  windmill: `
    townhouse wine -19 0 0 8 4 25
    spin tan 3 0 0 6 12 0 7 30
    spin red 3 30 0 6 10 0 7 6 0 12
    vane _ 3 31 10 10 35
    vane _ 3 31 10 10 125
    ball red 3 31 11 2.4
    pane _ 3 13 9 8
    doorway wood 3 0 10
    oak orange 22 0 -2 5`,
  column: `spin lilac 0 4 8 6 3 0 2 2 2 14 3 16`,
  vault: `
    box slate 0 0 0 48 2 26
    box stone 0 2 0 42 2 22
    box slate 0 4 -2 34 17 14
    spin slate 0 20 -3 8 11 0 11 9
    spin teal 0 29 -3 8 12 0 11 4 7 8 0 10
    cross gold 0 37 -3 4
    =block plum 2 18 0 30 21 22 21 20
    dot *gold 0 25 2.4
    |column _ 8
    |column _ 17
    doorway stone 0 4 6 12`,
  gossamer: `rod white .6 .6 0 -15 0 0 0 0 0 -11 0 5 -9 0 3 -5 0 0 -6 0 0 0 0 7 -13 0`,
  crypt: `
    vault _ 0 0 0 10 0 -10
    gossamer _ -21 20 9
    gossamer _ -21 20 9 10 29
    gossamer _ -21 20 9 10 58`,
  laboratory: `
    house blue -19 0 0 9 5 20
    box slate -2 0 0 24 17 14
    spin teal -3 17 0 8 8 0 7 4 4 7 0 8
    |pane _ 8 7 7
    keep stone 17 0 0 12 -3 -20
    spin orange 19 31 0 6 1 0 1 3 4 4 1 5 3 7 1 8 0 13
    ball *ice 19 44 0 3
    glow ice 19 44 4 24
    block *gold 0 1 16 44 9 48 9 45 0 48 11 40 11 43
    doorway stone 0 0 8`,
  mast: `
    rod wood 2 1 0 0 0 0 40 0
    canvas _ 0 9 0 10 0 -50
    canvas _ 0 25 0 7 0 -50
    block red 0 1 0 41 8 39 0 36`,
  canvas: `
    block teal 0 20 1 15 5 11 6 6 4 1 1 0 4 6
    rod wood 2 2 1 15 -11 1 15 11`,
  galleon: `
    block wood 0 12 -25 20 -14 19 -13 12 14 12 25 17 20 6 13 0 -20 0
    block wine 0 14 -26 22 -13 21 -12 14 14 14 26 19 25 16 14 11 -15 11 -16 18 -26 19
    rod wood 2 1 22 16 0 32 23 0
    mast _ -6 9 0 10 3
    mast _ 13 12 0 8 -4
    pane _ -19 10 6
    |dot *gold 8 7 2
    skull _ 0 8 7 3
    glow teal 0 30 9 30
    lantern _ -22 22 0 8`,
  ship: `galleon _ -2 0 0 10 0 -15`,
  bulbs: `|ball *gold 4 0 0 1.4`,
  cinema: `
    glow ice 0 24 10 40
    |box wood 18 0 0 4 9
    box wine 0 9 0 52 34 4
    box *blue 0 12 2 46 29 1
    =flat *lime 3 31 11 13
    dot teal 0 35 4.4
    dot pink 0 32 11 3
    |dot plum 5 32 1
    |rod ink 1 1 2 20 5 4 16 5
    |ball white 2 22 4 3
    ball white 0 24 4 3
    ball slate 5 24 6 2.6
    eyes _ 5 25 0 3
    |limb red 9 3 20 39 3 21 30 3 25 22 3 23 11 3
    =block wine 2 8 0 50 10 45 27 44 27 40
    |bulbs _ 18 42 6
    bulbs _ 0 44 6`,
  steeple: `
    keep _
    box _ 0 26 0 15 14
    dot *gold 0 33 6
    flat ink -.7 38 .7 38 .7 34 4 31 3 30 -.7 33
    box moss 0 40 0 18 15 18 0`,
  belfry: `
    house moss 15 0 -2 10 0 -50
    house moss -15 0 -2 7 4 30
    steeple stone 0 0 2 9 2 -12
    doorway wood -1 0 9 9
    cross stone -25 0 8 5 12`,
  tree: `
    rod _ 10 1 0 2 0 -3 12 0 3 22 0 -1 35 0 4 48 0
    limb _ 5 1 0 17 0 -12 22 2 -18 32 2 -11 37 2 -10 31 2
    limb _ 4 1 1 24 0 12 26 -2 18 37 -2 10 41 -2 10 35 -2
    rod _ 3 0 0 35 0 -7 41 0 -6 48 0
    |rod _ 5 1 0 5 0 6 1 3 11 0 3`,
  oak: `
    rod wood 8 4 0 2 0 -3 12 0 2 20 0 0 34 0
    |rod wood 3 2 0 17 0 8 22 2 10 29 2
    |rod wood 3 1 0 5 0 9 0 3
    ball _ 0 38 -2 10 8
    boulder _ -9 28 -1 8 10 0 50
    boulder _ 10 30 0 8 -10 0 50`,
  pine: `
    spin wood 0 0 0 5 4 0 2 10
    spin _ 0 8 0 7 16 0 5 14
    spin _ 1 19 0 6 13 0 3 13
    spin _ 2 29 0 7 9 0 2 12
    rod _ 4 0 2 40 0 4 45 0 8 48 0`,
  frond: `block _ 0 4 0 0 6 6 13 4 17 -5 12 0 6 2`,
  palm: `
    limb wood 6 3 -4 2 0 -5 14 0 1 26 0 0 40 0
    |frond _ 0 39 0 10 25 20
    |frond _ 0 39 0 11 -8 -10
    |frond _ 0 39 0 10 -15 -60
    |ball tan 2 36 3 2.4`,
};
