import { writeMidi, type MidiEvent } from 'midi-file';
import type { Instrument } from '../rules/voicing.js';
import type { Strike } from '../sounds/strikes.js';
import { channelsFor, type BentChannel } from './bends.js';
import { scoreOf, TICK_MS, type Composition } from './composition.js';

/** At 120 beats a minute, this many ticks to a beat makes each a millisecond. */
const TICKS_A_BEAT = 500;
const MICROSECONDS_A_BEAT = 500_000;
/** General MIDI's celesta, tubular bells, marimba and church organ, counted from 0, and how long a key is held. */
const PROGRAMS: Readonly<Record<Instrument, { readonly programNumber: number; readonly heldMs: number }>> = {
  celesta: { programNumber: 8, heldMs: 1000 },
  bells: { programNumber: 14, heldMs: 1500 },
  marimba: { programNumber: 12, heldMs: 500 },
  organ: { programNumber: 19, heldMs: 450 },
};
const LONE_VELOCITY = 100;
/** The controllers and values that set a channel's range of bend to two semitones, and then close that setting. */
const BEND_RANGE = [101, 100, 6, 38, 101, 100].map((controllerType, index) => ({
  controllerType,
  value: [0, 0, 2, 0, 127, 127][index]!,
}));
const BEND_A_SEMITONE = 4096;

/** An event, whose `deltaTime` is for now its time from the start. */
type Timed = MidiEvent;

function bendsOf({ channel, bend }: BentChannel): Timed[] {
  const value = Math.round(bend * BEND_A_SEMITONE);
  if (value === 0) return [];
  return [
    ...BEND_RANGE.map((setting): Timed => ({ deltaTime: 0, type: 'controller', channel, ...setting })),
    { deltaTime: 0, type: 'pitchBend', channel, value },
  ];
}

function programsOf({ passages }: Composition, channels: readonly BentChannel[]): Timed[] {
  return passages
    .filter(({ voicing }, index) => voicing.instrument !== passages[index - 1]?.voicing.instrument)
    .flatMap(({ voicing, path }) =>
      channels.map(({ channel }): Timed => {
        const { programNumber } = PROGRAMS[voicing.instrument];
        return { deltaTime: path[0]![0] * TICK_MS, type: 'programChange', channel, programNumber };
      }),
    );
}

/** Spheres that share a pitch and ring in the same millisecond are one note. */
function notesOf(
  score: readonly Strike[],
  channels: readonly BentChannel[],
): [starts: Timed[], ends: Timed[]] {
  const channelOf = new Map(channels.flatMap(({ channel, notes }) => notes.map((note) => [note, channel])));
  const [starts, ends]: [Timed[], Timed[]] = [[], []];
  const struckNext = new Map<string, number>();
  for (const { atMs, instrument, tones } of [...score].reverse()) {
    const at = Math.round(atMs);
    // Loudness goes as the square of velocity, and a chord's notes are softened by the root of its size.
    const velocity = Math.round(LONE_VELOCITY / tones.length ** 0.25);
    for (const { note } of [...tones].reverse()) {
      const key = { channel: channelOf.get(note)!, noteNumber: Math.round(note) };
      const name = `${key.channel} ${key.noteNumber}`;
      const next = struckNext.get(name) ?? Infinity;
      if (next === at) continue;
      const end = Math.min(at + PROGRAMS[instrument].heldMs, next);
      starts.push({ deltaTime: at, type: 'noteOn', ...key, velocity });
      ends.push({ deltaTime: end, type: 'noteOff', ...key, velocity: 0 });
      struckNext.set(name, at);
    }
  }
  return [starts.reverse(), ends];
}

/** A Standard MIDI File of one track. */
export function midiOf(composition: Composition): Uint8Array<ArrayBuffer> {
  const score = scoreOf(composition);
  const channels = channelsFor(score.flatMap(({ tones }) => tones.map(({ note }) => note)));
  const [starts, ends] = notesOf(score, channels);
  // The sort is stable, so a note ends before it is struck again, and its channel is ready before it starts.
  const timed = [...ends, ...programsOf(composition, channels), ...channels.flatMap(bendsOf), ...starts].sort(
    (a, b) => a.deltaTime - b.deltaTime,
  );
  const track: MidiEvent[] = [
    { deltaTime: 0, type: 'setTempo', microsecondsPerBeat: MICROSECONDS_A_BEAT },
    ...timed.map((event, index) => ({
      ...event,
      deltaTime: event.deltaTime - (timed[index - 1]?.deltaTime ?? 0),
    })),
    { deltaTime: 0, type: 'endOfTrack' },
  ];
  return Uint8Array.from(
    writeMidi({ header: { format: 0, numTracks: 1, ticksPerBeat: TICKS_A_BEAT }, tracks: [track] }),
  );
}
