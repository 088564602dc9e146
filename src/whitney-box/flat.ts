import { html, nothing, svg, type TemplateResult } from 'lit';
import { TAU, upTo } from '../core/numbers.js';
import type { Crank } from './crank/crank.js';
import { bearingOf, phaseOf } from './mechanism.js';
import { START_TURNS } from './rules.js';
import type { BoxWords } from './strings.js';
import {
  CYCLE_RING,
  hueOf,
  orbitOf,
  OUTER_ORBIT,
  sizeOf,
  SWELL,
  THROW,
  wayRound,
  type BoxView,
} from './view.js';

/** The drawings' radius in their own units. */
const R = 100;

function renderSpheres({ spheres, cycled, afterglow }: BoxView, turns: number, now: number): TemplateResult {
  const phase = phaseOf(spheres, turns);
  const way = wayRound(spheres, turns, cycled);
  const balls = upTo(spheres).map((index) => {
    const sphere = index + 1;
    const glow = afterglow.glowOf(sphere, now);
    return svg`<circle
      cy=${-R * orbitOf(sphere, spheres)}
      r=${R * sizeOf(sphere, spheres) * (1 + SWELL * glow)}
      fill="hsl(${hueOf(sphere, spheres)} 90% ${Math.round(62 + 33 * glow)}%)"
      transform="rotate(${360 * bearingOf(sphere, phase)})"
    />`;
  });
  return html`<svg class="drawing" viewBox="-100 -100 200 200">
    ${upTo(6).map((ring) => svg`<circle class="orbit" r=${(R * OUTER_ORBIT * (ring + 1)) / 6} />`)}
    <circle class="orbit" r=${R * CYCLE_RING} />
    <circle
      class="way"
      r=${R * CYCLE_RING}
      stroke-dasharray="${way * TAU * R * CYCLE_RING} 1000"
      transform="scale(${turns < 0 ? -1 : 1} 1) rotate(-90)"
    />
    <path class="line" d="M0 0V${-R * CYCLE_RING}" />
    ${balls}
  </svg>`;
}

function renderHandle(turns: number): TemplateResult {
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

const ARROW = html`<svg class="arrow" viewBox="-100 -100 200 200" aria-hidden="true">
  <path d="M8 -91.7A92 92 0 0 1 86.5 -31.5M78 -37l8.5 5.5 3.5-9.5" />
</svg>`;

/** The box as DOM. `position` is the crank's position in words. */
export function renderBox(view: BoxView, position: string, words: BoxWords, crank: Crank): TemplateResult {
  const now = performance.now();
  const { spheres, turns, cycled } = view;
  const shown = turns - view.afterglow.lagAt(now);
  return html`<div class="table">
    <div class="bay">
      <div class="dial ${cycled ? 'cycled' : ''}" role="img" aria-label=${words('spheres', { spheres })}>
        ${renderSpheres(view, shown, now)}
      </div>
    </div>
    <div class="bay">
      <div
        class="crank"
        part="crank"
        role="slider"
        tabindex="0"
        aria-label=${words('crank')}
        aria-valuemin="0"
        aria-valuemax=${spheres}
        aria-valuenow=${(phaseOf(spheres, turns) * spheres).toFixed(2)}
        aria-valuetext=${position}
        @touchstart=${crank.onTouchStart}
        @pointerdown=${crank.onPointerDown}
        @pointermove=${crank.onPointerMove}
        @pointerup=${crank.onPointerEnd}
        @pointercancel=${crank.onPointerEnd}
        @lostpointercapture=${crank.onPointerEnd}
        @keyup=${crank.onKeyEnd}
        @blur=${crank.onKeyEnd}
      >
        ${renderHandle(shown)} ${turns === START_TURNS ? ARROW : nothing}
      </div>
    </div>
  </div>`;
}
