import { pageWide } from '../element/page.js';
import { limiter } from './limiter.js';

/** Silence lasts this long before the context is suspended, so that it is still awake for the next move. */
const LINGER_SECONDS = 2;

/** The page's one `AudioContext`, which runs only while there is something to hear. */
export class Speaker {
  readonly context = new AudioContext({ latencyHint: 'interactive' });
  readonly input: AudioNode = limiter(this.context);
  #busyUntil = 0;
  #asleep = false;
  #timer?: number;

  /** Runs the context, at least until this time on its clock. */
  wake(until = 0): void {
    const { context } = this;
    // `state` lags behind a call to suspend(), and Safari has a third state after a phone call.
    if (this.#asleep || context.state !== 'running') context.resume().catch(() => {});
    this.#asleep = false;
    this.#busyUntil = Math.max(this.#busyUntil, until, context.currentTime);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => this.#sleep(),
      (this.#busyUntil - context.currentTime + LINGER_SECONDS) * 1000,
    );
  }

  #sleep(): void {
    this.#asleep = true;
    this.context.suspend().catch(() => {});
  }
}

/** Call only after a gesture: browsers warn of a context made before one. `null` where there is no Web Audio. */
export function pageSpeaker(): Speaker | null {
  return pageWide('speaker', () => {
    try {
      return new Speaker();
    } catch {
      return null;
    }
  });
}
