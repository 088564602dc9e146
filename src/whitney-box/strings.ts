import type { Words } from '../core/strings.js';

export const STRINGS = {
  name: 'Whitney box',
  freePlay: 'Free play',
  won: 'A whole cycle: every sphere met on the line.',
  invitation: 'Turn the crank',
  awaitsTap: 'Let go once for sound',
  turns: '{turns} of {spheres} turns',
  cycled: 'Cycle complete · {turns} turns',
  spheres: '{spheres} spheres, each of which rings as it crosses the line',
  crank: 'Crank',
  turnBack: 'Turn backwards',
  turnOn: 'Turn forwards',
  motor: 'Motor',
};

export type Key = keyof typeof STRINGS;
export type BoxWords = Words<Key>;
