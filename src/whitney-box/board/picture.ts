/** Spheres and lines in the drawings' own units, and a puzzle's picture. */
import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Point } from '../../core/numbers.js';
import { PUZZLE_SPHERES, type Goal } from '../rules/goals.js';
import { hueOf, namedBy, pointOf, seatOf, type Seat } from './seats.js';
import type { BoxWords } from '../locales/en.js';

/** The drawings' radius in their own units. */
export const R = 100;

export interface Spot extends Point {
  readonly sphere: number;
  readonly radius: number;
}

export function spotOf(sphere: number, { orbit, size }: Seat, phase: number): Spot {
  const { x, y } = pointOf(sphere, R * orbit, phase);
  return { sphere, x, y: -y, radius: R * size };
}

/** A line from each spot to the next, and back to the first, that stops at their rims. */
export function starThrough(spots: readonly Spot[]): TemplateResult {
  const strokes = spots.map((from, index) => {
    const to = spots[(index + 1) % spots.length]!;
    const share = Math.min(0.5, from.radius / Math.hypot(to.x - from.x, to.y - from.y));
    const [dx, dy] = [(to.x - from.x) * share, (to.y - from.y) * share];
    return `M${from.x + dx} ${from.y + dy}L${to.x - dx} ${to.y - dy}`;
  });
  return svg`<path class="star" d=${strokes.join('')} />`;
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
