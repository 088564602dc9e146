import type { Words } from '../../core/i18n/strings.js';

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
  tuning: 'Scale',
  major: 'Major',
  minor: 'Minor',
  suspended: 'Suspended',
  hirajoshi: 'Hirajoshi',
  speed: 'Motor speed',
  speedFactor: '{factor}×',
  record: 'Record',
  recordAgain: 'Record anew',
  recordNote: 'Turn the crank to begin recording',
  recording: 'Recording · {time}',
  stop: 'Stop',
  replay: 'Replay',
  replaying: 'Replaying · {time}',
  lastRecording: 'Last recording',
  otherRecording: 'Other recording',
  draftNote: 'You have an earlier recording. The one you do not keep is deleted.',
  keepNew: 'Keep this one',
  keepOld: 'Keep earlier',
  recordingTitle: 'Recording, {time}',
  nothingRecorded: 'Nothing was recorded, as the crank did not move',
  wav: 'Save WAV',
  midi: 'Save MIDI',
  saving: 'Saving… {percent}%',
};

export const SPOKEN = {
  met: 'A whole cycle: every sphere met on the line.',
  dial: '{spheres} spheres, each of which rings as it crosses the line',
  crank: 'Crank',
  pictured: '{q} arms, with spheres 1 to {q} joined by a line that goes {p} round, clockwise, at each step',
  found: 'Found. Next: {goal}',
  slider: '{nearness}. {turns} turns. {goal}',
  shareString: 'Share string',
};

export const SHARED = {
  result: '{name}, {level}: solved in {time}. Turns: {moves}. Hints: {hints}.',
  sharedRecording: 'A piece that I played on the Whitney box',
};

export const STRINGS = { ...SHOWN, ...SPOKEN, ...SHARED };

export type Key = keyof typeof STRINGS;
export type BoxWords = Words<Key>;
