import { html, nothing, type TemplateResult } from 'lit';
import { control } from '../../core/ui/controls.js';
import { activeEntry, isSolved, isWrong, type Position } from '../position.js';
import { DIRECTIONS, type Entry } from '../puzzle.js';
import { nameOf, type CrosswordWords } from '../strings.js';

const PREVIOUS_ICON = 'M14.5 6l-6 6 6 6';
const NEXT_ICON = 'M9.5 6l6 6-6 6';

function renderWording(entry: Entry): TemplateResult {
  return html`<span><bdi>${entry.clue}</bdi> <span class="length">(${entry.enumeration})</span></span>`;
}

export function renderClueBar(
  position: Position,
  words: CrosswordWords,
  step: (by: 1 | -1) => void,
): TemplateResult {
  const entry = activeEntry(position);
  return html`<div class="clue-bar">
    ${control({ label: words('previousClue'), icon: PREVIOUS_ICON, run: () => step(-1) })}
    <div class="clue" part="clue">
      <span class="entry"
        >${nameOf(entry, words)}${isWrong(position, entry) ? html` <em>${words('notQuite')}</em>` : nothing}</span
      >
      ${renderWording(entry)}
    </div>
    ${control({ label: words('nextClue'), icon: NEXT_ICON, run: () => step(1) })}
  </div>`;
}

export function renderClueList(
  position: Position,
  words: CrosswordWords,
  choose: (entry: Entry) => void,
): TemplateResult {
  const active = activeEntry(position);
  const renderClue = (entry: Entry): TemplateResult => {
    const solved = isSolved(position, entry);
    return html`<button
      type="button"
      class="listed ${solved ? 'solved' : ''}"
      aria-current=${entry === active || nothing}
      @click=${(): void => choose(entry)}
    >
      <b>${entry.number}</b>
      ${renderWording(entry)} ${solved ? html`<span class="unseen">${words('solvedClue')}</span>` : nothing}
    </button>`;
  };
  return html`${DIRECTIONS.map((direction) => {
    const entries = position.puzzle.entries.filter((entry) => entry.direction === direction);
    if (entries.length === 0) return nothing;
    return html`<div class="clue-group" role="group" aria-label=${words(direction)}>
      <div class="entry" aria-hidden="true">${words(direction)}</div>
      ${entries.map(renderClue)}
    </div>`;
  })}`;
}
