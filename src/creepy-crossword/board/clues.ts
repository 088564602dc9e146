import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { control } from '../../core/ui/controls.js';
import { promptOf, wordingOf } from './labels.js';
import { clueLanguage } from './puns.js';
import type { Position } from '../rules/position.js';
import type { Emphasis, Entry, Puzzle } from '../../puzzles/puzzle.js';
import type { Aids } from '../aids/aids.js';
import type { CrosswordWords } from '../locales/en.js';

const PREVIOUS_ICON = 'M14.5 6l-6 6 6 6';
const NEXT_ICON = 'M9.5 6l6 6-6 6';
/** A clue of more characters than this is set smaller, and may scroll. The bar keeps room for any other. */
const LONG_CLUE = 130;

const EMPHASES: Readonly<Record<Emphasis['style'], (inner: unknown) => TemplateResult>> = {
  italic: (inner) => html`<i>${inner}</i>`,
  bold: (inner) => html`<strong>${inner}</strong>`,
  subscript: (inner) => html`<sub>${inner}</sub>`,
  superscript: (inner) => html`<sup>${inner}</sup>`,
};

/** Stretches may overlap, so the text is cut wherever one starts or ends. */
function emphasised(text: string, stretches: readonly Emphasis[] = []): unknown[] {
  const cuts = [...new Set([0, ...stretches.flatMap(({ start, end }) => [start, end])])].sort(
    (a, b) => a - b,
  );
  return cuts.map((cut, index) => {
    const styles = stretches.filter(({ start, end }) => start <= cut && cut < end).map(({ style }) => style);
    return [...new Set(styles)].reduce<unknown>(
      (inner, style) => EMPHASES[style](inner),
      text.slice(cut, cuts[index + 1]),
    );
  });
}

export function renderWording(puzzle: Puzzle, entry: Entry): TemplateResult {
  return html`<span dir="auto"
    ><span class="wording" lang=${clueLanguage(puzzle) ?? nothing}
      >${emphasised(wordingOf(entry), entry.emphasis)}</span
    >
    <span class="length">(${entry.enumeration})</span></span
  >`;
}

export function renderDoubt(words: CrosswordWords): TemplateResult {
  return html` <em class="doubt">${words('notQuite')}</em>`;
}

const longest = new WeakMap<Puzzle, string>();

/** The longest of the clues that are not long. */
function roomFor(puzzle: Puzzle): string {
  if (!longest.has(puzzle)) {
    const texts = puzzle.entries
      .filter(({ clue }) => clue.length <= LONG_CLUE)
      .map((entry) => `${wordingOf(entry)} (${entry.enumeration})`);
    longest.set(
      puzzle,
      texts.reduce((most, text) => (text.length > most.length ? text : most), ''),
    );
  }
  return longest.get(puzzle)!;
}

export function renderClueBar(
  { puzzle, entry }: Position,
  wrong: boolean,
  words: CrosswordWords,
  step: (by: 1 | -1) => void,
  aids?: Aids,
): TemplateResult {
  const name = promptOf(puzzle, entry, words);
  const text = html`${aids?.renderAlt(entry)}${renderWording(puzzle, entry)}`;
  const wording =
    entry.clue.length > LONG_CLUE
      ? keyed(entry, html`<div class="scroller" role="group" aria-label=${name} tabindex="0">${text}</div>`)
      : html`<div>${text}</div>`;
  return html`<div class="clue-bar ${puzzle.entries.some(({ picture }) => picture) ? 'pictured' : ''}">
    ${control({ label: words('previousClue'), icon: PREVIOUS_ICON, run: () => step(-1) })}
    ${aids?.renderPicture(entry, true)}
    <div class="clue" part="clue">
      <span class="entry">${name}${wrong ? renderDoubt(words) : nothing}</span>
      <div class="room" data-longest=${roomFor(puzzle)}>${wording}</div>
    </div>
    ${control({ label: words('nextClue'), icon: NEXT_ICON, run: () => step(1) })}
  </div>`;
}
