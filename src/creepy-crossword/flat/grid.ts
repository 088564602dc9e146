import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import type { Place } from '../../core/numbers.js';
import { activeEntry, type Cell, type Position } from '../position.js';
import { entriesAt, entriesStartingAt, entryAt, indexIn, samePlace } from '../puzzle.js';
import { clueOf, nameOf, type CrosswordWords } from '../strings.js';

/** The place of the cell that an element is in. */
export function placeOf(element: Element): Place | null {
  const [row, col] = element.closest('[data-cell]')?.getAttribute('data-cell')?.split(',').map(Number) ?? [];
  return row === undefined || col === undefined ? null : { row, col };
}

/** The grid as DOM. `pannable` keeps a swipe from scrolling the page. */
export function renderGrid(
  position: Position,
  words: CrosswordWords,
  watchTaps: (element: Element | undefined) => void,
  pannable: boolean,
): TemplateResult {
  const { puzzle, cursor } = position;
  const active = activeEntry(position);
  const crossing = entriesAt(puzzle, cursor).find((entry) => entry !== active);

  const renderCell = (cell: Cell | null, place: Place): TemplateResult => {
    if (!cell) return html`<div class="gap"></div>`;
    const entry = entryAt(puzzle, place, cursor.direction);
    const current = samePlace(place, cursor);
    const label = words('cell', {
      letter: cell.text || words('blank'),
      index: indexIn(entry, place) + 1,
      count: entry.cells.length,
      entry: nameOf(entry, words),
    });
    return html`<div
      role="gridcell"
      part="cell"
      class="cell ${entry === active ? 'active' : ''} ${cell.locked ? 'locked' : ''}"
      data-cell="${place.row},${place.col}"
      tabindex=${current ? 0 : -1}
      aria-colindex=${place.col + 1}
      aria-selected=${current}
      aria-label=${cell.locked ? words('lockedCell', { cell: label }) : label}
      aria-describedby=${current ? 'cursor-clues' : nothing}
    >
      <small data-number=${entriesStartingAt(puzzle, place)[0]?.number ?? nothing}></small><b>${cell.text}</b>
    </div>`;
  };

  return html`<div class="table ${pannable ? 'pannable' : ''}" ${ref(watchTaps)}>
    <div class="grid" role="grid" aria-label=${words('grid')} aria-colcount=${puzzle.width}>
      ${position.cells.map(
        (cells, row) =>
          html`<div class="row" role=${cells.some(Boolean) ? 'row' : nothing}>
            ${cells.map((cell, col) => renderCell(cell, { row, col }))}
          </div>`,
      )}
    </div>
    <div id="cursor-clues" hidden>
      ${clueOf(active, words)} ${crossing && words('crossing', { clue: clueOf(crossing, words) })}
    </div>
  </div>`;
}
