/** Paper's finale: a wave of halftone dots is rolled across the cells, and the grid is stamped and ticked. */
import { svg } from 'lit';
import type { Size } from '../../core/numbers.js';
import { ease, mix, pulse, type Spot } from '../../core/ui/finale.js';

export const STAMP_SECONDS = 2.6;
/** The stamp's radius as a share of the shorter side of the grid or the board, and at most in pixels. */
const STAMP = { share: 0.3, largest: 130 };

export function drawStamp(
  time: number,
  { width, height }: Size,
  cells: readonly Spot[],
  grid: Spot,
): unknown {
  const across = Math.min(width, grid.width);
  const dots = cells.map(({ x, y, width: side }) => {
    const due = 0.35 * ((x - width / 2) / across + 0.5 + y / height);
    const radius = 0.46 * side * pulse(time, due, 0.6);
    return radius > 0.3 ? `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0` : '';
  });
  const pressed = ease(time, 0.8, 0.2);
  const radius = Math.min(STAMP.largest, STAMP.share * Math.min(across, height)) * mix(1.4, 1, pressed);
  const ticked = ease(time, 1.08, 0.36);
  return svg`<path class="dots" d=${dots.join('')} />
    <g class="stamp" opacity=${pressed - ease(time, 2, 0.55)} transform="translate(${width / 2} ${height / 2}) rotate(-9) scale(${radius / 100})">
      <circle class="seal" r="100" stroke-width="5" />
      <circle r="88" stroke-width="5" pathLength="48" stroke-dasharray="0 1" />
      <circle r="77" stroke-width="2" />
      <path d="M-38 4Q-24 14-13 34 8-8 42-34" stroke-width=${ticked && 13} pathLength="1" stroke-dasharray="${ticked} 1" />
    </g>`;
}
