/**
 * Who lives in each graveyard. A drawing starts with the body. A line of `@head` or `@arm`, with the x y z of its joint,
 * starts a part that moves. There is one head, and at most two arms.
 */
export const RESIDENTS = {
  ghost: `
    glow ice 0 26 0 36
    @head 0 22 0
    boo white 0 1 0 10 0 0 -8
    @arm 12 26 0
    limb white 9 6 10 25 0 20 27 2 23 36 3
    @arm -12 26 0
    limb white 9 6 -10 27 0 -19 28 2 -23 22 4`,
  vampire: `
    glow red 0 24 0 36
    |limb night 4.4 4.4 4 10 0 4 1 0 6 2 6
    ball night 0 16 0 9 10 7
    =flat white 0 11 2 17 0 17
    =flat white 0 16 2 17 4 22 0 22
    spin wine 0 3 -5 6 9 0 5 22
    |block red -7 2 0 22 12 24 20 43 0 34
    bow red 0 23 7 8
    @head 0 26 0
    vampirehead _ 0 38 0 10 0 0 -18
    @arm 6 22 0
    capewing _
    @arm -6 22 0
    capewing _ 0 0 0 -10`,
  skeleton: `
    glow ice 0 26 0 34
    rod bone 2.8 2.8 -3 13 0 -7 7 2 -5 2 0
    ball bone -6 2 2 3 2 4
    rod bone 2.8 2.8 3 13 0 11 13 4 15 7 5
    ball bone 17 7 6 4 2 3
    rod bone 2.8 2.8 0 13 0 0 28 0
    ball bone 0 13 0 5.4 2.6 4
    |limb bone 2 2 0 22 -1 9 22 0 6 21 6 0 22 5
    |limb bone 2 2 0 18 -1 7 18 0 5 17 5 0 18 4
    bow red 0 25 5 8
    @head 0 27 0
    skull _ 0 39 0 10 4 0 -18
    topper _ 5 47 -3 9 -20 0 -15
    @arm 3 25 0
    rod bone 2.6 2.6 0 25 0 14 23 2 20 32 3
    ball bone 21 34 3 3
    @arm -3 25 0
    rod bone 2.6 2.6 0 25 0 -12 20 2 -18 25 4
    ball bone -19 25 4 3
    rod red 2 2 -19 5 5 -19 34 4 -21 37 4 -24 37 4 -25 33 4`,
  witch: `
    glow lime 12 20 12 36
    spin wine -7 0 -2 8 14 0 9 11 5 21
    flat gold -10 4 -5 4 -5 8 -10 8
    spin orange -7 11 -2 8 9.4 0 8.6 2
    brew _ 15 0 4
    @head -7 20 -2
    witchhead _ -7 29 -1 10 0 0 -16
    @arm -2 17 0
    limb wine 5 5 -3 17 0 5 17 3 10 22 4
    ball green 12 23 5 2.8
    rod tan 2 2 11 31 5 15 12 4
    @arm -12 17 0
    limb wine 5 5 -11 17 0 -18 13 2 -21 15 6
    ball green -22 16 8 2.8`,
  mummy: `
    glow gold 0 26 0 34
    |limb bone 7 7 5 12 0 5 2 0 7 3 5
    ball bone 0 17 0 10 10 9
    wrap tan 0 21 0 9.6 -12
    wrap bone 0 17 0 10.6 14
    wrap tan 0 13 0 9.8 -6
    limb bone 2.6 1.4 -6 14 -4 -19 15 -4 -15 0 0 -26 1 2 -26 9 2
    @head 0 26 0
    mummyhead _ 0 38 0 10 0 0 -18
    @arm 7 23 0
    limb bone 6 5 6 23 0 15 18 3 19 22 6
    cuppa teal 20 24 7 11
    @arm -7 23 0
    limb bone 6 5 -6 23 0 -16 24 2 -20 33 3
    wrap tan -18 28 2 3.4 30`,
  werewolf: `
    glow ice 0 26 0 34
    limb wood 4 9 -3 10 -5 -14 7 -9 -20 16 -9
    rod tan 9 0 -20 16 -9 -23 25 -9
    |limb wood 6 6 5 9 0 5 2 0 8 3 6
    ball wood 0 18 0 10.5 11 9
    ball tan 0 19 4 7 7 6
    spin blue 0 8 0 8 9.6 0 10.6 5
    |spin blue 5 5 0 6 5 0 5 5
    @head 0 27 0
    wolfhead _ 0 37 0 10 0 0 -22
    quaver _ 20 43 3
    @arm 8 24 0
    limb wood 6 5 7 24 0 17 21 3 21 28 5
    ball tan 22 30 5 3.4
    @arm -8 24 0
    limb wood 6 5 -7 24 0 -16 18 4 -9 16 9
    ball tan -7 16 10 3.2`,
  zombie: `
    glow lime 0 26 0 32
    rod wood 6 5 -4 12 0 -6 4 0
    limb wood 6 5 4 12 0 8 10 4 9 4 4
    ball pink -6 2.6 3 4 2.6 5.4
    ball green 10 2.4 7 3.4 2.4 5
    spin blue 0 10 0 7 10 0 9 13 5 17
    |spike blue 4 11 6 8 180
    block red 9 1.4 0 25 -2 15 1 12 3 16
    @head 0 26 0
    zombiehead _ -1 36 0 9.4 6 0 -16
    @arm 8 23 0
    shamble _ 7 23 0 10 0 50
    @arm -8 23 0
    shamble _ -7 23 0 10 0 -35`,
  scarecrow: `
    glow orange 0 30 0 34
    spin moss 0 0 0 6 6 0 4 2
    rod wood 3.4 3.4 0 2 0 0 12 0
    |straw _ 4 12 3 10 -70
    spin blue 0 11 0 6 10 0 8 12 4 15
    flat red -4 13 0 13 0 17 -4 17
    dot gold 2 19 1
    bow red 0 23 8 9
    @head 0 25 0
    jack _ 0 34 0 10 0 0 -18
    @arm 6 22 0
    strawarm _
    ball stone 21 28 1 4 4 5
    ball stone 21 34 3 3.8
    eyes _ 21 35 0 4
    rod gold 2.4 0 21 33.4 6 23 33 10
    @arm -6 22 0
    strawarm _ 0 0 0 -10`,
  spider: `
    glow lilac 0 24 0 42
    ball orange 0 19 -9 11
    shodleg pink 0 0 2 9 0 -55
    shodleg lime 0 0 2 -9 0 55
    shodleg teal 0 0 0 10 0 -15
    shodleg gold 0 0 0 -10 0 15
    |shodleg red 0 0 -4 10 0 30
    @head 0 20 0
    spiderhead _ 0 30 2 10 0 0 -18
    @arm 11 26 0
    wavingleg red
    @arm -11 26 0
    wavingleg ice 0 0 0 -10`,
  monster: `
    glow teal 0 26 0 36
    |box slate 6 0 2 9 5 12 8
    |rod blue 6 6 5 6 0 5 12 0
    box wine 0 10 0 18 16 11 13
    =flat bone 0 12 5 25 0 25
    @head 0 26 0
    monsterhead _ 0 37 0 10 0 0 -15
    @arm 11 23 0
    limb wine 7 6 10 23 0 18 16 2 21 20 6
    ball green 22 22 7 3.6
    posy _ 22 24 7 11 -8
    @arm -11 23 0
    limb wine 7 6 -10 23 0 -17 21 1 -18 13 3
    ball green -18 10 4 3.6`,
  pirate: `
    glow ice 0 26 0 36
    @head 0 20 0
    captain _ 0 0 0 9.4 0 0 -10
    @arm 11 22 0
    limb ice 8 5 9 22 0 18 22 2 20 28 3
    rod wood 6 6 20 29 3 20.4 31 3
    limb gold 2.4 1.2 20 32 3 21 37 3 26 38 3 25 45 3 19 43 3
    @arm -11 22 0
    limb ice 8 5 -9 23 0 -17 24 2 -21 18 4`,
  dinosaur: `
    glow lime 0 26 0 34
    limb green 13 2 -2 11 -3 -19 4 -8 -26 17 -6
    |limb green 8 7 6 11 0 7 3 0 8 4 6
    ball green 0 17 0 12 13 10
    ball lime 1 16 4 8 9 7
    spike orange -5 22 -7 10 50 45
    spike orange -13 11 -6 9 10 45
    spike orange -20 11 -7 7 -30 45
    @head 0 27 0
    dinohead _ 0 38 0 10 0 14 -14
    @arm 9 22 2
    limb green 5 4 9 22 2 15 17 5 17 16 8
    tub _ 19 11 10 10 0 -25
    @arm -9 22 2
    limb green 5 4 -9 22 2 -13 19 8 -7 20 12`,
  reaper: `
    glow white 0 26 0 36
    spin plum 0 3 -1 9 13 0 9 13 6 23
    wrap red 0 24 0 9 0 0 -5
    rod red 4 4.4 -4 23 8 -6 13 11
    |slipper _ 6 0 11 10 0 15
    @head 0 26 0
    reaperhead _ 0 37 0 9.4 0 0 -18
    @arm 7 21 0
    limb plum 6 7 6 21 0 12 16 3 14 17 6
    ball bone 16 18 9 2.4
    cuppa red 19 18 9
    @arm -7 21 0
    rod plum 6 7 -6 21 0 -15 19 4
    ball bone -19 20 6 2.8
    rod tan 2 2 -20 1 7 -16 55 4
    block ice 5 1.6 -13 55 -20 55 -26 51 -28 45 -28 39 -25 45 -21 49 -13 50`,
} as const;
