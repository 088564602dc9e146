/** A puzzle's numbers and lines, which lie over the spheres in both views, and its picture. */
import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Point } from '../../core/numbers.js';
import { phaseOf } from '../rules/mechanism.js';
import { PUZZLE_SPHERES, type Goal } from '../rules/goals.js';
import { goalOf } from '../rules/rules.js';
import { hueOf, namedBy, pointOf, seatOf, type Seat } from './seats.js';
import type { BoxWords } from '../locales/en.js';
import { seatIn, type BoxView } from './view.js';

/** The drawings' radius in their own units. */
export const R = 100;
/** A ring round a numbered sphere stands this far off it. */
const RING_GAP = 1.5;

export interface Spot extends Point {
  readonly sphere: number;
  readonly radius: number;
}

export function spotOf(sphere: number, { orbit, size }: Seat, phase: number): Spot {
  const { x, y } = pointOf(sphere, R * orbit, phase);
  return { sphere, x, y: -y, radius: R * size };
}

/** A line from each spot to the next, and back to the first, that stops at their rims. */
function starThrough(spots: readonly Spot[]): TemplateResult {
  const strokes = spots.map((from, index) => {
    const to = spots[(index + 1) % spots.length]!;
    const share = Math.min(0.5, from.radius / Math.hypot(to.x - from.x, to.y - from.y));
    const [dx, dy] = [(to.x - from.x) * share, (to.y - from.y) * share];
    return `M${from.x + dx} ${from.y + dy}L${to.x - dx} ${to.y - dy}`;
  });
  return svg`<path class="star" d=${strokes.join('')} />`;
}

export function renderMarks(view: BoxView, turns: number, now: number): unknown {
  const { position, afterglow } = view;
  const goal = afterglow?.goalAt(now) ?? goalOf(position);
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

export function renderPicture(goal: Goal | null, words: BoxWords): unknown {
  if (goal?.kind !== 'picture') return nothing;
  const spots = namedBy(goal).map((sphere) =>
    spotOf(sphere, seatOf(sphere, PUZZLE_SPHERES, goal), goal.p / goal.q),
  );
  return html`<svg
    class="picture"
    viewBox="-78 -78 156 156"
    role="img"
    aria-label=${words('pictured', { ...goal })}
  >
    <path class="upright" d="M0 0V-78" />
    ${starThrough(spots)}
    ${spots.map(
      ({ sphere, x, y, radius }) =>
        svg`<circle cx=${x} cy=${y} r=${radius} fill="hsl(${hueOf(sphere, PUZZLE_SPHERES)} 90% 60%)" />`,
    )}
  </svg>`;
}
