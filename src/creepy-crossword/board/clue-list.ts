import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { upTo } from '../../core/numbers.js';
import type { Position, Standing } from '../rules/position.js';
import { DIRECTIONS, entriesAt, type Entry, type Puzzle } from '../../puzzles/puzzle.js';
import type { Aids } from '../aids/aids.js';
import type { CrosswordWords } from '../locales/en.js';
import { renderDoubt, renderWording } from './clues.js';
import { bylineOf } from './labels.js';

/** Clues are rendered in batches of this many, and a batch in which nothing has changed is passed over. */
const BATCH = 25;

export interface ListOptions {
  readonly words: CrosswordWords;
  readonly aids?: Aids;
  /** One for each entry. */
  readonly standings: readonly Standing[];
  /** In a dialog every clue is a tab stop. Beside the board, where Enter steps through them, each list has one. */
  readonly inDialog: boolean;
  choose(entry: Entry): void;
}

function renderCredits({ author, copyright }: Puzzle, words: CrosswordWords): unknown {
  const lines = [author && bylineOf(author, words), copyright];
  return lines.map((line) => line && html`<p class="credit" dir="auto">${line}</p>`);
}

/** Every clue, under the puzzle's notes and over its credits. */
export function renderClueList(
  { puzzle, cursor, entry: active }: Position,
  options: ListOptions,
): TemplateResult {
  const { words, aids, standings, inDialog, choose } = options;
  const { entries, notes, rightToLeft } = puzzle;
  const [through, mentioned] = [entriesAt(puzzle, cursor), aids?.mentioned ?? []];
  const roleOf = (entry: Entry): string =>
    entry === active
      ? 'current'
      : through.includes(entry)
        ? 'crossing'
        : mentioned.includes(entry)
          ? 'mentioned'
          : '';

  const renderClue = (index: number, stop: Entry): TemplateResult => {
    const [entry, standing] = [entries[index]!, standings[index]!];
    const current = entry === active;
    const solved = standing === 'solved';
    return html`<div class="listing ${roleOf(entry)}">
      <button
        type="button"
        class="listed ${standing} ${current && inDialog ? 'primary' : ''}"
        tabindex=${entry === stop || inDialog ? 0 : -1}
        aria-current=${current || nothing}
        @click=${(): void => choose(entry)}
      >
        <b>${entry.number}</b>
        <span
          >${aids?.renderAlt(entry)}${renderWording(puzzle, entry)}${standing === 'wrong' ? renderDoubt(words) : nothing}
          ${solved ? html`<span class="unseen">${words('solvedClue')}</span>` : nothing}
          ${solved && entry.explanation ? html`<span class="why" dir="auto">${entry.explanation}</span>` : nothing}</span
        >
      </button>
      ${aids?.renderPicture(entry, inDialog)}
    </div>`;
  };

  const renderBatches = (from: number, to: number, stop: Entry): unknown[] =>
    upTo(Math.ceil((to - from) / BATCH)).map((batch) => {
      const start = from + batch * BATCH;
      const indexes = upTo(Math.min(BATCH, to - start)).map((offset) => start + offset);
      const looks = indexes.map(
        (index) => standings[index] + roleOf(entries[index]!) + (entries[index] === stop),
      );
      const common = [puzzle, words.wording.edition, aids?.revision];
      return guard([...common, ...looks], () =>
        indexes.map((index, at) => guard([...common, looks[at]], () => renderClue(index, stop))),
      );
    });

  const firstDown = entries.findIndex(({ direction }) => direction === 'down');
  const limits = [0, firstDown < 0 ? entries.length : firstDown, entries.length];
  const groups = DIRECTIONS.map((direction, index) => {
    const [from, to] = [limits[index]!, limits[index + 1]!];
    if (from === to) return nothing;
    const stop = [active, ...through].find((entry) => entry.direction === direction) ?? entries[from]!;
    return html`<div
      class="clue-group"
      role="group"
      aria-label=${words(direction)}
      dir=${rightToLeft ? 'rtl' : 'ltr'}
    >
      <div class="entry" aria-hidden="true">${words(direction)}</div>
      ${renderBatches(from, to, stop)}
    </div>`;
  });
  return html`${notes && html`<p class="notes" dir="auto" tabindex=${inDialog ? nothing : 0}>${notes}</p>`}
    <div class="clue-groups">${groups}</div>
    ${renderCredits(puzzle, words)}`;
}

/** Scrolls each list to the cursor's clue, if that is out of sight. `scrollIntoView` would move the page too. */
export function showCurrentClues(lists: Iterable<Element>): void {
  for (const list of lists) {
    const clue = list.clientHeight && (list.querySelector('.current') ?? list.querySelector('.crossing'));
    if (!clue) continue;
    // A list's heading stays at its top.
    const top = list.getBoundingClientRect().top + (list.querySelector(':scope > .entry')?.clientHeight ?? 0);
    const { bottom } = list.getBoundingClientRect();
    const box = clue.getBoundingClientRect();
    if (box.top < top || box.bottom > bottom)
      list.scrollTop += box.top - top - Math.max(0, bottom - top - box.height) / 3;
  }
}
