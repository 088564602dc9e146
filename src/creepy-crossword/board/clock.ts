import { html, nothing, type ReactiveController, type ReactiveElement } from 'lit';
import type { Engine } from '../../core/engine/engine.js';
import { clockTime } from '../../core/i18n/time.js';
import type { Types } from '../game.js';

interface ClockWiring {
  readonly engine: Engine<Types>;
  shown(): boolean;
  paused(): boolean;
}

/** The time on show. It has a timer only while it is shown and running. */
export class Clock implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #wiring: ClockWiring;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(host: ReactiveElement, wiring: ClockWiring) {
    this.#host = host;
    this.#wiring = wiring;
    host.addController(this);
  }

  hostUpdate(): void {
    const { engine, shown, paused } = this.#wiring;
    const running = engine.pause(paused() || Boolean(engine.round?.position.handedIn));
    clearTimeout(this.#timer);
    // The time is rounded, so it turns over at each half second.
    if (running && engine.round && !engine.won && shown())
      this.#timer = setTimeout(() => this.#host.requestUpdate(), 1000 - ((engine.milliseconds + 500) % 1000));
  }

  render(label: string): unknown {
    const { engine, shown } = this.#wiring;
    return shown()
      ? html`<span class="clock" part="clock" role="timer" aria-label=${label}
          >${clockTime(engine.milliseconds)}</span
        >`
      : nothing;
  }
}
