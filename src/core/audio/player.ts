import type { ReactiveController, ReactiveElement } from 'lit';
import { pageWide } from '../element/page.js';
import type { Presence } from '../element/presence.js';
import { Channel } from './channel.js';
import { startMusic } from './music.js';
import { pageWasTouched, type Sound, type SoundHost } from './sound.js';
import { pageSpeaker, type Speaker } from './speaker.js';
import { softTap, type Track } from './voice.js';

/**
 * A touch allows sound only when it lifts, a mouse when it presses, and a screen reader may send only a click. WebKit
 * counts `touchend`, which no click follows where `touchstart` was prevented.
 */
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'keydown', 'click'];

function lastTouched(): { host: ReactiveElement | null } {
  return pageWide('last-touched', () => ({ host: null }));
}

/** Takes one game's sounds to the page's speaker: from the first gesture on, and music only for the game last touched. */
export class Player implements ReactiveController {
  readonly #host: SoundHost;
  readonly #sound: Sound;
  readonly #presence: Presence;
  readonly #track: Track | undefined;
  #speaker: Speaker | null = null;
  #effects: Channel | null = null;
  #stopMusic: (() => void) | null = null;

  constructor(host: SoundHost, sound: Sound, presence: Presence, track: Track | undefined) {
    this.#host = host;
    this.#sound = sound;
    this.#presence = presence;
    this.#track = track;
    host.addController(this);
    for (const type of GESTURES)
      host.addEventListener(type, (event) => event.isTrusted && this.touched(), true);
    host.shadowRoot!.addEventListener('click', ({ target }) => {
      if ((target as Element).closest('.control:not([aria-disabled]), .action, .level, button.pick'))
        sound.play(() => softTap);
    });
  }

  /** The page's context, once a gesture has given this game the use of it. */
  get context(): AudioContext | undefined {
    return this.#speaker?.context;
  }

  /** The player touched this game last and wants its sound, whether or not the browser allows it. */
  get expected(): boolean {
    return this.#sound.audible && lastTouched().host === this.#host && (!!this.#speaker || !pageWasTouched());
  }

  /** Gives the channel that effects play on; `null` while muted and before the first gesture. */
  openEffects(): Channel | null {
    if (!this.#speaker || !this.#sound.audible) return null;
    return (this.#effects ??= new Channel(this.#speaker));
  }

  hostUpdated(): void {
    const last = lastTouched();
    if (!this.#host.isConnected && last.host === this.#host) last.host = null;
    if (!this.#sound.audible) {
      this.#effects?.close();
      this.#effects = null;
    }

    const { hasMusic, musicWanted, audible } = this.#sound;
    const wanted = hasMusic && musicWanted && audible && this.#presence.visible;
    if (wanted && last.host === this.#host && this.#speaker) {
      this.#stopMusic ??= startMusic(new Channel(this.#speaker), this.#track!);
    } else {
      this.#stopMusic?.();
      this.#stopMusic = null;
    }
  }

  /** Any music gives way for so many seconds, and then begins again. */
  restMusic(seconds: number): void {
    this.#stopMusic?.();
    this.#stopMusic &&= startMusic(new Channel(this.#speaker!), this.#track!, seconds);
  }

  touched(): void {
    const last = lastTouched();
    if (last.host !== this.#host) {
      last.host?.requestUpdate();
      last.host = this.#host;
      this.#host.requestUpdate();
    }
    this.openSpeaker();
  }

  openSpeaker(): void {
    if (!this.#sound.audible || !pageWasTouched()) return;
    if (!this.#speaker) this.#host.requestUpdate();
    this.#speaker = pageSpeaker();
    this.#speaker?.wake();
  }
}
