/** The grid as SVG, which prints whether or not backgrounds do. A cell is 100 units a side. */
import { html, nothing, svg, type TemplateResult } from 'lit';
import type { Place } from '../../core/numbers.js';
import { gapsOf } from '../../puzzles/blocks.js';
import { breaksAt } from '../../puzzles/breaks.js';
import { drawnCol, drawnSide, numberAt, samePlace, type Side } from '../../puzzles/puzzle.js';
import type { Sheet } from './sheet.js';

const SQUARE = 'h100v100h-100z';
const EDGES: Readonly<Record<Side, string>> = {
  top: 'M0 0h100',
  right: 'M100 0v100',
  bottom: 'M0 100h100',
  left: 'M0 0v100',
};
const HYPHENS: Readonly<Partial<Record<Side, string>>> = {
  top: 'M50-12v24',
  right: 'M88 50h24',
  left: 'M-12 50h24',
};

const path = (kind: string, outline?: string): TemplateResult => svg`<path class=${kind} d=${outline} />`;

/** A number in a corner, on the side where the grid's words start or on the other. */
function renderNumber({ puzzle }: Sheet, text: string, index: boolean): TemplateResult {
  const right = index === !puzzle.rightToLeft;
  return svg`<text class=${index ? 'index' : 'number'} x=${right ? 94 : 6} y=${index ? 92 : 5}
    dy=${index ? 0 : '.8em'} text-anchor=${right ? 'end' : 'start'}>${text}</text>`;
}

function renderLetter({ kind, puzzle }: Sheet, { row, col }: Place): unknown {
  const { answer, given } = puzzle.cells[row]![col]!;
  if (kind !== 'key' && !given) return nothing;
  const { length } = answer.match(/\P{M}/gu) ?? [];
  const size = Math.min(56, 130 / length);
  return svg`<text x="50" y=${60 + size * 0.36} font-size=${size} text-anchor="middle"
    textLength=${length > 2 ? 86 : nothing} lengthAdjust="spacingAndGlyphs">${answer}</text>`;
}

const DISC = svg`<circle class="tint" cx="50" cy="50" r="46" />`;

function renderCell(sheet: Sheet, place: Place): unknown {
  const { puzzle, solution } = sheet;
  const { circle, shade } = puzzle.cells[place.row]![place.col]!;
  const number = numberAt(puzzle, place);
  const indices = solution.flatMap((each, index) => (samePlace(each, place) ? index + 1 : [])).join();
  return [
    shade && svg`<rect width="100" height="100" fill=${shade} opacity=".4" />`,
    indices && DISC,
    circle && svg`<circle class="rule" cx="50" cy="50" r="48" />`,
    number && renderNumber(sheet, number, false),
    indices && renderNumber(sheet, indices, true),
    renderLetter(sheet, place),
  ];
}

function renderEdges({ puzzle }: Sheet, place: Place): unknown {
  return [
    puzzle.cells[place.row]![place.col]!.bars?.map((side) => path('bar', EDGES[drawnSide(puzzle, side)])),
    breaksAt(puzzle, place).map(({ side, hyphen }) =>
      path(hyphen ? 'hyphen' : 'break', (hyphen ? HYPHENS : EDGES)[drawnSide(puzzle, side)]),
    ),
  ];
}

export function renderGrid(sheet: Sheet): TemplateResult {
  const { puzzle } = sheet;
  const gapAt = gapsOf(puzzle);
  const places = puzzle.cells.flatMap((cells, row) =>
    cells.map((cell, col) => ({
      row,
      col,
      kind: cell ? 'cell' : gapAt({ row, col }),
      corner: `${drawnCol(puzzle, col) * 100} ${row * 100}`,
    })),
  );
  const [cells, blocks, holes] = ['cell', 'block', 'hole'].map((wanted) =>
    places.map(({ kind, corner }) => (kind === wanted ? `M${corner}${SQUARE}` : '')).join(''),
  ) as [string, string, string];
  const inCells = (draw: (sheet: Sheet, place: Place) => unknown): unknown =>
    places
      .map(
        (place) =>
          place.kind === 'cell' && svg`<g transform="translate(${place.corner})">${draw(sheet, place)}</g>`,
      )
      .filter(Boolean);
  // The cells cover the inner half of the outline's stroke, which leaves a heavier line round the whole.
  return html`<svg class="grid" viewBox="0 0 ${puzzle.width * 100} ${puzzle.height * 100}">
    ${[
      path('tint', holes),
      path('outline', cells + blocks),
      path('cells', cells),
      inCells(renderCell),
      path('rule', cells),
      inCells(renderEdges),
    ]}
  </svg>`;
}

/** A numbered box for each letter of the solution word. */
export function renderBoxes(sheet: Sheet): TemplateResult[] {
  return sheet.solution.map(
    (place, index) =>
      html`<svg viewBox="0 0 100 100" class=${sheet.spaced?.includes(place) ? 'spaced' : ''}>
        ${[DISC, path('rule', `M0 0${SQUARE}`), renderNumber(sheet, `${index + 1}`, true), renderLetter(sheet, place)]}
      </svg>`,
  );
}
