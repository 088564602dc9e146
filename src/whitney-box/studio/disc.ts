import { html, svg, type TemplateResult } from 'lit';
import { TAU } from '../../core/numbers.js';
import { between, hueOf } from '../board/seats.js';
import { lengthMs, scoreOf, type Composition } from './composition.js';

/** A longer piece shows every so many of its notes. */
const MOST_DOTS = 700;
const TRACKS = { inner: 20, outer: 88 };
/** The share of the circle that the piece takes, so that its end does not meet its beginning. */
const SWEEP = 0.97;

/** A piece as the punched disc of a music box: time runs clockwise from the top, and each sphere has its track. */
export function renderDisc(composition: Composition): TemplateResult {
  const { spheres } = composition;
  const notes = scoreOf(composition).flatMap(({ atMs, ringing }) =>
    ringing.map((sphere) => ({ atMs, sphere })),
  );
  const every = Math.ceil(notes.length / MOST_DOTS);
  const shown = notes.filter((_, index) => index % every === 0);
  const radius = Math.min(4.5, 38 / Math.sqrt(shown.length));
  const dots = shown.map(({ atMs, sphere }) => {
    const angle = (SWEEP * TAU * atMs) / (lengthMs(composition) || 1);
    const track = between(TRACKS.inner, TRACKS.outer, (sphere - 1) / (spheres - 1));
    return svg`<circle cx=${track * Math.sin(angle)} cy=${-track * Math.cos(angle)} r=${radius} fill="hsl(${hueOf(sphere, spheres)} 90% 64%)" />`;
  });
  return html`<svg class="disc" viewBox="-100 -100 200 200" aria-hidden="true">
    <circle class="face" r="98" />
    <circle class="spindle" r="6" />
    ${dots}
  </svg>`;
}
