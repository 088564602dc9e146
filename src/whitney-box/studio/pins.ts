import { html } from 'lit';
import { clamp, upTo } from '../../core/numbers.js';
import type { Dialog } from '../../core/ui/dialogs.js';
import { hueOf } from '../board/seats.js';
import { pinsWhere, toggled } from '../pins/toggle.js';
import { withChoice } from '../rules/belongings.js';
import { rings, type Pins } from '../rules/pins.js';
import type { Wiring } from '../wiring.js';

const FIBONACCI = [1, 2, 3, 5, 8, 13, 21, 34, 55, 89];

const PRESETS = {
  allPins: (): boolean => true,
  primePins: (sphere: number): boolean =>
    upTo(sphere).filter((less) => sphere % (less + 1) === 0).length === 2,
  oddPins: (sphere: number): boolean => sphere % 2 === 1,
  evenPins: (sphere: number): boolean => sphere % 2 === 0,
  fibonacciPins: (sphere: number): boolean => FIBONACCI.includes(sphere),
  noPins: (): boolean => false,
};

/** The grid is one stop for Tab, and the arrows move within it. */
function steer(event: KeyboardEvent): void {
  const all = [...(event.currentTarget as Element).querySelectorAll('button')];
  const across = all.filter(({ offsetTop }) => offsetTop === all[0]!.offsetTop).length;
  const steps = {
    ArrowRight: 1,
    ArrowLeft: -1,
    ArrowDown: across,
    ArrowUp: -across,
    Home: -Infinity,
    End: Infinity,
  };
  const step = steps[event.key as keyof typeof steps];
  if (!step) return;
  event.preventDefault();
  event.stopPropagation();
  all[clamp(all.indexOf(event.target as HTMLButtonElement) + step, 0, all.length - 1)]!.focus();
}

function rove({ currentTarget, target }: FocusEvent): void {
  for (const button of (currentTarget as Element).querySelectorAll('button'))
    button.tabIndex = button === target ? 0 : -1;
}

/** Every sphere as a button of a finger's size, and some patterns. */
export function pinsDialog(
  { host, engine, driver, announcer, words, extras }: Wiring,
  back: () => void,
): Dialog {
  const { spheres } = engine.position;
  const { pins } = driver.voicing;
  const all = upTo(spheres).map((index) => index + 1);
  const choose = (chosen: Pins): void =>
    engine.keep((belongings) => withChoice(belongings, 'pins', chosen, host));
  const presets = Object.entries(PRESETS).map(([key, ringing]) => {
    const run = (): void => {
      choose(pinsWhere(ringing));
      announcer.say(words('pinCount', { count: all.filter(ringing).length, spheres }));
    };
    const matches = all.every((sphere) => rings(pins, sphere) === ringing(sphere));
    return html`<button type="button" class="chip" aria-pressed=${matches} @click=${run}>
      ${words(key as keyof typeof PRESETS)}
    </button>`;
  });
  const pegs = all.map((sphere) => {
    const run = (): void => {
      choose(toggled(pins, sphere));
      if (!rings(pins, sphere)) extras()?.sample([sphere]);
    };
    return html`<button
      type="button"
      class="peg"
      tabindex=${sphere === 1 ? 0 : -1}
      aria-label=${words('sphere', { sphere })}
      aria-pressed=${rings(pins, sphere)}
      .style=${`--hue: ${hueOf(sphere, spheres)}`}
      @click=${run}
    >
      <span>${sphere}</span>
    </button>`;
  });
  return {
    title: words('pins'),
    body: html`<div class="panel pinning">
      <div>
        <p>${words('pinsNote')}</p>
        <div class="row presets" role="group" aria-label=${words('pinPresets')}>${presets}</div>
      </div>
      <div class="pegs" role="toolbar" aria-label=${words('pinList')} @keydown=${steer} @focusin=${rove}>
        ${pegs}
      </div>
    </div>`,
    actions: [{ label: words('done'), primary: true, run: back }],
  };
}
