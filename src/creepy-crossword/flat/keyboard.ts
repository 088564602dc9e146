import { html, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { icon } from '../../core/ui/icons.js';
import { plain } from '../letters.js';
import type { Puzzle } from '../puzzle.js';
import type { CrosswordWords } from '../strings.js';

const QWERTY = ['QWERTYUIOP', 'ASDFGHJKL', 'ZXCVBNM'].map((row) => [...row]);
const ROW_LENGTH = 10;
const BACKSPACE_ICON = 'M9 5.5h11.5v13H9L3 12zM12 9.5l5 5M17 9.5l-5 5';
export const BACKSPACE = 'Backspace';

/** Rows of the keys that the answers need beyond A to Z. One digit brings all ten, so as not to give it away. */
function extraRows(puzzle: Puzzle): string[][] {
  const needed = puzzle.cells.flat().flatMap((cell) => (cell ? [plain(cell.answer)] : []));
  const letters = [...new Set(needed.filter((letter) => !/^[A-Z\d]$/.test(letter)))].sort();
  const keys = [...(needed.some((letter) => /^\d$/.test(letter)) ? '1234567890' : ''), ...letters];
  return keys.flatMap((_, index) =>
    index % ROW_LENGTH === 0 ? [keys.slice(index, index + ROW_LENGTH)] : [],
  );
}

/** The on-screen keys. They are no tab stops: whoever can press Tab can type the letters too. */
export function renderKeyboard(
  puzzle: Puzzle,
  words: CrosswordWords,
  watchTaps: (element: Element | undefined) => void,
): TemplateResult {
  const rows = [...extraRows(puzzle), ...QWERTY];
  const renderKey = (letter: string): TemplateResult =>
    html`<button type="button" class="key" part="key" tabindex="-1" data-key=${letter}>${letter}</button>`;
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
  return html`<div class="keyboard" role="group" aria-label=${words('keyboard')} ${ref(watchTaps)}>
    ${rows.map((row) => html`<div class="keys">${row.map(renderKey)}${row === rows.at(-1) ? backspace : null}</div>`)}
  </div>`;
}
