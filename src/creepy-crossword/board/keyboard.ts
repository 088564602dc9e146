import { html, nothing, type TemplateResult } from 'lit';
import { watch } from '../../core/input/watch.js';
import { icon } from '../../core/ui/icons.js';
import { alphabetOf } from '../../puzzles/alphabet.js';
import type { Puzzle } from '../../puzzles/puzzle.js';
import type { CrosswordWords } from '../locales/en.js';

const BACKSPACE_ICON = 'M9 5.5h11.5v13H9L3 12zM12 9.5l5 5M17 9.5l-5 5';
/** More extra keys than this may have to scroll, to leave the board its room. */
const MOST_EXTRAS = 22;
export const BACKSPACE = 'Backspace';

function renderKey(letter: string): TemplateResult {
  // prettier-ignore
  return html`<button type="button" class="key" part="key" tabindex="-1" data-key=${letter}>${letter}</button>`;
}

/** The on-screen keys. They are no tab stops: whoever can press Tab can type the letters too. */
export function renderKeyboard(
  puzzle: Puzzle,
  words: CrosswordWords,
  watchTaps: (element: HTMLElement) => void,
): TemplateResult {
  const { rows, extras } = alphabetOf(puzzle);
  const many = extras.length > MOST_EXTRAS;
  const backspace = html`<button
    type="button"
    class="key wide"
    part="key"
    tabindex="-1"
    data-key=${BACKSPACE}
    aria-label=${words('backspace')}
  >
    ${icon(BACKSPACE_ICON)}
  </button>`;
  const extraKeys = html`<div
    class="keys extras ${many ? 'scroller' : ''}"
    role="group"
    aria-label=${words('moreKeys')}
    tabindex=${many ? 0 : nothing}
  >
    ${extras.map(renderKey)}
  </div>`;
  return html`<div class="keyboard" role="group" aria-label=${words('keyboard')} ${watch(watchTaps)}>
    ${extras.length > 0 ? extraKeys : nothing}
    ${rows.slice(0, -1).map((row) => html`<div class="keys">${row.map(renderKey)}</div>`)}
    <div class="keys">${rows.at(-1)?.map(renderKey)}${backspace}</div>
  </div>`;
}
