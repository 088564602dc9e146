import type { Words } from '../../core/i18n/strings.js';
import type { STRINGS as LATE_STRINGS } from './late.js';

export const SHOWN = {
  name: 'Whitney box',
  freePlay: 'Free play',
  puzzles: 'Puzzles',
  invitation: 'Turn the crank',
  letGo: 'Tap for sound',
  turns: '{turns} of {spheres} turns',
  cycled: 'Cycle complete · {turns} turns',
  turnBack: 'Turn backwards',
  turnForward: 'Turn forwards',
  nudgeBack: 'Turn a little backwards',
  nudgeForward: 'Turn a little forwards',
  motor: 'Motor',

  oneArm: 'Form one straight arm',
  arms: 'Form {arms} straight arms',
  chord: 'Ring {ring} together, without {without}',
  and: '{a} and {b}',
  or: '{a} or {b}',
  count: 'Put exactly {count} spheres on the line',
  picture: 'Match the picture',
  stage: '{goal} ({stage} of {stages})',
  cold: 'Cold · {percent}%',
  warm: 'Warm · {percent}%',
  hot: 'Hot · {percent}%',
  there: 'Hold it there',
  hint: 'Hint',
  clockwise: 'Turn clockwise',
  anticlockwise: 'Turn anticlockwise',
  moves: 'Turns',

  studio: 'Studio',
  replay: 'Replay',
};

export const SPOKEN = {
  met: 'A whole cycle: every sphere met on the line.',
  dial: '{spheres} spheres, each of which rings as it crosses the line',
  crank: 'Crank',
  pictured: '{q} arms, with spheres 1 to {q} joined by a line that goes {p} round, clockwise, at each step',
  found: 'Found. Next: {goal}',
  slider: '{nearness}. {turns} turns.',
};

export const STRINGS = { ...SHOWN, ...SPOKEN };

export type Key = keyof typeof STRINGS | keyof typeof LATE_STRINGS;
export type BoxWords = Words<Key>;
