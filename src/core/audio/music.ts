import type { Channel } from './channel.js';
import type { Track } from './voice.js';

const TICK_MS = 400;
/** Bars are scheduled this far ahead, which outlasts a tick and a few slow frames. */
const AHEAD_SECONDS = 1.5;
const LEAD_IN_SECONDS = 0.1;

/** Plays a track on a channel of its own, after any `rest` in seconds, until the returned function is called. */
export function startMusic(channel: Channel, track: Track, rest = 0): () => void {
  let bar = 0;
  let at = channel.now + rest;
  const schedule = (): void => {
    if (at <= channel.now) at = channel.now + LEAD_IN_SECONDS;
    for (; at < channel.now + AHEAD_SECONDS; at += track.barSeconds) channel.play(track.bar(bar++), at);
  };
  const timer = setInterval(schedule, TICK_MS);
  schedule();
  return () => {
    clearInterval(timer);
    channel.close();
  };
}
