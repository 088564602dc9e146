/** What the setters' formats share: a grid and its clues become a `Puzzle` that can be played to the end. */
import { PuzzleError } from '../../core/errors.js';
import { quote } from '../../core/json.js';
import type { Place } from '../../core/numbers.js';
import { languageOf } from '../cells.js';
import {
  acrossFirst,
  keyOf,
  along,
  DIRECTIONS,
  MAX_SIDE,
  placesIn,
  samePlace,
  SIDES,
  type Direction,
  type Entry,
  type Puzzle,
  type Square,
} from '../puzzle.js';
import type { ReadContext } from './context.js';
import {
  answersIn,
  cellName,
  drawnAt,
  isContest,
  isLeftward,
  lightsOf,
  type Grid,
  type Light,
} from './grid.js';
import { MAX_CLUE_LENGTH, tooLarge } from './limits.js';
import { pictured } from './pictured.js';
import { unstyled, type Styled } from './styled.js';

export interface CluedLight extends Light {
  readonly clue: Styled;
  readonly enumeration?: string;
  readonly punctuated?: string;
  readonly explanation?: string;
  /** Its picture stands alone, and the description is not to become the clue. */
  readonly mute?: unknown;
}

export interface Credits {
  readonly title?: Styled;
  readonly author?: Styled;
  readonly copyright?: Styled;
  readonly notes: readonly (Styled | undefined)[];
}

/** The clue of a linked clue's later part, which only points back to the first. */
export const POINTER = /^(see \d.{0,40}|)$/i;
/** Twice what the largest grid needs. Without it, a small file could name the same long word without end. */
const MAX_CLUED_CELLS = 4 * MAX_SIDE ** 2;
const MAX_LABEL_LENGTH = 50;
const NO_CLUE = '—';

export function clueName({ number, direction }: Pick<Light, 'number' | 'direction'>): string {
  return `${/^\w{1,9}$/.test(number) ? number : quote(number)} ${direction}`;
}

export function badClue(name: string, why: string): PuzzleError {
  return new PuzzleError('bad-entry', `The clue for ${name} ${why}.`);
}

export function variety(kind: string): PuzzleError {
  return new PuzzleError(
    'variety',
    `The puzzle is a variety puzzle (${kind}). Only crosswords can be played.`,
  );
}

/** Gives a function that counts the cells which a file's clues name, up to the limit. */
export function cellCounter(): <T>(cells: T[]) => T[] {
  let count = 0;
  return (cells) => {
    count += cells.length || 1;
    if (count > MAX_CLUED_CELLS) throw tooLarge('The puzzle', `${MAX_CLUED_CELLS} cells in all its words`);
    return cells;
  };
}

/** The way that cells run, if they run straight. */
export function directionOf(cells: readonly Place[]): Direction | undefined {
  return DIRECTIONS.find((way) => cells.every((cell, step) => samePlace(cell, along(cells[0]!, way, step))));
}

function enumerationOf({ enumeration, clue, cells }: CluedLight): string {
  const inClue = /\((\d[\d\s,-]{0,30})\)$/.exec(clue.text)?.[1];
  // "(1984)" is a year. The first part of a linked clue counts the other parts too.
  const counts = inClue?.match(/\d+/g)?.every((length) => Number(length) <= MAX_SIDE);
  const written = enumeration?.slice(0, MAX_LABEL_LENGTH) || (counts && inClue) || `${cells.length}`;
  return written.replace(/^\(|\)$/g, '').replace(/(\d)[,. ]+(?=\d)/g, '$1, ');
}

/** Another program may have changed the answer, and left our field as it was. */
function punctuatedOf(grid: Grid, { punctuated, cells }: CluedLight): string | undefined {
  if (!punctuated || punctuated.length > MAX_CLUE_LENGTH) return undefined;
  const letters = cells.map((place) => drawnAt(grid, place)!.answer).join('');
  return punctuated.replace(/[\p{P}\s]/gu, '') === letters ? punctuated : undefined;
}

