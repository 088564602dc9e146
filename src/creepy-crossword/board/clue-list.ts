import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { upTo } from '../../core/numbers.js';
import type { Position, Standing } from '../rules/position.js';
import { DIRECTIONS, type Entry, type Puzzle } from '../../puzzles/puzzle.js';
import type { CrosswordWords } from '../locales/en.js';
import { renderDoubt, renderWording } from './clues.js';

/** Clues are rendered in batches of this many, and a batch in which nothing has changed is passed over. */
const BATCH = 25;

export interface ListOptions {
  readonly words: CrosswordWords;
  /** Changes, by `===`, whenever `words` may answer differently. */
  readonly wording: unknown;
  /** One for each entry. */
  readonly standings: readonly Standing[];
  /** In a dialog every clue is a tab stop. Beside the board, where Enter steps through them, only the current one is. */
  readonly inDialog: boolean;
  choose(entry: Entry): void;
}

function renderCredits({ author, copyright }: Puzzle, words: CrosswordWords): unknown {
  const lines = [author && words('author', { author: author.replace(/^by\s+/i, '') }), copyright];
  return lines.map((line) => line && html`<p class="credit" dir="auto">${line}</p>`);
}

/** Every clue, under the puzzle's notes and over its credits. */
export function renderClueList({ puzzle, entry: active }: Position, options: ListOptions): TemplateResult {
  const { words, wording, standings, inDialog, choose } = options;
  const { entries, notes, rightToLeft } = puzzle;

  const renderClue = (index: number): TemplateResult => {
    const [entry, standing] = [entries[index]!, standings[index]!];
    const current = entry === active;
    return html`<button
      type="button"
      class="listed ${standing} ${current && inDialog ? 'primary' : ''}"
      tabindex=${current || inDialog ? 0 : -1}
      aria-current=${current || nothing}
      @click=${(): void => choose(entry)}
    >
      <b>${entry.number}</b>
      <span>${renderWording(entry)}${standing === 'wrong' ? renderDoubt(words) : nothing}</span>
      ${standing === 'solved' ? html`<span class="unseen">${words('solvedClue')}</span>` : nothing}
    </button>`;
  };

  const activeIndex = entries.indexOf(active);
  const renderBatches = (from: number, to: number): unknown[] =>
    upTo(Math.ceil((to - from) / BATCH)).map((batch) => {
      const start = from + batch * BATCH;
      const end = Math.min(start + BATCH, to);
      const holdsActive = start <= activeIndex && activeIndex < end;
      return guard([puzzle, wording, holdsActive && active, ...standings.slice(start, end)], () =>
        upTo(end - start).map((offset) => renderClue(start + offset)),
      );
    });

  const firstDown = entries.findIndex(({ direction }) => direction === 'down');
  const limits = [0, firstDown < 0 ? entries.length : firstDown, entries.length];
  const groups = DIRECTIONS.map((direction, index) => {
    const [from, to] = [limits[index]!, limits[index + 1]!];
    if (from === to) return nothing;
    return html`<div
      class="clue-group"
      role="group"
      aria-label=${words(direction)}
      dir=${rightToLeft ? 'rtl' : 'ltr'}
    >
      <div class="entry" aria-hidden="true">${words(direction)}</div>
      ${renderBatches(from, to)}
    </div>`;
  });
  return html`${notes && html`<p class="notes" dir="auto">${notes}</p>`}${groups}${renderCredits(puzzle, words)}`;
}

/** Scrolls a list to its current clue, if that is out of sight. `scrollIntoView` would move the page too. */
export function showCurrentClue(list: Element | null): void {
  const clue = list?.clientHeight ? list.querySelector<HTMLElement>('[aria-current]') : null;
  if (!list || !clue) return;
  const { top, bottom, height } = list.getBoundingClientRect();
  const box = clue.getBoundingClientRect();
  if (box.top < top || box.bottom > bottom)
    list.scrollTop += box.top - top - Math.max(0, height - box.height) / 3;
}
