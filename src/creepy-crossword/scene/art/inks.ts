import type { Ink } from '../model/colours.js';

/** The paintbox. Every drawing keeps to it, which makes thirteen places look like one book. */
export const INKS: Readonly<Record<string, Ink>> = {
  white: 0xf4f2ff,
  bone: 0xf3e6c8,
  ink: 0x170f2e,
  night: 0x35285e,
  plum: 0x7444b0,
  lilac: 0xcdbcf2,
  stone: 0x8a84b8,
  slate: 0x585288,
  red: 0xe0435f,
  wine: 0x8f2a55,
  pink: 0xff94b4,
  orange: 0xf98424,
  gold: 0xffd65a,
  lime: 0xb4e664,
  green: 0x6cbd78,
  moss: 0x376e66,
  teal: 0x4fc8bc,
  blue: 0x4a6fcc,
  ice: 0xb4e2ff,
  wood: 0x8a5844,
  bark: 0x22122a,
  tan: 0xd6a878,
};
