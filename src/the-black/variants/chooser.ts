import { html, svg, type TemplateResult } from 'lit';
import { upTo } from '../../core/numbers.js';
import { lessonOf, type TileWords } from '../locales/en.js';
import { FACES } from '../rules/board.js';
import { VARIANTS, type Variant } from '../rules/grid.js';

/** Each variant as a picture of 3 by 3 tiles, row by row; a digit is an index into `FACES`. */
const EMBLEMS: Readonly<Record<Variant, string>> = {
  classic: '010111010',
  diagonal: '101010101',
  wrap: '111100100',
  shapes: '101010010',
  shades: '120201012',
};

function emblem(variant: Variant): TemplateResult {
  const tile = (index: number): unknown =>
    svg`<rect class=${FACES[Number(EMBLEMS[variant][index])]!} x=${1.5 + (index % 3) * 10} y=${1.5 + Math.floor(index / 3) * 10} width="8" height="8" rx="1.5" />`;
  return html`<svg viewBox="0 0 31 31" aria-hidden="true">${upTo(9).map(tile)}</svg>`;
}

/** A button for each variant. */
export function renderChooser(
  playing: Variant,
  words: TileWords,
  pick: (variant: Variant) => void,
): TemplateResult {
  const button = (variant: Variant): TemplateResult =>
    html`<button
      type="button"
      part="variant"
      title=${words(lessonOf(variant))}
      aria-pressed=${variant === playing}
      @click=${(): void => pick(variant)}
    >
      ${emblem(variant)}<span>${words(variant)}</span>
    </button>`;
  return html`<div class="variants" role="group" aria-label=${words('variants')}>
    ${VARIANTS.map(button)}
  </div>`;
}
