/** What is drawn in a cell besides its letter. It is SVG, whose colours need no style attribute and which always prints. */
import { html, nothing, svg } from 'lit';
import type { Place } from '../../core/numbers.js';
import { breaksAt } from '../../puzzles/breaks.js';
import { drawnSide, SIDES, type Puzzle, type Side } from '../../puzzles/puzzle.js';
import type { Cell } from '../rules/position.js';

/** A setter's bar, a word break and a hyphen, on the top side. The other sides are these turned. */
const LINES = { bar: 'M0 0H40', break: 'M0 0H40', hyphen: 'M20-5V5' };
const MARKS = { revealed: 'M29 0H40V11z', wrong: 'M37 3L3 37' };
/** The relative luminance at which black and white have the same contrast. */
const MIDDLE_LUMINANCE = 0.179;

/** Dark letters read better on this colour than light ones. */
export function isPale(colour: string): boolean {
  const share = (weight: number, at: number): number =>
    weight * (parseInt(colour.slice(at, at + 2), 16) / 255) ** 2.2;
  return share(0.2126, 1) + share(0.7152, 3) + share(0.0722, 5) > MIDDLE_LUMINANCE;
}

/** A cell of the solution word is `ringed`. */
export function renderMarks(puzzle: Puzzle, place: Place, { mark }: Cell, ringed: boolean): unknown {
  const { row, col } = place;
  const { shade, circle, bars = [] } = puzzle.cells[row]![col]!;
  const line = (kind: keyof typeof LINES, side: Side): unknown =>
    svg`<path class=${kind} d=${LINES[kind]} transform="rotate(${90 * SIDES.indexOf(drawnSide(puzzle, side))} 20 20)" />`;
  const drawings = [
    shade && svg`<rect width="40" height="40" fill=${shade} />`,
    (circle || ringed) && svg`<circle cx="20" cy="20" r="19" />`,
    mark && mark !== 'pencil' && svg`<path class="flag ${mark}" d=${MARKS[mark]} />`,
    ...bars.map((side) => line('bar', side)),
    // This cell is painted over the ones before it, and so over half of their bars.
    puzzle.cells[row - 1]?.[col]?.bars?.includes('bottom') && line('bar', 'top'),
    puzzle.cells[row]![col - 1]?.bars?.includes('right') && line('bar', 'left'),
    ...breaksAt(puzzle, place).map(({ side, hyphen }) => line(hyphen ? 'hyphen' : 'break', side)),
  ].filter(Boolean);
  return drawings.length > 0 ? html`<svg viewBox="0 0 40 40" aria-hidden="true">${drawings}</svg>` : nothing;
}
