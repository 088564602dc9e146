/** A cell's shading, circle and bars. They are SVG, whose colours need no style attribute and which always prints. */
import { html, nothing, svg } from 'lit';
import { drawnSide, type Puzzle, type Side, type Square } from '../../puzzles/puzzle.js';

const BARS: Readonly<Record<Side, string>> = {
  top: 'M1 0H39',
  right: 'M40 1V39',
  bottom: 'M1 40H39',
  left: 'M0 1V39',
};
/** The relative luminance at which black and white have the same contrast. */
const MIDDLE_LUMINANCE = 0.179;

/** Dark letters read better on this colour than light ones. */
export function isPale(colour: string): boolean {
  const share = (weight: number, at: number): number =>
    weight * (parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2;
  return share(0.2126, 1) + share(0.7152, 3) + share(0.0722, 5) > MIDDLE_LUMINANCE;
}

export function renderMarks(puzzle: Puzzle, { shade, circle, bars }: Square): unknown {
  if (!shade && !circle && !bars) return nothing;
  const path = bars?.map((side) => BARS[drawnSide(puzzle, side)]).join('');
  return html`<svg viewBox="0 0 40 40" aria-hidden="true">
    ${shade && svg`<rect x="4" y="4" width="32" height="32" rx="3" fill=${shade} />`}
    ${circle && svg`<circle cx="20" cy="20" r="16" />`} ${path && svg`<path d=${path} />`}
  </svg>`;
}
