/** MIDI bends a whole channel, so each pitch between two keys is played on a channel that is bent for it throughout. */

/** General MIDI keeps its tenth channel for drums. */
const CHANNELS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 15];
/** In semitones, as all offsets are. */
const TENTH_OF_A_CENT = 0.001;

export interface BentChannel {
  readonly channel: number;
  /** Above the key. */
  readonly bend: number;
  readonly notes: readonly number[];
}

const offsetOf = (note: number): number => note - Math.round(note);

/** Runs of these notes, which rise by offset, that are each no wider than this. */
function runsOf(notes: readonly number[], width: number): number[][] {
  const runs: number[][] = [];
  for (const note of notes) {
    const run = runs.at(-1);
    if (run && offsetOf(note) - offsetOf(run[0]!) <= width) run.push(note);
    else runs.push([note]);
  }
  return runs;
}

/** Where there are more offsets than channels, the closest share one. No bend ever changes under a note that rings. */
export function channelsFor(notes: Iterable<number>): BentChannel[] {
  const sorted = [...new Set(notes)].sort((a, b) => offsetOf(a) - offsetOf(b));
  let width = TENTH_OF_A_CENT;
  while (runsOf(sorted, width).length > CHANNELS.length) width += TENTH_OF_A_CENT;
  return runsOf(sorted, width).map((run, index) => ({
    channel: CHANNELS[index]!,
    bend: (offsetOf(run[0]!) + offsetOf(run.at(-1)!)) / 2,
    notes: run,
  }));
}
