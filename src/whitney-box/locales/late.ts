/** The text that only the studio and the ending use, and that loads with them. */
import { STRINGS as EARLY } from './en.js';

export const SHOWN = {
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
  shareString: 'Share string',
};

export const SHARED = {
  result: '{name}, {level}: solved in {time}. Turns: {moves}. Hints: {hints}.',
  sharedRecording: 'A piece that I played on the Whitney box',
};

export const STRINGS = { ...SHOWN, ...SPOKEN, ...SHARED };

export function learnLateStrings(): void {
  Object.assign(EARLY, STRINGS);
}
