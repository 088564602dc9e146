/** A puzzle's numbers and lines, which lie over the spheres in both views. */
import { css, html, nothing, svg, type CSSResult } from 'lit';
import { phaseOf } from '../rules/mechanism.js';
import { spotOf, starThrough, type Spot } from './picture.js';
import { namedBy } from './seats.js';
import { seatIn, type BoxView } from './view.js';

/** A ring round a numbered sphere stands this far off it. */
const RING_GAP = 1.5;

export const markStyles: CSSResult = css`
  .wanted,
  .barred {
    fill: none;
    stroke: var(--accent);
  }
  .barred {
    stroke: var(--ink);
    stroke-dasharray: 0.1 2.7;
  }
  text {
    font-size: 7.6px;
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
    fill: white;
    stroke: #000c;
    stroke-width: 1.5;
    paint-order: stroke;
  }
  @media (forced-colors: active), print {
    .wanted {
      stroke: CanvasText;
    }
  }
`;

export function renderMarks(view: BoxView, turns: number, now: number): unknown {
  const { position, afterglow } = view;
  const goal = afterglow!.goalAt(now);
  const phase = phaseOf(position.spheres, turns);
  const spots = namedBy(goal).map((sphere) => spotOf(sphere, seatIn(view, sphere, now), phase));
  if (spots.length === 0) return nothing;
  const ring = ({ sphere, x, y, radius }: Spot): unknown =>
    goal?.kind === 'chord'
      ? svg`<circle class=${goal.ring.includes(sphere) ? 'wanted' : 'barred'} cx=${x} cy=${y} r=${radius + RING_GAP} />`
      : nothing;
  return html`<svg class="overlay" viewBox="-100 -100 200 200" aria-hidden="true">
    ${goal?.kind === 'picture' ? starThrough(spots) : nothing}
    ${spots.map((spot) => svg`${ring(spot)}<text x=${spot.x} y=${spot.y}>${spot.sphere}</text>`)}
  </svg>`;
}
