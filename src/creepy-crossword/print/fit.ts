/** Sets a sheet in each size of type and each arrangement, measures it, and keeps the best that fills one page. */
import { balance } from './columns.js';
import type { Sheet } from './sheet.js';
import { GUTTER, HEIGHT, WIDTH } from './styles.js';

/** Under the grid the clues are `running` in columns, `paired` as Across beside Down, or `tiled` in rows. */
type Arrangement = 'running' | 'paired' | 'tiled';

interface Setting {
  readonly arrangement: Arrangement;
  readonly columns: number;
  /** In points. */
  readonly type: number;
  /** In millimetres. */
  readonly cell: number;
  /** The clues are in a narrow face, which is the last resort before a second page. */
  readonly condensed?: boolean;
  /** Running clues go round the grid, which takes `span` columns. `places` has the column of each. */
  readonly wrap?: { readonly span: number; readonly places: readonly number[] };
}

const TYPES = [8, 8.5, 9, 9.5, 10, 11, 12, 13, 14];
const SMALLEST_CELL = 5;
const LARGEST_CELL = 20;
const POINT = 25.4 / 72;

/** Each size counts by how far it is above the least of any use, so that neither is starved for the other. */
function merit({ arrangement, type, cell }: Setting, key: boolean): number {
  const grid = (key ? 1 : 2) * Math.log(1 - 4 / cell);
  return grid + Math.log(1 - 5.5 / type) + (arrangement === 'running' ? 0 : 0.08);
}

function set(paper: HTMLElement, values: Record<string, number>): void {
  for (const [name, value] of Object.entries(values)) paper.style.setProperty(`--${name}`, `${value}`);
}

function apply(paper: HTMLElement, { arrangement, columns, type, condensed }: Setting): void {
  paper.className = arrangement + (condensed ? ' condensed' : '');
  set(paper, { columns, type });
}

export function fit(paper: HTMLElement, { puzzle: { width, height, entries }, kind }: Sheet): void {
  const key = kind === 'key';
  const grid = paper.querySelector<SVGElement>('.grid')!;
  const main = paper.querySelector('main')!;
  const items = [...main.querySelectorAll('h2, .clue')];
  const tiled = paper.querySelectorAll('img').length > entries.length / 2;
  const widest = Math.min(LARGEST_CELL, WIDTH / width);
  const letters = main.textContent.replace(/\s+/g, ' ').length / items.length;
  /** A column's least width, in ems. Long clues need long lines. */
  const narrowest = Math.min(17, (tiled ? 5 : 7) + letters / 8);

  // The page may be zoomed or scaled.
  const scale = WIDTH / paper.getBoundingClientRect().width;
  const heightOf = (element: Element): number => element.getBoundingClientRect().height * scale;

  /** The ways in which one size of type fits: with the grid above the clues, and with the clues round it. */
  function measure(setting: Setting): Setting[] {
    const { arrangement, columns, type, condensed } = setting;
    const pitch = (WIDTH + GUTTER) / columns;
    if (pitch - GUTTER < narrowest * type * POINT * (condensed ? 0.85 : 1)) return [];
    apply(paper, setting);
    const spare = HEIGHT - heightOf(paper);
    const found: Setting[] = [{ ...setting, cell: Math.min(widest, (spare - GUTTER) / height) }];
    const room = spare + heightOf(main);
    const measured = items.map((item) => ({ heading: item.matches('h2'), height: heightOf(item) }));
    for (let span = 2; arrangement === 'running' && span < columns; span++) {
      const cell = (span * pitch - GUTTER) / width;
      const depth = cell * height + GUTTER;
      const tops = Array.from({ length: columns }, (_, column) => (column < columns - span ? 0 : depth));
      const places = cell <= widest && depth < room && balance(measured, tops, room);
      // A few clues astray under the grid would be missed.
      if (places && (places.at(-1) === columns - 1 || places.at(-1)! < columns - span))
        found.push({ ...setting, cell, wrap: { span, places } });
    }
    return found.filter(({ cell }) => cell >= SMALLEST_CELL);
  }

  function onOnePage(condensed: boolean): Setting | undefined {
    const found: Setting[] = [];
    for (const columns of tiled ? [3, 4, 5, 6, 7] : [main.children.length, 3, 4, 5, 6]) {
      const arrangement = tiled ? 'tiled' : columns < 3 ? 'paired' : 'running';
      for (const type of TYPES) {
        const fitting = measure({ arrangement, columns, type, condensed, cell: widest });
        if (fitting.length === 0) break;
        found.push(...fitting);
      }
    }
    return found.sort((a, b) => merit(b, key) - merit(a, key))[0];
  }

  function onSeveralPages(): Setting {
    const columns = narrowest > 12 ? 3 : 4;
    const setting: Setting = { arrangement: tiled ? 'tiled' : 'running', columns, type: 9.5, cell: widest };
    apply(paper, setting);
    const room = Math.max(HEIGHT - GUTTER - heightOf(paper.firstElementChild!), HEIGHT / 2);
    return { ...setting, cell: Math.min(widest, key ? 8 : 10, room / height) };
  }

  set(paper, { digits: entries.some(({ number }) => /^\d{3}/.test(number)) ? 3 : 2 });
  const best = onOnePage(false) ?? onOnePage(true) ?? onSeveralPages();
  const { columns, cell, wrap } = best;
  apply(paper, best);
  set(paper, { cell, across: width });
  grid.style.display = 'block';
  if (!wrap) return;

  paper.classList.replace('running', 'wrapped');
  set(paper, { span: wrap.span });
  main.replaceChildren(
    ...Array.from({ length: columns }, (_, column) => {
      const section = paper.ownerDocument.createElement('section');
      if (column < columns - wrap.span) section.className = 'beside';
      section.append(...items.filter((_, index) => wrap.places[index] === column));
      return section;
    }),
  );
}
