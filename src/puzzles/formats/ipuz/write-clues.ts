/** Writing ipuz: the lists of clues, and how each clue names its cells. */
import type { Place } from '../../../core/numbers.js';
import { DIRECTIONS, entriesStartingAt, samePlace, type Entry, type Puzzle } from '../../puzzle.js';
import { lightsOf, type Light } from '../grid.js';
import type { Fields } from '../values.js';
import { PUNCTUATED_FIELD, WORDLESS_FIELD } from './extensions.js';
import { htmlOf, imageTagOf } from './write-html.js';

const LISTS = { across: 'Across', down: 'Down' } as const;

/** A cell's number would replace its entries' own, so it has none where they disagree. */
export function labelAt(puzzle: Puzzle, place: Place): string {
  const [first = '', ...others] = entriesStartingAt(puzzle, place).map(({ number }) => number);
  return puzzle.cells[place.row]![place.col]!.number ?? (others.every((each) => each === first) ? first : '');
}

/** Some programs take only a JSON number for a number. */
export function numeral(label: string): string | number {
  return /^[1-9]\d{0,8}$/.test(label) ? Number(label) : label;
}

/** The whole lights that an entry is made of, if it is. */
function partsOf({ cells, direction }: Entry, lights: readonly Light[]): Light[] | undefined {
  const parts: Light[] = [];
  for (let at = 0; at < cells.length; at += parts.at(-1)!.cells.length) {
    const part = lights.find((light) =>
      light.cells.every((place, step) => cells[at + step] && samePlace(place, cells[at + step]!)),
    );
    if (!part) return undefined;
    parts.push(part);
  }
  return parts[0]?.direction === direction ? parts : undefined;
}

/** Each entry's lights, where numbers alone find them: the grid is numbered as usual, and each light is in one entry. */
function usualParts(puzzle: Puzzle): Light[][] | undefined {
  const lights = lightsOf(puzzle.cells);
  const parts = puzzle.entries.map((entry) => partsOf(entry, lights) ?? []);
  const used = parts.flat();
  const labels = puzzle.cells.flat().flatMap((cell) => cell?.number ?? []);
  const usual =
    parts.every(({ length }) => length > 0) &&
    used.length === lights.length &&
    new Set(used).size === lights.length &&
    lights.every(({ number, cells }) => labelAt(puzzle, cells[0]!) === number) &&
    new Set(labels).size === labels.length;
  return usual ? parts : undefined;
}

function clueOf({ number, clue, emphasis, enumeration, punctuated, explanation, picture }: Entry): Fields {
  // The `image` field has no place for a description.
  const tag = picture?.alt && imageTagOf(picture);
  return {
    number: numeral(number),
    // Alone, "1/2" would link two clues.
    ...(/[,/&]/.test(number) && { numbers: [number] }),
    clue: [htmlOf(clue, emphasis), tag].filter(Boolean).join(' '),
    enumeration: enumeration.replace(/(?<=\d), (?=\d)/g, ','),
    ...(explanation && { explanation: htmlOf(explanation) }),
    ...(picture && !tag && { image: picture.src }),
    ...(punctuated && { [PUNCTUATED_FIELD]: punctuated }),
    ...(!clue && { [WORDLESS_FIELD]: true }),
  };
}

type Listed = Pick<Light, 'number' | 'direction'> & { readonly fields: Fields };

/** A later part has a clue that points back, so that a program which cannot link clues still has one for every light. */
function byNumbers(entry: Entry, [, ...later]: readonly Light[]): Listed[] {
  const continued = later.map(({ number, direction }) => ({
    direction: LISTS[direction],
    number: numeral(number),
  }));
  const clue = `See ${entry.number} ${LISTS[entry.direction]}`;
  return [
    { ...entry, fields: { ...clueOf(entry), ...(later.length > 0 && { continued }) } },
    ...later.map((light) => ({ ...light, fields: { number: numeral(light.number), clue } })),
  ];
}

function byCells(entry: Entry): Listed {
  const cells = entry.cells.map(({ row, col }) => [col + 1, row + 1]);
  return { ...entry, fields: { ...clueOf(entry), cells } };
}

/** Every clue lists its cells or none does, since some programs stop looking for lights once one clue has them. */
export function writeClues(puzzle: Puzzle): Record<string, Fields[]> {
  const parts = usualParts(puzzle);
  const listed = parts
    ? puzzle.entries
        .flatMap((entry, index) => byNumbers(entry, parts[index]!))
        .sort((a, b) => Number(a.number) - Number(b.number))
    : puzzle.entries.map(byCells);
  return Object.fromEntries(
    DIRECTIONS.map((way) => [
      LISTS[way],
      listed.filter(({ direction }) => direction === way).map(({ fields }) => fields),
    ]),
  );
}
