/** The ipuz format: finding the cells of each clue. */
import { isRecord, quote } from '../../../core/json.js';
import type { Place } from '../../../core/numbers.js';
import { along, DIRECTIONS, placesIn, samePlace, type Direction } from '../../puzzle.js';
import { badClue, cellCounter, clueName, directionOf, POINTER, variety } from '../clued-grid.js';
import { drawnAt, lightsOf, runFrom, runsOn, type Grid, type Light } from '../grid.js';
import { listOf, textOf, wholeNumber } from '../values.js';
import { PUNCTUATED_FIELD, WORDLESS_FIELD } from './extensions.js';

/** A light, with its clue as the file writes it. */
export interface WrittenLight extends Light {
  readonly html: string;
  readonly explanation: string;
  readonly image: string;
  readonly enumeration: string;
  readonly punctuated: string;
  readonly mute: unknown;
}

/** A light that a clue names. A later part of a linked clue may not say which way it runs. */
interface Part {
  readonly number: string;
  readonly direction: Direction | undefined;
}

interface Clue extends Part {
  /** The key of its list. */
  readonly list: string;
  readonly fields: Record<string, unknown>;
  readonly later: readonly Part[];
  /** It is numbered like "2-3", where the 3 may be a later part or only the word's last cell. */
  readonly dashed: boolean;
}

const DASHED = /^\d+[a-z]{0,6}( ?\p{Pd} ?\d+[a-z]{0,6}){1,20}$/iu;

/** After a colon comes the list's label: `Across:Orizzontali`. */
function directionNamed(name: unknown): Direction | undefined {
  return DIRECTIONS.find((direction) => direction === textOf(name).split(':')[0]!.trim().toLowerCase());
}

function partOf(reference: unknown): Part {
  if (isRecord(reference))
    return { number: textOf(reference.number), direction: directionNamed(reference.direction) };
  // Setters write "12d" or "12 ac" for a part that runs the other way.
  const [, number = textOf(reference), way] =
    /^(\d+) ?(a|d)(?:c|cross|n|own)?$/i.exec(textOf(reference)) ?? [];
  return { number, direction: DIRECTIONS.find((direction) => direction[0] === way?.toLowerCase()) };
}

function listClues(lists: unknown, grid: Grid): Clue[] {
  const lights = lightsOf(grid);
  const labels = new Set(grid.flat().map((cell) => cell?.number));
  const count = cellCounter();
  return count(Object.entries(isRecord(lists) ? lists : {})).flatMap(([list, clues]) => {
    const direction = directionNamed(list);
    const inOrder = lights.filter((light) => light.direction === direction);
    const items = isRecord(clues) ? Object.entries(clues) : listOf(clues);
    return items.map((item, index): Clue => {
      const [number, clue] = Array.isArray(item) ? item : [undefined, item];
      const fields: Clue['fields'] = isRecord(item) ? item : { number, clue };
      const written = fields.numbers ?? fields.number;
      const label = textOf(written);
      const dashed = DASHED.test(label) && !labels.has(label) && !fields.cells;
      const [first, ...others] = count(
        Array.isArray(written) ? written : label.split(dashed ? /\p{Pd}/u : /[,/&]/),
      );
      const continued = count([...listOf(fields.continued)]);
      const start = fields.cells ? undefined : inOrder[index]?.cells[0];
      return {
        list,
        fields,
        direction,
        dashed,
        number:
          (labels.has(textOf(first)) ? textOf(first) : partOf(first).number) ||
          ((start && drawnAt(grid, start)!.number) ?? ''),
        later: (continued.length > 0 ? continued : others).map(partOf),
      };
    });
  });
}

/** Files count `[column, row]` from 0 or from 1. Gives the reading that puts more clues on cells, and on their own numbers. */
function cellReader(clues: readonly Clue[], grid: Grid, mirrored: boolean): (clue: Clue) => Place[] {
  const readers = [1, 0].map(
    (base) =>
      (clue: Clue): Place[] =>
        listOf(clue.fields.cells).map((cell) => {
          const [col, row] = listOf(cell).map(wholeNumber);
          if (col === undefined || row === undefined)
            throw badClue(quote(clue.number), `has ${quote(cell)} as a cell`);
          return { row: row - base, col: mirrored ? grid[0]!.length - 1 - col + base : col - base };
        }),
  );
  const [fromOne, fromZero] = readers.map((read) => {
    const count = cellCounter();
    return clues.reduce((score, clue) => {
      const cells = count(read(clue)).map((place) => drawnAt(grid, place));
      return cells.every(Boolean) ? score + (cells[0]?.number === clue.number ? 2 : 1) : score;
    }, 0);
  });
  return readers[fromZero! > fromOne! ? 1 : 0]!;
}

export function readClues(lists: unknown, grid: Grid, mirrored: boolean): WrittenLight[] {
  const clues = listClues(lists, grid);
  const cellsOf = cellReader(clues, grid, mirrored);
  const starts = new Map(placesIn(grid).map((place) => [drawnAt(grid, place)!.number, place]));
  const keyOf = ({ number, direction }: Part): string => `${number} ${direction}`;
  const textIn = ({ fields }: Clue): string => textOf(fields.clue ?? listOf(fields.hints)[0]);
  const clued = new Set(clues.filter((clue) => clue.fields.image || !POINTER.test(textIn(clue))).map(keyOf));
  const absorbed = new Set<string>();
  const count = cellCounter();

  const lights = clues.map((clue): WrittenLight => {
    const own = cellsOf(clue);
    const direction = clue.direction ?? (own.length > 0 ? directionOf(own) : undefined);
    if (!direction) throw variety(`its clues run ${quote(clue.list)}`);
    const name = clueName({ number: clue.number, direction });
    const startOf = (number: string): Place => {
      const start = number && starts.get(number);
      if (start) return start;
      throw badClue(name, `needs a cell numbered ${quote(number)}, and the grid has none`);
    };

    const cells = count(own.length > 0 ? own : runFrom(grid, startOf(clue.number), direction));
    // Its own cells may already take in the later parts.
    const whole =
      own.length > 0 && (!directionOf(own) || own.length > runFrom(grid, own[0]!, direction).length);
    if (
      own.length === 0 &&
      cells.length < 2 &&
      runsOn(grid, cells[0]!, direction === 'down' ? 'across' : 'down')
    )
      throw badClue(name, `has no word: none runs ${direction} from that cell`);
    for (const { number, direction: told } of clue.later) {
      const start = startOf(number);
      const ways = [direction, ...DIRECTIONS].filter(
        (way) => runsOn(grid, start, way) && !runsOn(grid, along(start, way, -1), way),
      );
      const unclued = ways.find((each) => !clued.has(keyOf({ number, direction: each })));
      if (clue.dashed && !told && !unclued && cells.some((place) => samePlace(place, start))) continue;
      const way = told ?? unclued ?? ways[0] ?? direction;
      const run = count(runFrom(grid, start, way));
      absorbed.add(keyOf({ number, direction: way }));
      if (!whole) cells.push(...run);
    }
    return {
      number: clue.number,
      direction,
      cells,
      html: textIn(clue),
      explanation: textOf(clue.fields.explanation),
      image: textOf(clue.fields.image),
      enumeration: textOf(clue.fields.enumeration),
      punctuated: textOf(clue.fields[PUNCTUATED_FIELD]),
      mute: clue.fields[WORDLESS_FIELD],
    };
  });
  return lights.filter((light) => clued.has(keyOf(light)) || !absorbed.has(keyOf(light)));
}
