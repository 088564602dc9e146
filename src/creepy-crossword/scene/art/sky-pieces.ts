/** What skies and skylines are made of. `drawing.ts` explains the notation. */
export const SKY_PIECES: Readonly<Record<string, string>> = {
  moon: `
    glow _ 0 0 58
    dot _ 0 0 20
    veil plum -10 9 4
    veil plum 14 4 2.6
    veil plum 4 13 2.4
    veil plum -6 -14 2.6
    veil plum 9 -12 3.4`,
  dozer: `
    moon _ 0 0
    |line wood 1.2 1.2 3 3 7 -1 11 3
    |glow pink 12 -4 6
    line wood 1.2 1.2 -4 -6 0 -10 4 -6`,
  crescent: `
    glow _ -4 0 44
    blob _ 6 19 6 19 -12 18 -22 0 -12 -19 8 -20 18 -9 18 -9 4 -11 -5 -5 0 -1 -6 3 -5 12
    line wood 1 1 -14 5 -12 2 -9 4
    glow pink -12 -4 5`,
  cloud: `blob _ -34 0 -18 6 -11 4 -5 11 6 10 9 4 18 6 36 0 0 -2`,
  mound: `=blob _ 0 16 20 12 40 0 70 -6 0 -12`,
  pane: `
    glow orange 0 2 8
    =flat gold 1.8 0 1.8 4 0 6`,
  house: `
    =flat _ 8 -8 9 14 13 13 0 28
    box _ 6 18 3 9
    pane _ 0 13 8
    |pane _ 4 3 8`,
  tower: `
    =flat _ 4 -8 4 22 7 22 2 30 0 40
    pane _ 0 14 8`,
  keep: `
    =flat _ 7 -8 6 22 9 25 9 31 5.5 31 5.5 28 2 28 2 31
    pane _ 0 17`,
  pyramid: `
    flat wood -26 -2 0 30 28 -2
    flat tan 0 30 28 -2 9 -2
    veil ink -20 6 21 6 19 8 -18 8
    veil ink -13 14 14 14 12 16 -11 16
    flat gold -5 24 0 30 5.4 24`,
  sail: `flat _ -.6 0 -.6 22 6 22 5 6 .6 6 .6 0`,
  canvas: `blob _ -8 0 -8 0 -5 6 -7 12 -7 12 7 12 7 12 10 6 8 0 8 0 0 2`,
  bolt: `
    glow gold 0 10 18
    flat gold 0 0 8 13 3 12 9 24 -1 24 -4 8 1 9`,
};
