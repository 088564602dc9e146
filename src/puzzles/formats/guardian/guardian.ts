/** The Guardian's JSON, in which the entries draw the grid. */
import { PuzzleError } from '../../../core/errors.js';
import { isRecord, quote } from '../../../core/json.js';
import { upTo } from '../../../core/numbers.js';
import { along, DIRECTIONS, MAX_SIDE, type Puzzle } from '../../puzzle.js';
import { badClue, cellCounter, clueName, cluedPuzzle, POINTER, type CluedLight } from '../clued-grid.js';
import type { ReadContext } from '../context.js';
import {
  capitals,
  cellName,
  checkSides,
  drawGrid,
  noSolution,
  numbered,
  type Grid,
  type Light,
} from '../grid.js';
import { tooLarge } from '../limits.js';
import { htmlReaderFor, type HtmlReader } from '../markup.js';
import { fieldsOf, listOf, textOf, wholeNumber, type Fields } from '../values.js';

interface Item extends Light {
  readonly id: string;
  readonly html: string;
  /** One for each cell; none until a prize puzzle's solution is published. */
  readonly letters: readonly string[];
  /** The ids of a linked clue's parts, in order. */
  readonly group: readonly string[];
  /** After how many of its own cells a word ends. */
  readonly breaks: readonly unknown[];
  /** Those of its breaks that are hyphens. */
  readonly hyphens: readonly unknown[];
}

/** The lengths that end a clue, which the game shows itself. */
const LENGTHS = /\((\d\d?(?:[,\s-]{1,2}\d\d?){0,20})\)$/;

function itemOf(entry: unknown, index: number, lang: string | null): Item {
  const fields = fieldsOf(entry);
  const number = textOf(fields.number) || textOf(fields.humanNumber).split(',', 1)[0]!;
  const direction = DIRECTIONS.find((each) => each === textOf(fields.direction).toLowerCase());
  if (!direction) throw badClue(`entry ${index + 1}`, `runs ${quote(fields.direction)}, not across or down`);
  const name = number ? clueName({ number, direction }) : `entry ${index + 1}`;
  const [col, row] = ['x', 'y'].map((axis) => wholeNumber(fieldsOf(fields.position)[axis]));
  if (col === undefined || row === undefined)
    throw badClue(name, `needs an x and a y as its position, not ${quote(fields.position)}`);

  const solution = textOf(fields.solution).slice(0, 10 * MAX_SIDE);
  const letters = (solution.normalize().match(/[^\s-]\p{M}*/gu) ?? []).map((each) => capitals(each, lang));
  const length = wholeNumber(fields.length) ?? letters.length;
  if (length > MAX_SIDE) throw tooLarge(`The answer to ${name}`, `${MAX_SIDE} cells a side`);
  if (solution && letters.length !== length)
    throw badClue(name, `has the length ${length}, and ${quote(solution)} as its solution`);
  return {
    id: textOf(fields.id) || `${number}-${direction}`,
    number,
    direction,
    cells: upTo(length).map((step) => along({ row, col }, direction, step)),
    html: textOf(fields.clue),
    letters,
    group: listOf(fields.group).map(textOf),
    breaks: Object.values(fieldsOf(fields.separatorLocations)).flat(),
    hyphens: listOf(fieldsOf(fields.separatorLocations)['-']),
  };
}

function gridOf(items: readonly Item[], dimensions: Fields, context: ReadContext): Grid {
  const unsolved = items.filter(({ letters }) => letters.length === 0);
  if (unsolved.length === items.length && !context.contest) throw noSolution();
  const empty = items.find(({ cells }) => cells.length === 0);
  if (empty) throw badClue(clueName(empty), 'has neither a length nor a solution');
  if (unsolved[0] && unsolved.length < items.length) throw noSolution(unsolved[0].cells[0]);
  const extent = (axis: 'row' | 'col'): number =>
    1 + Math.max(...items.map(({ cells }) => cells.at(-1)![axis]));
  const [width, height] = checkSides(dimensions.cols ?? extent('col'), dimensions.rows ?? extent('row'));

  const filled = new Map<string, { readonly answer: string; readonly by: Item }>();
  for (const item of items) {
    item.cells.forEach((place, step) => {
      const [key, answer] = [cellName(place), item.letters[step] ?? ''];
      const other = filled.get(key) ?? { answer, by: item };
      if (other.answer !== answer) {
        throw new PuzzleError(
          'bad-crossing',
          `The answers to ${clueName(other.by)} and ${clueName(item)} put ${other.answer} and ${answer} in the cell at ${key}.`,
        );
      }
      filled.set(key, other);
    });
  }
  const numbers = new Map(items.map(({ cells, number }) => [cellName(cells[0]!), number]));
  return drawGrid(width, height, context, (place) => {
    const answer = filled.get(cellName(place))?.answer;
    return answer === undefined ? null : { answer, number: numbers.get(cellName(place)) };
  });
}

/** The lengths of the words in a clue's parts. */
function separated(parts: readonly Item[]): string {
  const pattern = parts.flatMap(({ cells, breaks, hyphens }) =>
    cells.map((_, step) => (hyphens.includes(step + 1) ? 'x-' : breaks.includes(step + 1) ? 'x,' : 'x')),
  );
  return pattern
    .join('')
    .replace(/\W$/, '')
    .replace(/x+/g, ({ length }) => `${length}`);
}

function cluesOf(items: readonly Item[], fromHtml: HtmlReader): CluedLight[] {
  const byId = new Map(items.map((item) => [item.id, item]));
  const count = cellCounter();
  const absorbed = new Set<Item>();
  const lights = items.map((item): CluedLight => {
    const later = (item.group[0] === item.id ? item.group.slice(1) : []).map((id) => {
      const part = byId.get(id);
      if (!part) throw badClue(clueName(item), `runs on into ${quote(id)}, and there is no such entry`);
      absorbed.add(part);
      return part;
    });
    const parts = [item, ...later];
    const cells = parts.flatMap((part) => count([...part.cells]));
    const written = LENGTHS.exec(item.html);
    // "(18)" may be a part of the clue, which the lengths of its words would not add up to.
    const total = written?.[1]!.split(/\D+/).reduce((sum, length) => sum + Number(length), 0);
    const lengths = total === cells.length ? written : null;
    const clue = fromHtml(item.html.slice(0, lengths?.index));
    return { ...item, cells, clue, enumeration: lengths?.[1] ?? separated(parts) };
  });
  return lights.filter(({ clue }, index) => !absorbed.has(items[index]!) || !POINTER.test(clue.text));
}

export async function readGuardian(data: Fields, context: ReadContext): Promise<Puzzle> {
  const count = cellCounter();
  const items = Array.from(listOf(data.entries), (entry, index) => {
    const item = itemOf(entry, index, context.lang);
    count([...item.cells]);
    return item;
  });
  const grid = numbered(gridOf(items, fieldsOf(data.dimensions), context));
  const creator = isRecord(data.creator) ? data.creator.name : data.creator;
  const credits = [data.name, creator, data.instructions].map(textOf);
  const fromHtml = await htmlReaderFor([...credits, ...items.map(({ html }) => html)].join());
  const [title, author, notes] = credits.map(fromHtml);
  return cluedPuzzle({ title, author, notes: [notes] }, grid, cluesOf(items, fromHtml), context);
}
