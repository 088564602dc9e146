/** The spheres and the crank as the flat game shows them, and as they print. */
import { html, svg, type TemplateResult } from 'lit';
import { TAU, upTo } from '../../core/numbers.js';
import { phaseOf } from '../rules/mechanism.js';
import { rings } from '../rules/pins.js';
import { hueOf, OUTER_ORBIT } from './seats.js';
import { CYCLE_RING, HOLLOW, litArc, seatIn, SWELL, THROW, type BoxView } from './view.js';
import { R, spotOf } from './picture.js';

export function renderSpheres(view: BoxView, turns: number, now: number, light: unknown): TemplateResult {
  const { position, pins, afterglow } = view;
  const { spheres } = position;
  const { from, length } = litArc(position, turns);
  const balls = upTo(spheres).map((index) => {
    const sphere = index + 1;
    const seat = seatIn(view, sphere, now);
    const glow = afterglow?.glowOf(sphere, now) ?? 0;
    const { x, y, radius } = spotOf(sphere, seat, phaseOf(spheres, turns));
    const fill = `hsl(${hueOf(sphere, spheres)} 90% ${Math.round(62 + 33 * glow)}% / ${seat.light})`;
    const [kind, size] = rings(pins, sphere) ? ['', 1 + SWELL * glow] : ['silent', HOLLOW];
    return svg`<circle class="sphere ${kind}" cx=${x} cy=${y} r=${radius * size} fill=${fill} color=${fill} />`;
  });
  return html`<svg class="drawing" viewBox="-100 -100 200 200">
    ${upTo(6).map((ring) => svg`<circle class="orbit" r=${(R * OUTER_ORBIT * (ring + 1)) / 6} />`)}
    <circle class="rim" r="98.7" />
    <circle class="orbit" r=${R * CYCLE_RING} />
    <circle
      class="way"
      r=${R * CYCLE_RING}
      stroke-dasharray="${length * TAU * R * CYCLE_RING} 1000"
      transform="rotate(${360 * from - 90})"
    />
    <path class="line" d="M0 0V${-R * CYCLE_RING}" />
    ${light}${balls}
  </svg>`;
}

export function renderHandle(turns: number): TemplateResult {
  const knob = -R * THROW;
  return html`<svg class="drawing" viewBox="-100 -100 200 200" aria-hidden="true">
    <circle class="plate" r="82" />
    <g transform="rotate(${360 * turns})">
      <path class="arm" d="M0 18V${knob}" />
      <circle class="hub" r="15" />
      <circle class="knob" cy=${knob} r="21" />
    </g>
  </svg>`;
}
