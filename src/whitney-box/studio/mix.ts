import { hertzOf } from '../../core/numbers.js';
import { Dampers, type Stroke } from '../sounds/dampers.js';
import { DAMP_SECONDS, LONGEST_NOTE_SECONDS, noteOn } from '../sounds/note.js';
import { ROOM_SECONDS, roomBefore } from '../sounds/room.js';
import { lengthMs, scoreOf, type Composition } from './composition.js';

export const RATE = 44_100;
const NOTE_SAMPLES = Math.ceil(LONGEST_NOTE_SECONDS * RATE);
const DAMP_SAMPLES = DAMP_SECONDS * RATE;
const ROOM_SAMPLES = Math.ceil(ROOM_SECONDS * RATE);
/** The page gets a turn after this many samples have been mixed, which is some tens of milliseconds of work. */
const SAMPLES_A_TASK = 6e6;
/** The room is added to this many samples at a time. */
const STRETCH = 20 * RATE;
/** The notes take about this share of the work, and the room the rest. */
const NOTES_SHARE = 0.5;

export type Stereo = readonly [left: Float32Array<ArrayBuffer>, right: Float32Array<ArrayBuffer>];
type Progress = (share: number) => void;

/** `lasts` is how many samples it rings before it is damped. */
type Played = Stroke & { lasts: number };

function strokesOf(composition: Composition): Played[] {
  const strokes: Played[] = [];
  new Dampers().strike(scoreOf(composition), 0, (stroke) => {
    const played = { ...stroke, lasts: NOTE_SAMPLES };
    strokes.push(played);
    return (afterSeconds) => (played.lasts = Math.round(afterSeconds * RATE));
  });
  return strokes;
}

/** One note, struck at full strength and left to ring. */
async function soundOf({ instrument, note }: Stroke): Promise<Float32Array> {
  const { voice, seconds } = noteOn(instrument, hertzOf(note), 1);
  const context = new OfflineAudioContext(1, Math.ceil(seconds * RATE), RATE);
  voice(context, context.destination, 0);
  return (await context.startRendering()).getChannelData(0);
}

/** Adds a stroke as a `StereoPannerNode` would place it, and says how many samples it touched. */
function add([left, right]: Stereo, sound: Float32Array, { strength, pan, at, lasts }: Played): number {
  const [start, silentAt, angle] = [Math.round(at * RATE), lasts + DAMP_SAMPLES, ((pan + 1) * Math.PI) / 4];
  const [toLeft, toRight] = [strength * Math.cos(angle), strength * Math.sin(angle)];
  const length = Math.min(sound.length, silentAt);
  for (let index = 0; index < length; index++) {
    const sample = sound[index]! * (index < lasts ? 1 : (silentAt - index) / DAMP_SAMPLES);
    left[start + index]! += toLeft * sample;
    right[start + index]! += toRight * sample;
  }
  return length;
}

/** Gives the notes with no room, and how many samples they fill. */
async function mixNotes(composition: Composition, progress: Progress): Promise<[Stereo, number]> {
  const played = Math.ceil((lengthMs(composition) / 1000) * RATE);
  const silence = (): Float32Array<ArrayBuffer> => new Float32Array(played + NOTE_SAMPLES + ROOM_SAMPLES + 1);
  const ears: Stereo = [silence(), silence()];
  const strokes = strokesOf(composition);
  const sounds = new Map<string, Float32Array>();
  let [work, filled] = [0, played];
  for (const [index, stroke] of strokes.entries()) {
    const key = `${stroke.instrument} ${stroke.note}`;
    if (!sounds.has(key)) sounds.set(key, await soundOf(stroke));
    const length = add(ears, sounds.get(key)!, stroke);
    filled = Math.max(filled, Math.round(stroke.at * RATE) + length);
    if ((work += length) < SAMPLES_A_TASK) continue;
    work = 0;
    progress(index / strokes.length);
    await new Promise((resume) => setTimeout(resume));
  }
  return [ears, filled];
}

/** Plays one stretch in the room, in place. Its echo is added to what follows, which must have had its turn. */
async function echo(ears: Stereo, from: number, to: number): Promise<void> {
  const context = new OfflineAudioContext(2, to - from + ROOM_SAMPLES, RATE);
  const buffer = context.createBuffer(2, to - from, RATE);
  ears.forEach((samples, ear) => buffer.copyToChannel(samples.subarray(from, to), ear));
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(roomBefore(context.destination));
  source.start();
  const heard = await context.startRendering();
  ears.forEach((samples, ear) => {
    const inRoom = heard.getChannelData(ear);
    samples.fill(0, from, to);
    for (let index = 0; index < inRoom.length; index++) samples[from + index]! += inRoom[index]!;
  });
}

/**
 * A composition as the box plays it, with no limiter. Each pitch is rendered once and copied, as oscillators for every
 * note take many times as long. `progress` is told the share that is done.
 */
export async function mix(composition: Composition, progress?: Progress): Promise<Stereo> {
  const [ears, filled] = await mixNotes(composition, (share) => progress?.(NOTES_SHARE * share));
  for (let to = filled; to > 0; to -= STRETCH) {
    progress?.(1 - ((1 - NOTES_SHARE) * to) / filled);
    await echo(ears, Math.max(0, to - STRETCH), to);
  }
  return [ears[0].subarray(0, filled + ROOM_SAMPLES), ears[1].subarray(0, filled + ROOM_SAMPLES)];
}
