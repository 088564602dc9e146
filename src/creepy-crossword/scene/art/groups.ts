/** The things that stand together in each graveyard. Each group stands once, and the first have the best places. */
export const GROUPS = {
  'boo-hill': [
    `
      headstone stone 1 0 2 11 0 15
      spook white -5 3 -5 7 25
      spook pink 13 0 4 4 -10 -20
      candle _ -7 0 6`,
    `
      |rod wood 1.4 1.4 13 0 0 13 22 0
      rod bone .6 .6 -13 21 0 0 19 0 13 21 0
      spook ice -4 5 0 4.4
      box pink 8 10 0 7 10 1 8`,
    `
      spook lilac -5 0 0 5 0 20
      stump _ 8 0 2
      mug red 7 7 3 7`,
    `
      cross stone -5 0 -3 10 8 20
      pumpkin _ 4 0 4 13
      hat plum 4 8 3 4 -10`,
    `
      spook white -1 0 0 3
      flower red 4 2 2`,
    `
      toadstool red -2 0 0 12
      candle _ 5 0 2`,
  ],
  'fang-hollow': [
    `
      coffin wine 0 0 0 12 0 -15
      lid red -8 0 6 10 20 20
      stump _ 14 0 4
      mug white 13 7 4 8
      candle _ 6 0 9`,
    `
      limb wood 3 1 -12 0 0 -13 26 0 8 23 0
      bat plum 2 22 0 10 180 0 30
      rod gold 1 1 1 21 0 0 24 0 3 24 0 3 21 0
      toadstool red -8 0 2`,
    `
      headstone stone 0 0 0 8 0 20
      bat red 0 14 0
      lantern _ 8 0 4`,
    `
      mug teal -3 0 0 18
      ball red -3 15 3 6 2 4
      rod white 3 0 -6 14 6 -6 9 9
      rod white 3 0 0 14 6 0 9 9
      peepers _ -3 18 4`,
    `
      gourd white 0 0 0 12
      beads _ 0 5 0 3.4`,
    `
      coffin red -1 0 0 4.6 0 -20
      candle _ 4 0 1 8`,
  ],
  'rattlebone-row': [
    `
      headstone stone -13 0 -8 10 0 20
      mound _ -10 0 4
      bone _ -15 3 6 10 40
      dog _ 4 0 3 12`,
    `
      spin red 0 0 0 8 8 0 8 7 7 7
      spin white 0 7 0 8 8 0 8 1
      bone _ -4 9 3 10 -40
      hand bone 12 0 3 11 15
      rod wood 1.4 1.4 12 9 5 3 17 3
      ball gold 3 17 3 2`,
    `
      kennel blue 0 0 0 10 0 -20
      bowl gold 7 0 9 7`,
    `
      cross stone -4 0 -3 10 8 20
      skull _ 4 7 3 5 -10
      bow red 4 12 5 7 -20
      lantern _ -7 0 5`,
    `
      skull _ -2 6 0 4
      candle _ 5 0 0`,
    'bowl red',
  ],
  'cauldron-corner': [
    `
      book red 0 0 0 12 0 20
      book teal 0 6 0 10 0 -15
      cat plum 0 11 0 12
      glow pink -12 5 6 18
      potion pink -12 0 7
      potion lime 12 0 6
      rod wood 1.4 1.4 -7 30 -6 -15 8 -4
      rod gold 2 7 -15 8 -4 -17 2 -4`,
    `
      cauldron _ 0 0 0 12
      frog green -1 13 1`,
    `
      hat plum 0 10 0 6 -10 0 -15
      boots lime 0 12 2 10 180`,
    `
      toadstool red 0 0 0 20
      frog teal 0 15 0
      spin gold 0 22 -1 5 1 0 3 3`,
    `
      glow teal 0 4 0 12
      potion teal -2 0 0 11
      potion orange 4 0 2 7`,
    `
      book plum 0 0 0 7 0 -20
      peepers _ 0 5 2`,
  ],
  'wrapping-sands': [
    `
      pharaoh _ 0 0 0 10 0 -15
      urn teal -12 0 3 12
      urn red 12 0 4 9
      candle _ 6 0 9`,
    `
      book blue 0 0 0 11 0 20
      cat gold 0 5 0 12
      |candle _ 11 0 4`,
    `
      urn orange
      snake green 0 10 0
      urn plum 8 0 3 6`,
    `
      mound _
      hand bone 0 2 0 12
      box tan 0 5 0 5 1
      box tan 0 8 0 5 1
      roll _ 7 0 6`,
    `
      ball *gold 3 4 0 4
      glow gold 3 4 0 12
      spider teal -2 0 3 5`,
    `
      roll _ -3 0 0 11
      beads _ -3 3 0 3`,
  ],
  'howling-moor': [
    `
      bale _ 0 0 -12 11 0 25
      sheep white -11 0 5 12 0 40
      sheep white 11 0 8 10 0 -40`,
    `
      stump _
      owl _ 0 7 0`,
    `
      kennel wood 0 0 0 10 0 20
      bone _ 0 0 10
      lantern _ -10 0 4`,
    'impostor _ -2 0 0 10 0 -20',
    'sheep pink 0 0 0 8 0 20',
    'bowl teal 0 0 0 10 0 40',
  ],
  'shufflers-end': [
    `
      headstone stone 2 0 -8 11 -6 15
      mound _ 0 0 3 14
      hand green -8 2 6 12 10
      flower pink -11 13 9 14 20
      crow slate 5 19 -8
      spade _ 15 0 2 10 -10`,
    `
      mound _
      boots green 0 2 0 12
      spade _ -9 0 -2 10 10`,
    `
      stump _
      brain _ 0 7 0 12
      candle _ 8 0 3 13`,
    `
      urn plum -3 0 0 8
      hand lime -3 7 0
      mug red 1 15 2 9
      lantern _ 5 0 4`,
    `
      ball red 0 4 0 4
      snake lime 2 5 1 5 -20`,
    `
      frog green 0 0 0 11 0 -20
      flower white 0 4 -1 8`,
  ],
  'pumpkin-patch': [
    `
      pumpkin _ -9 0 2 19 0 -10 -10
      pumpkin _ 10 0 4 16 0 15 -10
      pumpkin _ 1 10 -1 16 -10 0 -10`,
    `
      barrow _ 0 0 0 10 0 -20
      gourd orange 0 9 0 16`,
    `
      pumpkin _ 0 0 0 17
      cat slate 0 9 -1`,
    `
      bale _ 0 0 0 10 0 -20
      crow slate 0 9 0 12
      gourd white 8 0 6`,
    `
      gourd orange -2
      beads _ -2 4 0 3
      candle _ 5 0 2`,
    `
      spin plum 0 0 0 7 4 0 5 6
      beads _ 0 3 0 3
      bow gold -2 8 0 6 30
      bow teal 3 7 2 6 -20`,
  ],
  'cobweb-crypt': [
    `
      headstone stone -14 0 0 11 0 30
      cross stone 14 0 0 11 0 -20
      web _ 0 13 -1`,
    `
      spider plum -4 0 0 11
      ball pink 8 5 3 5
      rod gold 1 1 6 5 3 12 15 3
      rod gold 1 1 9 5 3 5 15 3`,
    `
      casket slate 0 0 0 8 0 20
      bat red 0 9 0 11`,
    `
      web _ 0 13 0 9
      |rod wood 2 1 9 0 0 11 20 0
      spook white 0 6 2 3.4 -20`,
    `
      spider orange 0 0 0 8
      bow red 0 8 0 5`,
    `
      candle _ -2 0 0 12
      candle _ 3 0 2 8`,
  ],
  'bolt-manor': [
    `
      coil _ 0 0 0 12
      potion pink -11 0 5
      potion lime 10 0 6
      limb red 1.4 1.4 5 3 0 16 12 0 18 1 3`,
    `
      spin blue 0 0 0 8 8 0 7 4
      brain _ 0 3 0 12
      limb orange 1.4 1.4 0 10 0 -4 14 0 3 15 0 0 18 0
      bolt _ 7 9 0 8 -30
      glow pink 0 8 4 14`,
    `
      boffin _
      potion teal 8 6 3`,
    `
      book teal 0 0 0 11 0 -20
      rod ice 1.4 1.4 4 5 0 9 15 0
      ball red 9 15 0 2.4
      frog green -3 5 0
      bolt _ -3 13 0 9 20`,
    `
      glow gold 0 7 0 14
      spin stone 0 0 0 6 2 0 2 4
      ball *gold 0 7 0 4
      beads _ 0 8 0 3`,
    `
      spin red 0 0 0 7 4 0 4 6
      spin gold 0 6 0 7 4 0 4 2 1 2 1 4
      beads _ 0 4 0 3`,
  ],
  'dead-mans-cove': [
    `
      chest _ -4 0 0 12 0 15
      crab _ 13 0 8
      crow lime -5 21 -7`,
    `
      tentacle pink
      lantern _ 9 0 5`,
    `
      spin wood 0 0 0 8 5 0 6 4 6 8 5 12
      spin gold 0 5 0 8 6.4 0 6.4 2
      skull _ 0 16 0 4 10
      spade _ 9 0 2 10 -10`,
    `
      spin blue 0 0 0 9 13 0 12 1
      limb green 4 4 1 2 2 5 14 2 10 2 2
      snake green -5 1 3 14`,
    'crab _ 0 0 0 8',
    `
      rod teal 6 6 -4 3 0 1 4 0
      rod teal 4 2 1 4 0 5 5 0
      rod bone 2 2 5 5 0 7 6 0
      peepers _ -2 8 1 7`,
  ],
  'midnight-matinee': [
    `
      |seat _ 13
      seat _
      spook white -13 4 1 4.4
      jelly teal 13 5 1
      popcorn _ 0 5 2`,
    'projector _ -2 0 0 10 0 -30',
    `
      glow lime 0 4 4 16
      spin *lime 0 0 -5 6 9 0 3 16
      spin stone 0 16 -3 7 11 0 4 3
      box teal 0 19 -3 6 3 6 5
      sheep white 0 2 3 8 20`,
    `
      jelly pink -4 0 0 13
      mug blue 7 0 4
      rod white 1 1 7 4 4 6 11 4 0 5 6`,
    'popcorn _',
    'clapper _ 0 0 0 10 0 -20',
  ],
  'reapers-rest': [
    `
      casket stone 0 0 0 12 0 -15
      hourglass _ -6 12 0 12
      crow slate 7 12 3 -12
      flower white -15 0 7
      scythe _ 16 0 -4 -14`,
    `
      seat _ -2 0 0 10 0 20
      cat white -2 5 1
      scythe _ 9 0 -3 -10 -10`,
    `
      headstone stone 0 0 -5 10 0 -15
      mound _ 0 0 3
      alarm _ 5 3 6 9 -15
      hand bone -6 1 5 8 -20`,
    `
      cross stone 0 0 0 9 -8 20
      crow plum 6 13 1 9
      lantern _ -6 0 4`,
    'hourglass _ 0 0 0 8',
    '|bunny _ 3.4 0 0 10 0 10',
  ],
} as const;
