/** Who lives in each graveyard, and the faces that they share. `drawing.ts` explains the notation. */
export const RESIDENTS: Readonly<Record<string, string>> = {
  eye: `
    dot white 0 0 4.2 5
    dot ink 1 -1 2.3 2.8
    dot white 2 0 .8`,
  eyes: `
    eye _ -4.4 0
    eye _ 4.4 0`,
  beads: `
    |dot ink 5 0 2.2 3.2
    |dot white 4.5 1.2 .8
    |dot pink 9 -4 2.5 1.5`,
  smile: `line ink 1.2 1.2 -5 1 -3 -2 3 -2 5 1`,
  grin: `
    =blob ink 0 0 6 2 6 -2 3 -7
    dot red 0 -4.6 2.8 1.8`,
  fangs: `
    line ink 1.2 1.2 -7 1 -3 -1 3 -1 7 1
    |flat white 2 -1 5 -.5 3.6 -5`,
  bow: `
    |flat _ 0 0 6 3 6 -3
    ball _ 0 0 1.8`,
  hat: `
    ball _ 0 0 17 4
    puff _ -10 0 -10 0 10 0 10 0 5 12 2 20 -5 14
    limb _ 6 1 0 14 3 22 11 17
    rod gold 3 3 -7 4 7 4`,
  skull: `
    puff bone -7 -2 -6 -14 6 -14 7 -2
    ball bone 0 0 12 10.5
    |dot ink 5 -1 3.6 4
    |dot white 4.2 .2 1.5
    flat ink 0 -4 1.4 -7 -1.4 -7
    grin _ 0 -8.6 6.5
    |dot pink 8.6 -5.4 1.8 1.2`,
  ghost: `
    glow ice 0 26 36
    limb _ 9 5 10 26 19 28 23 38
    limb _ 9 5 -10 27 -19 26 -22 20
    =puff _ 0 51 7 50 15 42 16 30 16 18 22 4 14 3 10 9 6 2 0 2
    beads _ 1 35 11
    grin _ 1 29 9`,
  vampire: `
    glow red 0 24 36
    =flat night 0 24 26 34 29 14 22 15 19 5 12 8 8 2
    =flat red 0 22 25 32 25 18 20 18 17 9 8 9
    |flat red 3 22 19 42 16 24
    |limb night 4 4 4 10 4 2 8 1
    |limb night 5 4 5 21 16 24 23 31
    |ball lilac 25 33 2.6
    ball night 0 16 9 11
    =flat white 0 10 5 24
    |flat lilac 10 32 17 41 10 39
    ball lilac 0 37 13 12.5
    =flat ink 0 42 6 46 13 39 13 46 8 51 0 52
    eyes _ 0 37.5 9
    fangs _ 0 31 9
    bow wine 0 23 8`,
  skeleton: `
    glow ice 0 26 34
    rod bone 2.4 2.4 -3 13 -7 7 -4 1 -9 1
    rod bone 2.4 2.4 3 13 12 13 16 6 20 9
    rod bone 2.4 2.4 0 26 -12 21 -18 27
    rod bone 2.4 2.4 0 26 14 24 20 33
    ball bone 21 35 3
    line red 1.6 1.6 -20 8 -18 34 -19 38 -24 37 -24 33
    ball bone -18 27 2.6
    rod bone 2.4 2.4 0 28 0 13
    limb bone 2 2 -7 21 0 23 7 21
    limb bone 2 2 -6 17.5 0 19.5 6 17.5
    ball bone 0 13 5 2.6
    skull _ -1 39 10 8
    bow red 0 25 8 8
    block plum 0 49 3 57 13 53 9 45
    rod plum 2.4 2.4 -3 50 13 44`,
  witch: `
    glow lime 8 22 36
    |puff orange 4 40 13 36 18 20 7 23
    =puff wine 0 30 7 27 15 1 15 1
    box gold -6 7 4 4
    ball green 0 33 11 10
    eyes _ 1 34 8
    smile _ 0 27 8
    limb green 4 2 2 31 7 30 11 28
    hat plum 0 41 9 10
    rod tan 1.8 1.8 15 30 23 10
    limb wine 5 4 5 20 11 19 16 23
    ball green 17 24 2.6
    cauldron _ 22 -2 11`,
  mummy: `
    glow gold 0 26 34
    line bone 2.6 1 -6 14 -20 16 -18 3 -30 4 -31 11
    |limb bone 7 7 5 12 5 3 8 2
    limb bone 6 5 5 23 15 20 19 25
    limb bone 6 5 -5 23 -15 24 -19 33
    ball bone 0 17 10 11
    rod tan .9 .9 -9 21 9 18
    rod tan .9 .9 -9 13 9 17
    rod tan .9 .9 -8 14 7 10
    ball bone 0 38 14 13
    rod tan .9 .9 -11 45 7 48
    rod tan .9 .9 -7 48 12 43
    rod tan .9 .9 -12 32 12 33
    blob night -14 41 13 44 14 35 -13 35
    eye _ -5 38.5 8
    eye _ 5 39 11
    smile _ 1 30 8
    bow teal -9 49 9 30
    mug teal 21 27`,
  werewolf: `
    glow ice 0 26 34
    puff wood -6 8 -20 6 -27 24 -27 24 -14 19
    |limb wood 6 5 5 10 5 2 10 2
    limb wood 6 5 6 23 17 22 21 29
    ball wood 0 18 11 12
    ball tan 1 19 6 7
    =block blue 0 12 10 12 10 5 7 7 4 4 0 7
    limb wood 6 5 -8 24 -14 17 -7 16
    |puff wood 2 46 14 55 14 55 13 40
    |flat pink 8 46 12 51 12 44
    =flat wood 0 26 16 28 13 31 19 34 12 40
    ball wood 0 38 13 11
    |line ink 1.2 1.2 3 41 6 45 9 41
    ball tan 0 34 7.5 7
    dot ink 0 39 3 2
    dot ink 0 32 3 3.8
    dot red 0 30 2 1.4
    |flat white .5 35 2.6 34.5 1.8 32
    note gold 22 39
    note gold 30 47 8 -20`,
  note: `
    dot _ 0 0 2.6 2
    rod _ 1 1 2 0 2 9 5 6`,
  zombie: `
    glow lime 0 26 32
    limb wood 6 5 -4 12 -6 3
    limb wood 6 5 4 12 9 9 10 4
    ball pink -5 2 5 2.6
    ball green 13 4 4 2.4
    limb green 4 4 4 25 24 28 27 24
    block blue -9 27 7 27 9 10 5 13 2 9 -2 12 -9 9
    flat red 1 26 -1 16 2 13 4 17
    limb green 4 4 -2 21 20 20 23 16
    rod blue 6 6 -6 23 2 21
    daisy _ -2 44 10 14
    ball green -12 37 3
    puff green -12 50 15 49 13 25 -10 26
    eye _ -4 39 12
    eye _ 7 39 7
    grin _ 2 31 8 8
    box white 0 29 2.4 2.4
    rod moss .8 .8 4 46 10 44
    rod moss .8 .8 7 47 6 43`,
  scarecrow: `
    rod wood 3 3 0 0 0 20
    |flat gold 18 24 27 29 24 25 28 23 24 22 26 18
    =flat gold 0 4 3 8 8 4 7 12
    |limb blue 7 6 4 23 19 24
    =block blue 0 27 8 26 10 9 0 10
    box red -4 12 5 5
    |dot gold 0 18 1
    bow red 0 24
    pumpkin _ 0 24 19
    hat plum -3 46 7 16
    crow _ 20 27 8`,
  spider: `
    glow lilac 0 24 42
    rod lilac .6 .6 0 30 0 400
    |legs _ 0 0
    ball orange 0 27 16 15
    eyes _ 0 29 12
    |eye _ 4 38 4
    |dot red 11 23 2.4 1.5
    fangs _ 0 20 8
    bow teal 10 40 9 -30`,
  legs: `
    limb ink 3.4 2.4 10 33 22 48 28 37
    limb ink 3.4 2.4 12 28 27 37 30 24
    limb ink 3.4 2.4 12 23 25 24 24 11
    limb ink 3.4 2.4 8 17 15 14 11 4
    ball red 29 36 3.4 2.6
    ball gold 31 23 3.4 2.6
    ball teal 25 10 3.4 2.6
    ball pink 12 3 3.4 2.6`,
  monster: `
    glow teal 0 26 36
    |block slate 2 0 12 0 11 5 8 5 8 12 2 12
    limb wine 7 6 -10 24 -17 20 -17 12
    ball green -17 10 3.4
    =block wine 0 28 13 27 10 9
    =flat bone 0 12 5 27
    daisy _ 21 25 13 -10
    limb wine 7 6 10 24 18 17 21 23
    ball green 21 23 3.4
    rod stone 2.4 2.4 -16 31 16 31
    |box lilac 16 28 2.4 6
    =block green 0 25 9 26 12 31 11 50
    =block ink 0 45 3 47 6 44 8 47 12 43 12 52
    eyes _ 0 37.5 9
    rod moss 1.8 1.8 -8 42 8 42
    smile _ 0 30 11`,
  pirate: `
    ghost ice 0 -2 9
    rod ink .9 .9 -13 34 13 27
    dot ink 6 29 3.8
    =puff night 0 56 10 52 14 44 24 45 18 36 0 39
    line gold 1.2 1.2 -20 42 -12 38 0 42 12 38 20 42
    skull _ 0 48 3
    line gold 2 1 21 33 22 38 27 39 26 45 21 44
    rod red 4 4 -14 13 14 11`,
  dinosaur: `
    glow lime 0 26 34
    flat orange -4 48 -13 51 -12 43 -20 41 -13 35 -20 29 -12 26 -19 18 -8 14
    limb green 12 2 -4 9 -22 3 -29 17
    |limb green 8 7 6 10 6 3 10 3
    ball green 0 18 13 14
    ball lime 3 16 7 10
    puff green -14 51 12 51 23 38 18 26 -13 27
    grin _ 7 33 11
    |flat white 1 33 4 33 2.5 30
    flat white 10 34 13 34 11 31
    box white 3 37 24 9
    box red -2.5 38.5 9 6
    box teal 8.5 38.5 9 6
    popcorn _ 18 9
    limb green 4 4 4 20 9 15 14 15`,
  reaper: `
    glow white 0 26 36
    rod tan 2 2 -19 0 -22 52
    puff ice -20 54 -20 54 -34 54 -44 40 -44 40 -32 47 -21 47
    =puff night 0 34 10 28 17 2 17 2
    limb night 6 8 -7 24 -16 20
    ball bone -20 22 2.8
    =puff night 0 22 15 26 15 44 0 53
    limb night 9 1 0 47 8 54 18 48
    dot ink 0 36 11.5
    skull _ 0 38 8.5
    limb night 6 8 8 22 13 16 17 19
    mug red 22 20
    rod red 4 4 -9 25 0 23 9 25
    rod red 4 4 -5 23 -7 14
    |slipper _ 7 0`,
  slipper: `
    |dot pink 2 7 1.3 3.4
    ball pink 0 2 5.5 3.4
    |dot ink 2 2.4 .7`,
};
