import type { ReactiveController, ReactiveElement } from 'lit';
import { pageWide } from '../../core/element/page.js';
import type { Output } from './chimes.js';

/** The session outlasts the last note by this much, which covers a win's flourish and a pause between two turns. */
const LINGER_MS = 2000;

/** These already sound through the silent switch, and to replace the second would stop the page's microphone. */
const LOUD_TYPES = ['playback', 'play-and-record'];

interface Claims {
  readonly boxes: Set<object>;
  /** The page's own type, while ours stands in its place. */
  replaced: string | null;
}

function audioSession(): { type: string } {
  return (navigator as Navigator & { audioSession: { type: string } }).audioSession;
}

/**
 * iOS mutes Web Audio by the silent switch unless the page's audio session is `playback`. That also stops the
 * visitor's own music, so it is held only while a box sounds.
 */
export class Playback implements ReactiveController {
  readonly #host: ReactiveElement & { readonly mute: boolean };
  readonly #claims = pageWide<Claims>('playback', () => ({ boxes: new Set(), replaced: null }));
  #timer?: number;
  #untilMs = 0;

  constructor(host: ReactiveElement & { readonly mute: boolean }) {
    this.#host = host;
    host.addController(this);
  }

  /** The same output, holding the session for as long as its notes last. */
  over(output: Output): Output {
    return {
      now: output.now,
      play: (voice, at) =>
        output.play((...to) => {
          const end = voice(...to);
          this.#hold((end - output.now) * 1000 + LINGER_MS);
          return end;
        }, at),
    };
  }

  hostUpdated(): void {
    if (this.#host.mute || !this.#host.isConnected) this.#release();
  }

  #hold(milliseconds: number): void {
    const session = audioSession();
    if (!LOUD_TYPES.includes(session.type)) {
      this.#claims.replaced = session.type;
      session.type = 'playback';
    }
    this.#claims.boxes.add(this);

    const untilMs = performance.now() + milliseconds;
    if (untilMs <= this.#untilMs) return;
    this.#untilMs = untilMs;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#release(), milliseconds);
  }

  #release(): void {
    const [claims, session] = [this.#claims, audioSession()];
    clearTimeout(this.#timer);
    this.#untilMs = 0;
    if (!claims.boxes.delete(this) || claims.boxes.size > 0) return;
    // The page may have chosen another type since.
    if (claims.replaced !== null && session.type === 'playback') session.type = claims.replaced;
    claims.replaced = null;
  }
}
