import type { ReactiveController, ReactiveElement } from 'lit';
import type { CommonSettings } from '../element/common-settings.js';
import type { Presence } from '../element/presence.js';
import type { Player } from './player.js';
import { isSilenced, rememberSilenced } from './preferences.js';
import type { Track, Voice } from './voice.js';

/** What a game tells the core of its sounds. `Voices` is the module that holds them, and brings the player with it. */
export interface SoundKit<Voices> {
  load(): Promise<Voices & { readonly Player: typeof Player }>;
  fanfare(voices: Voices): Voice;
  music?(voices: Voices): Track;
  /** The game's present look has no music. */
  plain?(): boolean;
}

export type SoundHost = ReactiveElement & CommonSettings;

export function pageWasTouched(): boolean {
  return navigator.userActivation?.hasBeenActive ?? true;
}

/** One game's effects, music and vibration. No move waits for a sound, so the voices and their player load apart. */
export class Sound<Voices = unknown> implements ReactiveController {
  readonly #host: SoundHost;
  readonly #presence: Presence;
  readonly #kit: SoundKit<Voices>;
  #loading?: Promise<void>;
  /** A gesture came before the player had loaded. */
  #asked = false;
  musicWanted = true;
  player?: Player;
  voices?: Voices;

  constructor(host: SoundHost, presence: Presence, kit: SoundKit<Voices>) {
    this.#host = host;
    this.#presence = presence;
    this.#kit = kit;
    host.addController(this);
  }

  /** There is a background track and the owner allows it. */
  get hasMusic(): boolean {
    return this.#kit.music !== undefined && !this.#host.noMusic && !this.#kit.plain?.();
  }

  get audible(): boolean {
    return !this.#host.mute && this.#host.isConnected;
  }

  /** If this fails, the game plays in silence. */
  load(): Promise<void> {
    return (this.#loading ??= this.#kit.load().then(
      (voices) => {
        this.voices = voices;
        this.player = new voices.Player(this.#host, this, this.#presence, this.#kit.music?.(voices));
        if (this.#asked) this.player.touched();
      },
      () => {},
    ));
  }

  /** Readies the speaker if a gesture is being handled, as when the page's own button calls a method. */
  prepare(): void {
    if (!(window.event instanceof UIEvent && window.event.isTrusted)) return;
    this.#asked = true;
    if (!this.player) void this.load();
    else if (!this.player.context) this.player.openSpeaker();
  }

  play(choose: (voices: Voices) => Voice | null): void {
    this.prepare();
    const voice = this.voices && choose(this.voices);
    if (voice) this.player!.openEffects()?.play(voice);
  }

  vibrate(milliseconds: number): void {
    if (this.audible && pageWasTouched()) navigator.vibrate?.(milliseconds);
  }

  toggleMute(): void {
    this.#host.mute = !this.#host.mute;
    rememberSilenced(this.#host.storage, 'sound', this.#host.mute);
    this.player?.openSpeaker();
  }

  toggleMusic(): void {
    this.musicWanted = !this.musicWanted;
    rememberSilenced(this.#host.storage, 'music', !this.musicWanted);
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    if (this.#host.hasUpdated) return;
    if (isSilenced(this.#host.storage, 'sound')) this.#host.mute = true;
    this.musicWanted = !isSilenced(this.#host.storage, 'music');
  }
}
