/** The small room that the box stands in. */
import type { Voice } from '../../core/audio/voice.js';
import { seededRandom } from '../../core/random.js';

/** Its echo has fallen by 60 dB in this time. */
export const ROOM_SECONDS = 0.6;
/** The nearest wall answers after this long. */
const FIRST_ECHO_SECONDS = 0.012;
/** The echo's strength, against the direct sound's. */
const ECHO = 0.22;
/** The walls soak up what lies above this. */
const WALL_HERTZ = 4000;
/** Panning costs each ear up to 3 dB, and this gives some of it back. */
const LIFT = 1.15;

/** Noise that dies away, different for each ear and the same each time. */
function echoOf(context: BaseAudioContext): AudioBuffer {
  const { sampleRate } = context;
  const buffer = context.createBuffer(2, ROOM_SECONDS * sampleRate, sampleRate);
  const pull = 1 - Math.exp((-2 * Math.PI * WALL_HERTZ) / sampleRate);
  const random = seededRandom('parlour');
  for (const ear of [0, 1]) {
    const samples = buffer.getChannelData(ear);
    let [level, energy] = [0, 0];
    for (let index = Math.round(FIRST_ECHO_SECONDS * sampleRate); index < samples.length; index++) {
      level += pull * (random() - 0.5 - level);
      energy += (samples[index] = level * 1000 ** (-index / samples.length)) ** 2;
    }
    // The noise that is left lies mostly where the notes do, in a quarter or so of the spectrum.
    const scale = ECHO * Math.sqrt(pull / (2 - pull) / energy);
    samples.forEach((sample, index) => (samples[index] = sample * scale));
  }
  return buffer;
}

const doors = new WeakMap<AudioNode, AudioNode>();

/** The way into the room that leads to `out`, which is built once. */
export function roomBefore(out: AudioNode): AudioNode {
  const { context } = out;
  let door = doors.get(out);
  if (!door) {
    doors.set(out, (door = new GainNode(context, { gain: LIFT })));
    door.connect(out);
    // The walls answer both ears, wherever the note stands.
    door
      .connect(new GainNode(context, { channelCount: 1, channelCountMode: 'explicit' }))
      .connect(new ConvolverNode(context, { buffer: echoOf(context), disableNormalization: true }))
      .connect(out);
  }
  return door;
}

/** A voice that stands in the room, from -1 at the left to 1 at the right. */
export function inRoom(voice: Voice, pan = 0): Voice {
  return (context, out, at) => {
    const panner = new StereoPannerNode(context, { pan });
    panner.connect(roomBefore(out));
    return voice(context, panner, at) + ROOM_SECONDS;
  };
}
