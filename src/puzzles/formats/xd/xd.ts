/** The .xd text format, versions 1 to 4, with Puzzmo's additions: its headers and its grid. */
import { PuzzleError } from '../../../core/errors.js';
import { MAX_SIDE, SIDES, type Puzzle } from '../../puzzle.js';
import { cluedPuzzle } from '../clued-grid.js';
import type { ReadContext } from '../context.js';
import { capitals, checkSides, drawGrid, GREY, shadeOf, type Grid, type Look } from '../grid.js';
import { unstyled } from '../styled.js';
import { readClues, type XdClue } from './clues.js';
import { sectionsOf, type Line } from './sections.js';
import { fromXdown } from './xdown.js';

const MAX_REBUS_HEADER_LENGTH = 10_000;
const MAX_STYLES = 200;
const MAX_STYLE_LENGTH = 500;

/** A cell is a character with its accents. A row past the limit is not counted to its end. */
function cellsIn(row: string): string[] {
  return (
    row
      .slice(0, 10 * MAX_SIDE)
      .normalize()
      .match(/\S\p{M}*/gu) ?? []
  );
}

/** A style sheet whose selectors are letters, and then a grid of those letters. */
function readDesign(lines: readonly Line[], { warn }: ReadContext): (Look | undefined)[][] {
  const written = lines.map(({ text }) => text).join('\n');
  const design = written.replace(/url\([^()]*\)/g, '');
  if (design !== written) warn('The .xd file’s cells have pictures, which are left out.');
  const end = Math.max(design.lastIndexOf('}'), design.lastIndexOf('</style>')) + 1;
  const rules = new Map<string, string>();
  for (const rule of design.slice(0, end).replace('<style>', '').split('}', MAX_STYLES)) {
    const [keys = '', body = ''] = rule.slice(0, MAX_STYLE_LENGTH).split('{');
    for (const key of keys.split(',', MAX_SIDE))
      rules.set(key.trim(), `${body};${rules.get(key.trim()) ?? ''}`.slice(0, MAX_STYLE_LENGTH));
  }
  const lookOf = (body: string): Look => ({
    circle: /background\s*:\s*circle/.test(body),
    shade: shadeOf(/background(?:-light|-color)?\s*:\s*(?!circle)([#\w]+)/.exec(body)?.[1] ?? ''),
    bars: SIDES.filter((side) => new RegExp(`bar-${side}\\s*:\\s*true`).test(body)),
  });
  const rows = design.slice(end).replace('/style>', '').trim().split('\n', MAX_SIDE);
  return rows.map((row) => cellsIn(row).map((key) => (rules.has(key) ? lookOf(rules.get(key)!) : undefined)));
}

/** "1=HEART 2=EIGHT|8,3=\,": a key may have several answers or come again, and a backslash escapes a mark. */
function readRebuses(header: string): Map<string, string[]> {
  const rebuses = new Map<string, string[]>();
  for (const [, key, value] of header
    .slice(0, MAX_REBUS_HEADER_LENGTH)
    .matchAll(/([^\s,])=((?:\\.|[^\s,])*)/gu)) {
    const answers = (value!.match(/(?:\\.|[^|])+/g) ?? [value!]).map((each) => each.replace(/\\(.)/g, '$1'));
    rebuses.set(key!, [...(rebuses.get(key!) ?? []), ...answers]);
  }
  return rebuses;
}

function readGrid(
  section: (name: string) => Line[],
  header: (key: string) => string,
  context: ReadContext,
): Grid {
  const { lang } = context;
  const lines = section('grid');
  const [width, height] = checkSides(cellsIn(lines[0]?.text ?? '').length, lines.length);
  const rows = lines.map(({ text, number }) => {
    const cells = cellsIn(text);
    if (cells.length === width) return cells;
    throw new PuzzleError(
      'bad-grid',
      `Line ${number} has ${cells.length} cells, and the grid’s first row has ${width}.`,
    );
  });
  const rebuses = readRebuses(header('rebus'));
  const design = readDesign(section('design'), context);
  const start = section('start')
    .slice(0, height)
    .map(({ text }) => cellsIn(text));
  const [hashes, marks] = [/#/, /\p{Lu}/u].map((pattern) => lines.some(({ text }) => pattern.test(text)));
  const special = header('special').toLowerCase();
  const shaded = special.startsWith('shade');

  return drawGrid(width, height, context, ({ row, col }) => {
    const key = rows[row]![col]!;
    // Beside `#` blocks, a full stop is a cell whose letter is not known, as a question mark always is.
    if (!rebuses.has(key) && ('#_'.includes(key) || (key === '.' && !hashes)))
      return key === '_' ? undefined : null;
    const marked = /\p{Ll}/u.test(key) && Boolean(special || (marks && !rebuses.has(key)));
    const shown = start[row]?.[col] ?? '';
    const look = design[row]?.[col];
    const [answer = key.replace(/[.?]/, ''), ...also] = rebuses.get(key) ?? [];
    return {
      answer,
      also,
      circle: look?.circle || (marked && !shaded),
      shade: marked && shaded ? GREY : look?.shade,
      bars: look?.bars,
      start: /\p{L}/u.test(shown) ? shown : '',
      given: answer !== '' && capitals(shown, lang) === capitals(key, lang),
    };
  });
}

/** Puzzmo marks a cell that has two answers with a star, and gives them with its clues. */
function unstarred(grid: Grid, clues: readonly XdClue[]): Grid {
  const copy = grid.map((cells) => [...cells]);
  for (const { cells, answers } of clues) {
    const spelt = answers.filter(({ length }) => length === cells.length);
    cells.forEach(({ row, col }, step) => {
      if (grid[row]![col]!.answer !== '*') return;
      const cell = copy[row]![col]!;
      const letters = new Set([cell.answer, ...(cell.also ?? []), ...spelt.map((each) => each[step]!)]);
      const [answer = '*', ...also] = [...letters].filter((letter) => letter !== '*');
      copy[row]![col] = { ...cell, answer, also };
    });
  }
  return copy;
}

export function readXd(text: string, context: ReadContext): Puzzle {
  const sections = sectionsOf(text);
  const section = (name: string): Line[] => sections.get(name) ?? [];
  const headers = new Map(
    section('metadata').map(({ text }) => {
      const [key = ''] = text.split(':', 1);
      return [key.trim().toLowerCase(), text.slice(key.length + 1).trim()];
    }),
  );
  const header = (key: string): string => headers.get(key)?.replace(/^(N\/A|Not set)$/, '') ?? '';
  const grid = readGrid(section, header, context);
  const clues = readClues(section('clues'), grid, context);
  const notes = section('notes').map((line) => line.text);
  return cluedPuzzle(
    {
      title: fromXdown(header('title'), 'the title'),
      author: unstyled(header('author') || header('creator')),
      copyright: unstyled(header('copyright')),
      notes: [header('description'), header('notes'), notes.join('\n')].map(unstyled),
    },
    unstarred(grid, clues),
    clues,
    context,
  );
}
