import type { Speaker } from './speaker.js';
import type { Voice } from './voice.js';

const FADE_SECONDS = 0.15;

/** A path to the speaker that can be closed, silencing whatever is playing or scheduled on it. */
export class Channel {
  readonly #speaker: Speaker;
  readonly #fader: GainNode;

  constructor(speaker: Speaker) {
    this.#speaker = speaker;
    this.#fader = new GainNode(speaker.context);
    this.#fader.connect(speaker.input);
  }

  /** The audio clock, in seconds. */
  get now(): number {
    return this.#speaker.context.currentTime;
  }

  play(voice: Voice, at: number = this.now): void {
    this.#speaker.wake(voice(this.#speaker.context, this.#fader, at));
  }

  close(): void {
    const { now } = this;
    this.#fader.gain.setValueAtTime(1, now).linearRampToValueAtTime(0, now + FADE_SECONDS);
    setTimeout(() => this.#fader.disconnect(), 2 * FADE_SECONDS * 1000);
  }
}