function entryOf(grid: Grid, light: CluedLight, context: ReadContext): Entry {
  const { direction, clue, cells, explanation } = light;
  const name = clueName(light);
  const stray = cells.find((place) => !drawnAt(grid, place));
  if (stray) throw badClue(name, `runs through ${cellName(stray)}, where there is no cell`);
  if (cells.length === 0) throw badClue(name, 'has no cells');
  const { clue: text, picture } = pictured(clue, name, context);
  return {
    number: (drawnAt(grid, cells[0]!)!.number || light.number).slice(0, MAX_LABEL_LENGTH),
    direction,
    clue: text || light.mute ? text : picture?.alt || NO_CLUE,
    ...(clue.emphasis.length > 0 && { emphasis: clue.emphasis }),
    enumeration: enumerationOf(light),
    cells,
    ...present({ punctuated: punctuatedOf(grid, light), explanation, picture }),
  };
}

/** A bar between two cells belongs to the first. */
function barsAt(grid: Grid, place: Place): NonNullable<Square['bars']> {
  return SIDES.filter((side, index) => {
    const after = side === 'right' || side === 'bottom';
    const neighbour = drawnAt(grid, along(place, index % 2 ? 'across' : 'down', after ? 1 : -1));
    const own = drawnAt(grid, place)!.bars?.includes(side);
    return after ? own || neighbour?.bars?.includes(SIDES[(index + 2) % 4]!) : own && !neighbour;
  });
}

/** Only the fields that say something. */
function present<T extends object>(fields: T): Partial<T> {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value)) as Partial<T>;
}

function plainCredits(
  { title, author, copyright, notes }: Credits,
  { warn }: ReadContext,
): Pick<Puzzle, keyof Credits> {
  if ([title, author, copyright, ...notes].some((each) => each?.pictures))
    warn('A picture in the title or the notes is left out.');
  const paragraphs = new Set(notes.map((each) => each?.text).filter(Boolean));
  return {
    title: title?.text ?? '',
    author: author?.text ?? '',
    ...present({ copyright: copyright?.text, notes: [...paragraphs].join('\n') }),
  };
}

export function cluedPuzzle(
  credits: Credits,
  grid: Grid,
  lights: readonly CluedLight[],
  context: ReadContext,
): Puzzle {
  if (!lights.some(({ clue }) => clue.text || clue.pictures))
    throw new PuzzleError('no-clues', 'The puzzle has no clues.');
  const entries = lights.map((light) => entryOf(grid, light, context));
  const reached = new Set(entries.flatMap(({ cells }) => cells.map(keyOf)));
  const reach = (direction: Direction, cells: readonly Place[]): boolean => {
    if (cells.every((place) => reached.has(keyOf(place)))) return false;
    for (const place of cells) reached.add(keyOf(place));
    entries.push(entryOf(grid, { number: '', direction, cells, clue: unstyled('') }, context));
    return true;
  };
  // The cursor moves by entries, so an unclued light needs one. A cell in no light could only be guessed, and is given.
  for (const { direction, cells } of lightsOf(grid)) reach(direction, cells);
  const lonely = new Set(
    placesIn(grid)
      .filter((place) => reach('across', [place]))
      .map(keyOf),
  );
  const starts = new Set(entries.map(({ cells }) => keyOf(cells[0]!)));

  const cells = grid.map((drawn, row) =>
    drawn.map((cell, col) => {
      if (!cell) return null;
      const { answer, also = [], circle, shade, given, withheld, number } = cell;
      const [key, bars] = [keyOf({ row, col }), barsAt(grid, { row, col })];
      const marks = present({
        also: also.length > 0 && also,
        circle,
        shade,
        bars: bars.length > 0 && bars,
        given: given || (lonely.has(key) && !withheld),
        number: !starts.has(key) && number?.slice(0, MAX_LABEL_LENGTH),
      });
      return { answer, ...marks } as Square;
    }),
  );
  const rank = ({ number }: Entry): number => parseInt(number) || Number.MAX_SAFE_INTEGER;
  entries.sort((a, b) => rank(a) - rank(b));
  return {
    ...plainCredits(credits, context),
    ...present({ lang: languageOf(answersIn(grid), context.lang) }),
    ...(isLeftward(grid, context.lang) && { rightToLeft: true }),
    width: grid[0]!.length,
    height: grid.length,
    cells,
    blocks: placesIn(grid.map((drawn) => drawn.map((cell) => cell === null))),
    ...(isContest(grid) && { contest: true }),
    entries: acrossFirst(entries),
  };
}
