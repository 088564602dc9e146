/** The text that only the pins, the studio and the ending use, and that loads with them. */
import { STRINGS as EARLY } from './en.js';

export const SHOWN = {
  instrument: 'Instrument',
  celesta: 'Celesta',
  bells: 'Bells',
  marimba: 'Marimba',
  organ: 'Organ',
  tuning: 'Scale',
  major: 'Major',
  minor: 'Minor',
  suspended: 'Suspended',
  hirajoshi: 'Hirajoshi',
  chromatic: 'Chromatic',
  harmonic: 'Harmonic',
  reverse: 'Low notes outside',
  pins: 'Pins',
  pinsNote: 'Choose the spheres that ring, here or by tapping them on the box.',
  allPins: 'All',
  oddPins: 'Odds',
  evenPins: 'Evens',
  primePins: 'Primes',
  fibonacciPins: 'Fibonacci',
  noPins: 'None',
  pinOn: '{sphere} rings',
  pinOff: '{sphere} is silent',
  pinsInReplay: 'A replay keeps its own pins',
  done: 'Done',
  speed: 'Motor speed',
  speedFactor: '{factor}×',
  record: 'Record',
  recordAgain: 'Record anew',
  recordNote: 'Turn the crank to begin recording',
  recording: 'Recording · {time}',
  replaying: 'Replaying · {time}',
  paused: 'Paused · {time}',
  play: 'Play',
  pause: 'Pause',
  resume: 'Resume',
  stop: 'Stop',
  lastRecording: 'Last recording',
  otherRecording: 'Other recording',
  draftNote: 'You have an earlier recording. The one you do not keep is deleted.',
  keepNew: 'Keep this one',
  keepOld: 'Keep earlier',
  recordingTitle: 'Recording, {time}',
  pieceNote: '{instrument} · {tuning}',
  showCode: 'Show the code',
  giftTitle: 'A piece was sent to you',
  giftNote: '{time} · {instrument} · {tuning}',
  gift: 'The piece you were sent',
  badLink: 'That link cannot be played',
  damagedLink: 'The piece in this link is damaged. Ask for it again, or play your own.',
  newerLink: 'The piece in this link needs a newer music box. You can still play your own.',
  nothingRecorded: 'Nothing was recorded, as the crank did not move',
  wav: 'Save WAV',
  midi: 'Save MIDI',
  saving: 'Saving… {percent}%',
};

export const SPOKEN = {
  shareString: 'Share string',
  pinList: 'Spheres that ring',
  pinPresets: 'Patterns',
  sphere: 'Sphere {sphere}',
  sphereOn: 'Sphere {sphere} rings.',
  sphereOff: 'Sphere {sphere} is silent.',
  pinCount: 'Spheres that ring: {count} of {spheres}.',
};

export const SHARED = {
  result: '{name}, {level}: solved in {time}. Turns: {moves}. Hints: {hints}.',
  sharedRecording: 'A piece that I played on the Whitney box',
};

export const STRINGS = { ...SHOWN, ...SPOKEN, ...SHARED };

export function learnLateStrings(): void {
  Object.assign(EARLY, STRINGS);
}
