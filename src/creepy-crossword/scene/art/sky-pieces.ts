/** What skies are painted with. */
export const SKY_PIECES: Readonly<Record<string, string>> = {
  moon: `
    glow _ 0 0 0 58
    dot _ 0 0 20
    veil plum -10 9 4
    veil plum 14 4 2.6
    veil plum 4 13 2.4
    veil plum -6 -14 2.6
    veil plum 9 -12 3.4`,
  dozer: `
    moon _ 0 0
    |line wood 1.2 1.2 3 3 7 -1 11 3
    |veil red 12 -4 4 2.6
    line wood 1.2 1.2 -4 -6 0 -10 4 -6`,
  crescent: `
    glow _ 0 0 0 54
    blob _ 6 19 6 19 -12 18 -22 0 -12 -19 8 -20 18 -9 18 -9 4 -11 -5 -5 0 -1 -6 3 -5 12
    line wood 1 1 -14 5 -12 2 -9 4
    veil red -12 -4 3.4 2.4`,
  cloud: `blob _ -34 0 -18 6 -11 4 -5 11 6 10 9 4 18 6 36 0 0 -2`,
  flitter: `
    =flat _ 0 3 2 3 3 7 4 2 10 7 16 0 11 1 9 -3 5 -1 0 -5
    |dot gold 1.6 1 1`,
};
