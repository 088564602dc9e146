import type { ReactiveElement } from 'lit';
import type { Sound } from '../../core/audio/sound.js';
import type { Output } from './chimes.js';
import { Playback } from './playback.js';

/** A context that needs no gesture to resume is running well within this time. */
const START_MS = 400;

/**
 * The way from the box to the speaker on a touch screen, which alone loads it. On iOS a context starts only within
 * seconds of a tap, and a drag is none, so the crank can be turned for ever in silence.
 */
export class Outlet {
  readonly #host: ReactiveElement;
  readonly #sound: Sound;
  readonly #playback: Playback | null;
  #timer = 0;
  #awaitsTap = false;

  constructor(host: ReactiveElement & { readonly mute: boolean }, sound: Sound) {
    this.#host = host;
    this.#sound = sound;
    this.#playback = 'audioSession' in navigator ? new Playback(host) : null;
    host.addController(this);
  }

  /** The crank has been turned, and the browser has kept it silent. */
  get awaitsTap(): boolean {
    return this.#awaitsTap;
  }

  /** Gives the place to ring a movement's notes, or `null` if they would not be heard. */
  open(): Output | null {
    const channel = this.#sound.openEffects();
    // A stopped context would keep its notes, and sound them all at the tap.
    if (this.#awaitsTap) return null;
    if (this.#stopped && !this.#timer) this.#wait();
    return channel && (this.#playback?.over(channel) ?? channel);
  }

  hostUpdate(): void {
    const { context } = this.#sound;
    // The context outlives the box, so it holds the listener only during a wait.
    if (this.#stopped && this.#timer) return context?.addEventListener('statechange', this.#update);
    context?.removeEventListener('statechange', this.#update);
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#awaitsTap = false;
  }

  get #stopped(): boolean {
    return this.#sound.expected && this.#sound.context?.state !== 'running';
  }

  readonly #update = (): void => this.#host.requestUpdate();

  #wait(): void {
    this.#timer = setTimeout(() => {
      // While a tap still counts the context is allowed to start, and is only slow, as over Bluetooth.
      if (navigator.userActivation?.isActive) this.#wait();
      else this.#awaitsTap = true;
      this.#update();
    }, START_MS);
    this.#update();
  }
}
