import type { ReactiveElement } from 'lit';
import type { Player } from '../../core/audio/player.js';
import { Chimes } from './chimes.js';
import { Playback } from './playback.js';
import type { Strike } from './strikes.js';

/** A context that needs no gesture to resume is running well within this time. */
const START_MS = 400;

/**
 * The way from the box to the speaker. On iOS a context starts only within
 * seconds of a tap, and a drag is none, so the crank can be turned for ever in silence.
 */
export class Outlet {
  readonly #host: ReactiveElement;
  readonly #player: Player;
  readonly #playback: Playback | null;
  readonly #chimes = new Chimes();
  #timer = 0;
  #awaitsTap = false;

  constructor(host: ReactiveElement & { readonly mute: boolean }, player: Player) {
    this.#host = host;
    this.#player = player;
    this.#playback = 'audioSession' in navigator ? new Playback(host) : null;
    host.addController(this);
  }

  /** The crank has been turned, and the browser has kept it silent. */
  get awaitsTap(): boolean {
    return this.#awaitsTap;
  }

  /** Rings the strikes of a movement that began at `fromMs`, unless they would not be heard. */
  ring(strikes: readonly Strike[], fromMs: number, nowMs: number): void {
    const channel = this.#player.openEffects();
    // A stopped context would keep its notes, and sound them all at the tap.
    if (this.#awaitsTap) return;
    if (this.#stopped && !this.#timer) this.#wait();
    if (channel) this.#chimes.ring(this.#playback?.over(channel) ?? channel, strikes, fromMs, nowMs);
  }

  hostUpdate(): void {
    const { context } = this.#player;
    // The context outlives the box, so it holds the listener only during a wait.
    if (this.#stopped && this.#timer) return context?.addEventListener('statechange', this.#update);
    context?.removeEventListener('statechange', this.#update);
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#awaitsTap = false;
  }

  get #stopped(): boolean {
    return this.#player.expected && this.#player.context?.state !== 'running';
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
