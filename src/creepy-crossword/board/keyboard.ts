import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../core/ui/icons.js';
import type { Alphabet } from '../../puzzles/english.js';
import type { CrosswordWords } from '../locales/en.js';
import { KEYBOARD_ICON } from './tools.js';

const BACKSPACE_ICON = 'M9 5.5h11.5v13H9L3 12zM12 9.5l5 5M17 9.5l-5 5';
export const BACKSPACE = 'Backspace';
export const DEVICE = 'Device';

export interface KeyOptions {
  readonly words: CrosswordWords;
  readonly lang?: string;
  /** The player has asked for the device's keyboard. */
  readonly asked: boolean;
}

/** Keys are no tab stops: whoever can press Tab can type the letters too. */
export function renderKey(key: string, { lang }: KeyOptions, face: unknown = key): TemplateResult {
  // prettier-ignore
  return html`<button type="button" class="key" part="key" tabindex="-1" data-key=${key} lang=${lang ?? nothing}>${face}</button>`;
}

/** Some keys, between the one that asks for the device's keyboard and Backspace. */
export function renderLastKeys(keys: unknown, { words, asked }: KeyOptions): TemplateResult {
  return html`<button
      type="button"
      class="key device"
      part="device-key"
      tabindex="-1"
      data-key=${DEVICE}
      aria-pressed=${asked}
      aria-label=${words('deviceKeyboard')}
    >
      ${icon(KEYBOARD_ICON)}
    </button>
    ${keys}
    <button
      type="button"
      class="key wide"
      part="key"
      tabindex="-1"
      data-key=${BACKSPACE}
      aria-label=${words('backspace')}
    >
      ${icon(BACKSPACE_ICON)}
    </button>`;
}

export function renderRows(rows: Alphabet['rows'], options: KeyOptions): TemplateResult[] {
  const longest = Math.max(...rows.map(({ length }) => length));
  return rows.map((row) => {
    const keys = row.map((key) => renderKey(key, options));
    return html`<div class="keys" data-longest=${longest}>
      ${row === rows.at(-1) ? renderLastKeys(keys, options) : keys}
    </div>`;
  });
}
