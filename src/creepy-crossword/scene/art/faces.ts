/** The faces that everyone shares, which are paint and change with a resident's mood, and the heads that wear them. */
export const FACES: Readonly<Record<string, string>> = {
  eye: `
    dot white 0 0 4.2 5
    dot ink 0 0 2.6 3.3
    dot white 1 1.2 1`,
  'eye-wince': `
    dot white 0 0 4.2 3.8
    line ink 1.8 1.8 -3 2.4 3 0 3 0 -3 -2.4`,
  'eye-joy': `
    dot white 0 0 4.2 4.4
    line ink 1.8 1.8 -3 -1.6 0 3.4 3 -1.6`,
  eyes: `
    eye _ -4.4 0
    eye _ 4.4 0`,
  'eyes-wince': `|eye _ -4.4 0`,
  beads: `
    |dot ink 5 0 2.4 3.3
    |dot white 4.5 1.2 .9
    |dot pink 8.6 -4 2.2 1.5`,
  'beads-wince': `|line ink 1.6 1.6 8 3 3 0 3 0 8 -3`,
  'beads-joy': `
    |line ink 1.6 1.6 2.4 -1 5 4 7.6 -1
    |dot pink 8.6 -4 2.2 1.5`,
  sockets: `
    |dot ink 5 0 3.6 4
    |dot white 4.4 .8 1.5`,
  'sockets-wince': `|line ink 2.4 2.4 8 3 2 0 2 0 8 -3`,
  'sockets-joy': `|line ink 2.4 2.4 2 -2 5 5 8 -2`,
  smile: `line ink 1.2 1.2 -5 1 -3 -2 3 -2 5 1`,
  'smile-wince': `line ink 1.3 1.3 -6 -2 -3 1.4 0 -2.4 3 1.4 6 -2`,
  'smile-joy': `grin _ 0 1 0 9`,
  grin: `
    =blob ink 0 0 6 2 6 -2 3 -7
    dot red 0 -4.2 2.8 1.8`,
  'grin-wince': `smile _ 0 -2`,
  fangs: `
    =blob ink 0 0 8 2.4 7 -2 3 -5
    |flat white 1.8 .2 5 .8 3.6 -3.6`,
  'fangs-wince': `smile _ 0 -1`,
  'fangs-joy': `jaws _ 0 1`,
  jaws: `
    grin _ 0 0 0 11
    |flat white 1.6 .6 5 1 3.4 -3.4`,
  'jaws-wince': `smile _ 0 -2`,
  howl: `
    dot ink 0 -2 3 3.6
    dot red 0 -4 2 1.4
    |flat white .4 1 2.8 .4 1.8 -2`,
  'howl-wince': `smile _ 0 -1 0 8`,
  'howl-joy': `jaws _ 0 0 0 8`,
  carved: `
    |block ink 11 3 2 1 9 1 5.6 8
    |dot gold 5.4 3.2 1.5
    =block ink 11 3 0 -2.4 4 -2.2 9.6 -1 7 -5.6 3 -7.6
    flat gold 1 -2.4 4 -2.4 4 -4.6 1 -4.6
    dot red -1 -6 2.2 1`,
  'carved-wince': `
    sockets _ 0 4 0 11
    smile _ 0 -4 0 12`,
  'carved-joy': `
    sockets _ 0 4 0 11
    =block ink 11 3 0 -1 9 0 7 -5 3 -8
    dot red 0 -5.4 3.4 2`,
  lenses: `
    |dot ink 6 0 2 2.4
    |dot white 5.4 .8 .8`,
  'lenses-wince': `beads _ 0 0`,
  'lenses-joy': `|line ink 1.8 1.8 3 -2 6 4 9 -2`,

  skull: `
    spin bone 0 -14 3 8 5 0 7.4 2 8.6 9
    ball bone 0 0 0 12 10.5 11
    sockets _ 0 0
    flat ink 0 -3.4 1.4 -6 -1.4 -6
    |dot pink 8 -5 1.6 1.1
    grin _ 0 -8.4 0 6.5`,
  vampirehead: `
    ball lilac 0 0 0 13 12 11.5
    |block lilac 0 3 11 -4 17 4 11 2
    eyes _ 0 -.6 0 9
    fangs _ 0 -6 0 8
    ball night 0 3.4 -2.6 13.4 11 11.4
    rod night 10 0 0 11 3 0 9 8.6 0 3.6 12`,
  witchhead: `
    ball green 0 0 0 11.5 10 10
    eyes _ 0 2 0 8
    smile _ 0 -5 0 9
    limb green 4.4 2 0 -1 9 1 0 14 3 -3 17
    ball orange 0 0 -4 12 10 9
    |limb orange 5 9 9 6 1 13 1 0 14 -7 0
    hat plum 0 7 -2 8.6 12 0 -16`,
  mummyhead: `
    spin bone 0 -12 0 10 6 0 11.5 3 13.4 9 13 16 10 22 4 25
    spin night 0 -3 1 10 12.9 0 12.6 7
    smile _ 0 -7 0 8
    eye _ -4.6 .6 0 8
    eye _ 4.4 .6 0 -10
    wrap tan 0 7.4 0 11.6 -9
    wrap bone 0 8.6 0 11.6 12
    wrap tan 0 -6 -1.6 12.4 0 0 -8
    bow teal -8 12 7 10 30`,
  wolfhead: `
    ball wood 0 0 0 13 11 11
    |block wood -1 7 8 -9 17 -6 14 -3 18 0 10 5
    eyes _ 0 4 0 7.5
    ball tan 0 -4 9 7.5 6 7
    howl _ 0 -4.4 0 9
    ball ink 0 0 15 2.8 2
    |wolfear _ 8 7 0 10 -22`,
  wolfear: `
    box wood 0 0 0 9 12 6 1
    flat pink -2 3 2 3 0 9`,
  zombiehead: `
    spin green 0 -12 0 8 7 0 11 3 13 16 12 21 7 24
    |ball green 13 -1 0 2.6
    eye _ -4 2 0 11
    eye _ 6 2 0 -7
    grin _ 1 -5 0 8 8
    flat white -1 -5 2 -4.6 2 -7 -1 -7
    line moss .9 .9 2 9 6 8 9 7
    line moss .9 .9 6 10 5 6
    posy _ -4 10 2 8 24`,
  jack: `
    |ball orange 8 0 -2 7.6 10 9.6
    ball orange 0 0 0 12 11.5 12
    carved _ 0 -.6
    hat plum -2 9 -1 6.6 16 0 -6`,
  spiderhead: `
    spin orange 0 -14 0 10 5 0 12 4 15 10 15 20 11 26 4 29
    eyes _ 0 1 0 11
    |eye _ -4 9.4 0 4.4
    |dot red 10 -4 2 1.4
    fangs _ 0 -6 0 8
    bow teal 9 13 5 10 -30`,
  monsterhead: `
    spin green 0 -11 0 8 8 0 11.5 3 12.5 22
    eyes _ 0 1 0 9
    smile _ 0 -6 0 10
    |dot pink 8 -4.6 1.8 1.2
    spin slate 0 9 0 8 13.4 0 13.4 4 11 5
    =block slate 12 1.6 0 10 5 10 4 7.4 2 9 0 7.4
    box slate 0 0 -7 20 10 11 11
    rod stone 2.6 2.6 -16 -5 0 16 -5 0
    |rod gold 6 6 15 -5 0 16 -5 0`,
  tricorn: `
    ball plum 0 3 -2 13 9 11
    =block plum 8 3 0 14 7 12 12 6 21 6 16 -2 0 0
    |limb gold 1.6 1.6 0 14 9 7 13 9 12 5 9 21 6 9
    |rod plum 7 9 18 3 6 1 3 -13
    |rod bone 1.4 1.4 -5 2 10 5 8 10
    ball bone 0 7 10 3.4 3.4 2
    |dot ink 1.3 7 .9`,
  dinohead: `
    ball green 0 2 0 12 11 11
    ball green 0 -4 7 12 7.5 11
    jaws _ 0 -4 0 9
    |dot moss 3 0 .9
    specs _ 0 6 11
    spike orange 0 11 0 10 0 45
    spike orange -6 9 -4 10 35 45
    spike orange -9 3 -6 10 70 45`,
  specs: `
    box white 0 -4.5 0 24 9 2
    |box white 11.4 0 -6 1.4 2.4 12
    flat red -10.6 -3.2 -1.4 -3.2 -1.4 3.2 -10.6 3.2
    flat teal 10.6 -3.2 1.4 -3.2 1.4 3.2 10.6 3.2
    lenses _ 0 0`,
  reaperhead: `
    ball plum 0 1 -2 14 14 12
    limb plum 13 1 0 8 0 5 17 -7 16 11 -6
    skull _ 0 1.4 5.4 9
    |limb plum 5 3.6 0 13 6 12 10 8 14 -5 7 3 -14 7`,
};
