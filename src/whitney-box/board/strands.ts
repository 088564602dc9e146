/** The light as lines, which both views draw. Lengths are shares of the dial's radius, right of and above its centre. */
import { svg } from 'lit';
import { TAU, upTo, type Point } from '../../core/numbers.js';
import { phaseOf } from '../rules/mechanism.js';
import { R } from './picture.js';
import { hueOf, pointOf } from './seats.js';
import { seatIn, type BoxView } from './view.js';

/** A ripple is seen at a slant, as on water, so it spreads across the line and stays inside the rim. */
const RIPPLE = { reach: 0.17, slant: 0.34, width: 0.0075, strength: 1, sides: 28 };
const THREAD = { width: 0.0065, strength: 0.95 };

export interface Strand {
  /** Whose colour it has. */
  readonly sphere: number;
  readonly points: readonly Point[];
  readonly width: number;
  /** From 0 to 1. */
  readonly strength: number;
}

/** An ellipse that ends where it began. */
export function ringAt({ x, y }: Point, across: number, up: number, sides: number): Point[] {
  return upTo(sides + 1).map((side) => ({
    x: x + across * Math.sin((TAU * side) / sides),
    y: y + up * Math.cos((TAU * side) / sides),
  }));
}

/**
 * Each sphere of a chord is joined to the next. The arm that they stand in would hide that much, so each is also joined
 * to the one half the chord further out, and the threads fan open as the arm curls.
 */
function pairsOf(chord: readonly number[]): (readonly [inner: number, outer: number])[] {
  const strides = new Set([1, Math.ceil(chord.length / 2)]);
  return [...strides].flatMap((stride) =>
    chord.slice(stride).map((outer, index) => [chord[index]!, outer] as const),
  );
}

/** `turns` is where the crank is shown. */
export function strandsOf(view: BoxView, turns: number, now: number): Strand[] {
  const { position, afterglow } = view;
  const phase = phaseOf(position.spheres, turns);
  const placeOf = (sphere: number): Point => pointOf(sphere, seatIn(view, sphere, now).orbit, phase);
  // A picture's own line is the only one that may join its spheres.
  const chords = afterglow!.goalAt(now)?.kind === 'picture' ? [] : afterglow!.light.threadsAt(now);
  const threads = chords.flatMap(({ spheres, age }) =>
    pairsOf(spheres).map(([inner, sphere]) => ({
      sphere,
      points: [placeOf(inner), placeOf(sphere)],
      width: THREAD.width,
      strength: THREAD.strength * (1 - age ** 2) ** 2,
    })),
  );
  const ripples = afterglow!.light.ripplesAt(now).flatMap(({ spheres, age }) =>
    spheres.map((sphere) => {
      const { orbit, size } = seatIn(view, sphere, now);
      const across = size + RIPPLE.reach * (0.4 + 0.6 * orbit) * (1 - (1 - age) ** 2);
      return {
        sphere,
        points: ringAt({ x: 0, y: orbit }, across, RIPPLE.slant * across, RIPPLE.sides),
        width: RIPPLE.width,
        // The ripples of a large chord overlap, so each is fainter.
        strength: (RIPPLE.strength * (1 - age ** 1.5)) / spheres.length ** 0.2,
      };
    }),
  );
  // A replay may since have brought a smaller box.
  return [...threads, ...ripples].filter(({ sphere }) => sphere <= position.spheres);
}

export function renderStrands(strands: readonly Strand[], spheres: number): unknown {
  return strands.map(({ sphere, points, width, strength }) => {
    const path = points.map(({ x, y }) => `${(R * x).toFixed(2)} ${(-R * y).toFixed(2)}`).join(' ');
    const colour = `hsl(${hueOf(sphere, spheres)} 90% 62%)`;
    return svg`<polyline class="strand" points=${path} color=${colour} stroke-opacity=${strength} stroke-width=${R * width} />`;
  });
}
