import { html, nothing, svg, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { isShortcut } from '../../core/input/keys.js';
import { clamp, upTo } from '../../core/numbers.js';
import { R, spotOf, type Spot } from '../board/picture.js';
import { seatOf } from '../board/seats.js';
import type { BoxView } from '../board/view.js';
import type { Extras } from '../extras.js';
import { learnLateStrings } from '../locales/late.js';
import { withChoice } from '../rules/belongings.js';
import { phaseOf } from '../rules/mechanism.js';
import { rings, type Pins } from '../rules/pins.js';
import type { Wiring } from '../wiring.js';
import { Aim } from './aim.js';
import { pinStyles } from './styles.js';
import { toggled } from './toggle.js';

/** A sphere that has been tapped keeps its label this long. */
const LABEL_MS = 1300;
const VIBRATE_MS = 8;
/** How many spheres outwards each key goes. */
const STEPS: Readonly<Record<string, number>> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
  End: Infinity,
  Home: -Infinity,
};

function spotsOf(spheres: number, turns: number): Spot[] {
  const phase = phaseOf(spheres, turns);
  return upTo(spheres).map((index) => spotOf(index + 1, seatOf(index + 1, spheres, null), phase));
}

/** The spheres of free play as a list that lies over them, in which a tap or a key silences one or brings it back. */
export class PinBoard {
  readonly #wiring: Wiring;
  readonly #extras: Extras;
  readonly #aim: Aim;
  /** Where the keyboard is. */
  #cursor = 1;
  #tapped: { readonly sphere: number; readonly until: number } | null = null;

  constructor(wiring: Wiring, extras: Extras) {
    const { host, engine, frames, sheets } = (this.#wiring = wiring);
    this.#extras = extras;
    this.#aim = new Aim({
      spots: () =>
        spotsOf(engine.position.spheres, engine.position.turns - extras.afterglow.lagAt(performance.now())),
      busy: () => extras.awaitsTap,
      moved: () => host.requestUpdate(),
      tapped: (sphere) => this.#toggle(sphere),
    });
    learnLateStrings();
    sheets.add(pinStyles);
    frames.add((now) => {
      if (!this.#tapped || now < this.#tapped.until) return this.#tapped !== null;
      this.#tapped = null;
      host.requestUpdate();
      return false;
    });
  }

  /** The sphere that is ringed and labelled, if any. */
  get marked(): number | null {
    const focused = this.#wiring.host.shadowRoot!.activeElement?.matches('.pins');
    return this.#aim.sphere ?? (focused ? this.#cursor : (this.#tapped?.sphere ?? null));
  }

  clear(): void {
    this.#aim.clear();
    this.#tapped = null;
  }

  takeKey(event: KeyboardEvent): boolean {
    const { host, engine } = this.#wiring;
    if (isShortcut(event) || !(event.target as Element).matches('.pins')) return false;
    const presses = event.key === ' ' || event.key === 'Enter';
    const [step, { spheres }] = [STEPS[event.key], engine.position];
    if (!presses && !step) return false;
    this.#aim.clear();
    this.#cursor = clamp(Math.min(this.#cursor, spheres) + (step ?? 0), 1, spheres);
    if (presses && !event.repeat) this.#toggle(this.#cursor);
    host.requestUpdate();
    return true;
  }

  /** `turns` is where the crank is shown. */
  render({ position, pins }: BoxView, turns: number, now: number): unknown {
    if (position.puzzle) return nothing;
    const { words, driver } = this.#wiring;
    const [aim, { spheres }] = [this.#aim, position];
    // The spheres' elements are not seen, so they catch up at rest.
    const moving = this.#extras.afterglow.activeAt(now);
    const options = guard([pins, spheres, words.wording.edition, moving || turns], () =>
      spotsOf(spheres, turns).map((spot) => this.#renderOption(spot, pins)),
    );
    const marked = this.marked && spotsOf(spheres, turns)[Math.min(this.marked, spheres) - 1];
    return html`<div class="bay over">
      <div
        class="pins ${aim.sphere ? 'aimed' : ''}"
        role="listbox"
        tabindex="0"
        aria-label=${words('pinList')}
        aria-multiselectable="true"
        aria-readonly=${driver.replay !== null}
        aria-activedescendant="pin-${Math.min(this.#cursor, spheres)}"
        @pointerdown=${aim.onPointerDown}
        @pointermove=${aim.onPointerMove}
        @pointerup=${aim.onPointerUp}
        @pointercancel=${aim.onPointerGone}
        @pointerleave=${aim.onPointerGone}
        @touchmove=${aim.onTouchMove}
        @contextmenu=${aim.onContextMenu}
        @mousedown=${leaveFocus}
      >
        <svg viewBox="-100 -100 200 200" role="none">${options}</svg>
        ${marked ? this.#renderMark(marked, pins) : nothing}
      </div>
    </div>`;
  }

  #renderOption({ sphere, x, y, radius }: Spot, pins: Pins): TemplateResult {
    return svg`<circle
      id="pin-${sphere}"
      data-sphere=${sphere}
      role="option"
      aria-label=${this.#wiring.words('sphere', { sphere })}
      aria-selected=${rings(pins, sphere)}
      cx=${x}
      cy=${y}
      r=${radius}
      @click=${(click: MouseEvent): unknown => this.#aim.isAlone(click) && this.#toggle(sphere)}
    />`;
  }

  /** A ring round the sphere, and a label that stands clear of the finger: above, or beside it near the top. */
  #renderMark({ sphere, x, y, radius }: Spot, pins: Pins): TemplateResult {
    const side = y > -0.55 * R ? '' : x < 0 ? 'right' : 'left';
    const place = { '--x': `${(x + R) / 2}%`, '--y': `${(y + R) / 2}%`, '--size': `${radius}%` };
    return html`<div
      class="mark ${side}"
      aria-hidden="true"
      .style=${Object.entries(place)
        .map((pair) => pair.join(':'))
        .join(';')}
    >
      <i></i><span>${this.#wiring.words(rings(pins, sphere) ? 'pinOn' : 'pinOff', { sphere })}</span>
    </div>`;
  }

  #toggle(sphere: number): void {
    const { host, engine, driver, dialogs, frames, sound, announcer, words } = this.#wiring;
    if (driver.replay) return dialogs.toast(words('pinsInReplay'));
    const pins = toggled(driver.voicing.pins, sphere);
    const ringing = rings(pins, sphere);
    engine.keep((belongings) => withChoice(belongings, 'pins', pins, host));
    announcer.say(words(ringing ? 'sphereOn' : 'sphereOff', { sphere }));
    if (ringing) this.#extras.sample([sphere]);
    sound.vibrate(VIBRATE_MS);
    this.#cursor = sphere;
    this.#tapped = { sphere, until: performance.now() + LABEL_MS };
    frames.request();
  }
}

/** After a tap the keys still belong to the crank. */
function leaveFocus(event: Event): void {
  event.preventDefault();
}
