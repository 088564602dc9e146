import type { ReactiveController, ReactiveElement } from 'lit';
import { pageWide } from '../element/page.js';
import type { Presence } from '../element/presence.js';
import type { CommonSettings } from '../element/common-settings.js';
import { Channel } from './channel.js';
import { startMusic } from './music.js';
import { isSilenced, rememberSilenced } from './preferences.js';
import { pageSpeaker, type Speaker } from './speaker.js';
import type { Track, Voice } from './voice.js';

/**
 * A touch allows sound only when it lifts, a mouse when it presses, and a screen reader may send only a click. WebKit
 * counts `touchend`, which no click follows where `touchstart` was prevented.
 */
const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'keydown', 'click'];

function lastTouched(): { host: ReactiveElement | null } {
  return pageWide('last-touched', () => ({ host: null }));
}

function pageWasTouched(): boolean {
  return navigator.userActivation?.hasBeenActive ?? true;
}

/** One game's effects, music and vibration. */
export class Sound implements ReactiveController {
  readonly #host: ReactiveElement & CommonSettings;
  readonly #presence: Presence;
  readonly #track: Track | undefined;
  #speaker: Speaker | null = null;
  #effects: Channel | null = null;
  #stopMusic: (() => void) | null = null;
  #musicWanted = true;

  constructor(host: ReactiveElement & CommonSettings, presence: Presence, track: Track | undefined) {
    this.#host = host;
    this.#presence = presence;
    this.#track = track;
    host.addController(this);
    for (const type of GESTURES) {
      host.addEventListener(type, (event) => event.isTrusted && this.#onGesture(), { capture: true });
    }
  }

  /** There is a background track and the owner allows it. */
  get hasMusic(): boolean {
    return this.#track !== undefined && !this.#host.noMusic;
  }

  get musicWanted(): boolean {
    return this.#musicWanted;
  }

  /** The page's context, once a gesture has given this game the use of it. */
  get context(): AudioContext | undefined {
    return this.#speaker?.context;
  }

  /** The player touched this game last and wants its sound, whether or not the browser allows it. */
  get expected(): boolean {
    return this.#audible && lastTouched().host === this.#host && (!!this.#speaker || !pageWasTouched());
  }

  get #audible(): boolean {
    return !this.#host.mute && this.#host.isConnected;
  }

  /** Readies the speaker if a gesture is being handled, as when the page's own button calls a method. */
  prepare(): void {
    if (!this.#speaker && window.event instanceof UIEvent && window.event.isTrusted) this.#openSpeaker();
  }

  /** Gives the channel that effects play on; `null` while muted and before the first gesture. */
  openEffects(): Channel | null {
    this.prepare();
    if (!this.#speaker || !this.#audible) return null;
    return (this.#effects ??= new Channel(this.#speaker));
  }

  play(voice: Voice): void {
    this.openEffects()?.play(voice);
  }

  vibrate(milliseconds: number): void {
    if (this.#audible && pageWasTouched()) navigator.vibrate?.(milliseconds);
  }

  toggleMute(): void {
    this.#host.mute = !this.#host.mute;
    rememberSilenced(this.#host.storage, 'sound', this.#host.mute);
    this.#openSpeaker();
  }

  toggleMusic(): void {
    this.#musicWanted = !this.#musicWanted;
    rememberSilenced(this.#host.storage, 'music', !this.#musicWanted);
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    if (this.#host.hasUpdated) return;
    if (isSilenced(this.#host.storage, 'sound')) this.#host.mute = true;
    this.#musicWanted = !isSilenced(this.#host.storage, 'music');
  }

  hostUpdated(): void {
    const last = lastTouched();
    if (!this.#host.isConnected && last.host === this.#host) last.host = null;
    if (!this.#audible) {
      this.#effects?.close();
      this.#effects = null;
    }

    const wanted = this.hasMusic && this.#musicWanted && this.#audible && this.#presence.visible;
    if (wanted && last.host === this.#host && this.#speaker) {
      this.#stopMusic ??= startMusic(new Channel(this.#speaker), this.#track!);
    } else {
      this.#stopMusic?.();
      this.#stopMusic = null;
    }
  }

  #onGesture(): void {
    const last = lastTouched();
    if (last.host !== this.#host) {
      last.host?.requestUpdate();
      last.host = this.#host;
      this.#host.requestUpdate();
    }
    this.#openSpeaker();
  }

  #openSpeaker(): void {
    if (!this.#audible || !pageWasTouched()) return;
    if (!this.#speaker) this.#host.requestUpdate();
    this.#speaker = pageSpeaker();
    this.#speaker?.wake();
  }
}
