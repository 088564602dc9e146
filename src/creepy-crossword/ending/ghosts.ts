/** The graveyard's finale: the slabs heave, and the ghosts that were under them come out for a last waltz. */
import { svg } from 'lit';
import { TAU, upTo, type Place, type Size } from '../../core/numbers.js';
import { ease, mix, pulse, type Spot } from '../../core/ui/finale.js';

export const GHOST_SECONDS = 4.2;
const GHOSTS = 12;
/** The ring is as wide as the win dialog needs, in pixels for ghosts of a phone's size, where there is the room. */
const RING = { x: 230, y: 185 };
/** The ghosts dip and sway once a bar of the last waltz. */
const BAR_SECONDS = 0.72;

/** How high a slab stands, in cell widths: a swell runs out from the middle, and another follows at the chord. */
export function heaveOf({ width, height }: Size, { row, col }: Place, time: number): number {
  const due = (1.3 * Math.hypot(col + 0.5 - width / 2, row + 0.5 - height / 2)) / Math.hypot(width, height);
  return 1.3 * pulse(time, due, 0.95) + 0.6 * pulse(time, due + 1.3, 0.7);
}

/** The ghosts come from the `cells`, or from the middle of the `board` if there are none. */
export function drawGhosts(
  time: number,
  { width, height }: Size,
  cells: readonly Spot[],
  board: Spot,
): unknown {
  const size = Math.min(1.5, Math.min(width, height) / 370);
  // The ring forms over the board, and drifts to where the dialog opens.
  const middle = mix(board.x, width / 2, ease(time, 1.5, 0.9));

  const ghosts = upTo(GHOSTS).map((index) => {
    const grave = cells[Math.floor(((index + 0.5) * cells.length) / GHOSTS)] ?? board;
    // The first cells are the top ones, so their ghosts take the top of the ring and no paths cross far.
    const seat = (index % 2 ? -index : index + 1) / (2 * GHOSTS);
    const angle = TAU * (seat + 0.13 * (time - 1.2));
    const born = 0.15 + ((index * 5) % GHOSTS) * 0.04;
    const [risen, joined] = [ease(time, born, 0.5), ease(time, born + 0.3, 0.65)];
    const gone = ease(time, 2.85 + 0.2 * (1 - Math.cos(angle)), 0.95);
    const sway = Math.sin((TAU * time) / (2 * BAR_SECONDS));
    const ring = {
      x: middle + Math.min(RING.x * size, width / 2 - 30 * size) * Math.sin(angle),
      y: height / 2 - Math.min(RING.y * size, height / 2 - 36 * size) * Math.cos(angle) - 10 * Math.abs(sway),
    };
    const x = mix(grave.x, ring.x, joined);
    const y = mix(grave.y - 34 * risen, ring.y, joined) - gone * gone * height * 0.6;
    const arms = 5 * sway;
    const cheer = 1 + 0.25 * pulse(time, 1.3, 0.6);
    return svg`<g opacity=${1 - gone ** 3} transform="translate(${x} ${y}) rotate(${14 * sway}) scale(${size * risen * cheer * (index % 3 ? 0.9 : 1.15)})">
      <circle r="42" fill="url(#aura)" />
      <path class="ghost" d="M-15-5C-16-31 16-31 15-5Q21-5 26 ${-13 + arms}C32 ${-14 + arms} 28 4 16 6Q16 16 ${19 - arms} 24 11 27 7 20 ${-arms} 31-6 20-11 27 ${-19 - arms} 24-16 16-16 6C-28 4-32 ${-14 - arms}-26 ${-13 - arms}Q-21-5-15-5Z" />
      <path stroke="#ff94b4" stroke-width="4" d="M-10-4h1M9-4h1" />
      <path stroke="#170f2e" stroke-width="4" d="M-5-12v2M5-12v2" />
      <path fill="#170f2e" d=${index % 2 ? 'M-5-4a5 6 0 0 0 10 0Z' : 'M0-5a3 4 0 1 0 .1 0'} />
    </g>`;
  });
  return svg`<radialGradient id="aura"><stop stop-color="#b4e2ff88" /><stop offset="1" stop-color="#b4e2ff00" /></radialGradient>${ghosts}`;
}
