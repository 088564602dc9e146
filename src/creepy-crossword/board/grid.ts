import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { renderSpoken } from '../../core/i18n/english.js';
import { watch } from '../../core/input/watch.js';
import type { Place } from '../../core/numbers.js';
import { crossingsOf, labelOf, spokenEntryOf } from './labels.js';
import type { Visit } from './visit.js';
import { isComplete, type Cell, type Position } from '../rules/position.js';
import { gapsOf } from '../../puzzles/blocks.js';
import { entriesAt, numberAt, samePlace, type Entry } from '../../puzzles/puzzle.js';
import type { CrosswordWords } from '../locales/en.js';
import { isPale, renderMarks } from './marks.js';

/** Longer texts share the smallest size. */
const LONGEST_REBUS = 5;
/** No more characters fit a cell's corner. */
const LONGEST_NUMBER = 4;

export interface GridOptions extends Visit {
  readonly words: CrosswordWords;
  /** A swipe moves the grid, and does not scroll the page. */
  readonly captive: boolean;
  /** The text field, if that has the focus in the cursor's place. */
  readonly field: unknown;
  /** The size of type for a text whose length does not tell it, from 1 for the largest. */
  readonly sizeOf?: (text: string) => number | 'square' | undefined;
  /** The other entries that the cursor's clue speaks of. */
  readonly mentioned?: readonly Entry[];
  /** The cells that spell the solution word. */
  readonly solution?: readonly Place[];
  watcher(element: HTMLElement): void;
}

/** The place of the cell that an element is in. */
export function placeOf(element: Element): Place | null {
  const [row, col] = element.closest('[data-cell]')?.getAttribute('data-cell')?.split(',').map(Number) ?? [];
  return row === undefined || col === undefined ? null : { row, col };
}

/** The letter is hidden, or Orca would say that alone in place of the cell's name. */
function renderCell(
  position: Position,
  cell: Cell,
  place: Place,
  { words, untold, field, sizeOf, mentioned, solution = [] }: GridOptions,
): TemplateResult {
  const { puzzle, cursor, entry } = position;
  const square = puzzle.cells[place.row]![place.col]!;
  const current = samePlace(place, cursor);
  const through = entriesAt(puzzle, place);
  const index = solution.findIndex((each) => samePlace(each, place)) + 1;
  const classes = [
    through.includes(entry) ? 'active' : through.some((each) => mentioned?.includes(each)) && 'mentioned',
    cell.mark,
    cell.locked && 'locked',
    square.shade && (isPale(square.shade) ? 'pale' : 'dark'),
    square.given && 'given',
  ];
  const length = sizeOf?.(cell.text) ?? Math.min(cell.text.match(/\P{M}/gu)?.length ?? 0, LONGEST_REBUS);
  return html`<div
    role="gridcell"
    part="cell"
    class="cell ${classes.filter(Boolean).join(' ')}"
    data-cell="${place.row},${place.col}"
    data-number=${numberAt(puzzle, place)?.slice(0, LONGEST_NUMBER) || nothing}
    id=${current ? `cell-${place.row}-${place.col}` : nothing}
    tabindex=${current && field === nothing ? 0 : -1}
    aria-colindex=${place.col + 1}
    aria-selected=${current}
    aria-label=${labelOf(position, place, words, index)}
    aria-describedby=${current && untold ? 'cursor-clues' : nothing}
  >
    ${renderMarks(puzzle, place, cell, index > 0)}${index ? html`<i data-index=${index}></i>` : nothing}${length ? html`<b aria-hidden="true" data-length=${length} lang=${puzzle.lang ?? nothing}>${cell.text}</b>` : nothing}
  </div>`;
}

/** The grid as DOM. Only the rows and cells that have changed are rendered, so a key costs the same in any size. */
export function renderGrid(position: Position, options: GridOptions): TemplateResult {
  const { words, captive, untold, followed, field, sizeOf, mentioned = [], solution, watcher } = options;
  const focusable = field === nothing;
  const { puzzle, cursor, entry } = position;
  const litRows = new Set([entry, ...mentioned].flatMap(({ cells }) => cells.map(({ row }) => row)));
  const common = [puzzle, words.wording.edition, focusable, sizeOf, solution];
  let gapAt: ReturnType<typeof gapsOf> | undefined;

  const guardCell = (cell: Cell | null, place: Place): unknown =>
    guard(
      [
        ...common,
        cell,
        entriesAt(puzzle, place).some((each) => each === entry || mentioned.includes(each)) && entry,
        samePlace(place, cursor) && cursor,
        samePlace(place, cursor) && untold,
      ],
      () =>
        cell
          ? renderCell(position, cell, place, options)
          : html`<div class="gap ${(gapAt ??= gapsOf(puzzle))(place)}"></div>`,
    );
  // Orca reads every cell of the row that the focus comes in on, unless the row has always had a name.
  // It then reads that name in the cell's place.
  const guardRow = (cells: readonly (Cell | null)[], row: number): unknown =>
    guard(
      [
        ...common,
        cells,
        litRows.has(row) && entry,
        row === cursor.row && cursor,
        row === cursor.row && [untold, followed].join(),
      ],
      () =>
        html`<div
          class="row"
          role=${cells.some(Boolean) ? 'row' : nothing}
          aria-label=${cells.some(Boolean) ? row + 1 : nothing}
          aria-labelledby=${!followed && row === cursor.row ? `cell-${row}-${cursor.col}` : nothing}
        >
          ${cells.map((cell, col) => guardCell(cell, { row, col }))}
        </div>`,
    );

  return html`<div class="table ${captive ? 'captive' : ''}" ${watch(watcher)}>
    ${field}
    <div
      id="grid"
      class="grid ${isComplete(position) ? 'complete' : ''}"
      role="grid"
      dir=${puzzle.rightToLeft ? 'rtl' : 'ltr'}
      aria-label=${words('grid')}
      aria-colcount=${puzzle.width}
      aria-describedby=${puzzle.notes ? 'notes' : nothing}
    >
      ${keyed(options.dialogsClosed, position.cells.map(guardRow))}
    </div>
    <div id="cursor-clues" hidden>
      ${untold ? renderSpoken([...spokenEntryOf(position, mentioned, words), ...crossingsOf(position, words)].join(' ')) : nothing}
    </div>
    <div id="notes" hidden>${puzzle.notes}</div>
  </div>`;
}
