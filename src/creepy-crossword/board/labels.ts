/** How entries, clues and cells are named, on the screen and to a screen reader. */
import type { Place } from '../../core/numbers.js';
import { cellAt, type Position } from '../rules/position.js';
import {
  answerAt,
  drawnSide,
  entriesAt,
  indexIn,
  samePlace,
  type Entry,
  type Puzzle,
} from '../../puzzles/puzzle.js';
import type { CrosswordWords } from '../locales/en.js';
import { quoted } from './puns.js';

const BAR_KEYS = { top: 'barAbove', right: 'barToRight', bottom: 'barBelow', left: 'barToLeft' } as const;

/** Such as "3 Across". */
export function nameOf({ number, direction }: Entry, words: CrosswordWords): string {
  const { wording } = words;
  const ours = wording.owners(direction) ? undefined : wording.edition.language?.directions[direction];
  return words('entry', { number, direction: ours ?? words(direction) }).trim();
}

/** Many files write their own "by" before the author. */
export function bylineOf(author: string, words: CrosswordWords): string {
  return words('author', { author: author.replace(/^by\s+/i, '') });
}

/** The entry's name, and what to do with a spelling list's clue, which is only the answer's letters in disorder. */
export function promptOf(puzzle: Puzzle, entry: Entry, words: CrosswordWords): string {
  const letters = entry.cells.map((place) => answerAt(puzzle, place));
  const name = nameOf(entry, words);
  return entry.clue.split(' ').sort().join() === letters.sort().join()
    ? words('unscramble', { entry: name })
    : name;
}

/** The clue without the lengths that some setters end it with, since those are shown after every clue. */
export function wordingOf({ clue, enumeration }: Entry): string {
  const start = clue.lastIndexOf('(');
  const lengthsIn = (text: string): string | undefined => text.match(/\d+/g)?.join();
  const ending = clue.slice(start);
  const repeats =
    start > 0 && /^\([\d\s,.'-]+\)$/.test(ending) && lengthsIn(ending) === lengthsIn(enumeration);
  return repeats ? clue.slice(0, start).trimEnd() : clue;
}

/** The entry's name, its clue and its length. */
export function clueOf(
  puzzle: Puzzle,
  entry: Entry,
  words: CrosswordWords,
  wording = wordingOf(entry),
): string {
  return words('clue', {
    entry: promptOf(puzzle, entry, words),
    clue:
      entry.picture?.alt && entry.picture.alt !== entry.clue
        ? words('pictureClue', { alt: entry.picture.alt, clue: wording }).trim()
        : wording,
    length: entry.enumeration,
  });
}

/** As `clueOf`, and then what is emphasised, which a screen reader would not otherwise say. */
function spokenClueOf(puzzle: Puzzle, entry: Entry, words: CrosswordWords): string {
  return (entry.emphasis ?? []).reduce(
    (clue, { start, end, style }) =>
      words('emphasis', {
        clue: clue.replace(/\.$/, ''),
        style: words(style),
        text: entry.clue.slice(start, end),
      }),
    clueOf(puzzle, entry, words, quoted(puzzle, wordingOf(entry))),
  );
}

/** The cursor's clue, and then those that it speaks of. */
export function spokenEntryOf(
  { puzzle, entry }: Position,
  mentioned: readonly Entry[],
  words: CrosswordWords,
): string[] {
  return [
    spokenClueOf(puzzle, entry, words),
    ...mentioned.map((each) => words('mentioned', { clue: spokenClueOf(puzzle, each, words) })),
  ];
}

/** The other clues that pass through the cursor's cell. */
export function crossingsOf({ puzzle, entry, cursor }: Position, words: CrosswordWords): string[] {
  return entriesAt(puzzle, cursor)
    .filter((each) => each !== entry)
    .map((each) => words('crossing', { clue: spokenClueOf(puzzle, each, words) }));
}

/** A cell's letter, its place in the cursor's word or else in its first, and its marks. `index` is its place in the solution word. */
export function labelOf(position: Position, place: Place, words: CrosswordWords, index = 0): string {
  const { puzzle } = position;
  const { given, circle, shade, bars = [] } = puzzle.cells[place.row]![place.col]!;
  const { text, locked, mark } = cellAt(position, place);
  const through = entriesAt(puzzle, place);
  const entry = through.includes(position.entry) ? position.entry : through[0]!;
  let cell = words('cell', {
    letter: text || words('blank'),
    index: (samePlace(place, position.cursor) ? position.step : indexIn(entry, place)) + 1,
    count: entry.cells.length,
    entry: nameOf(entry, words),
  });
  if (locked) cell = words(given ? 'givenCell' : 'lockedCell', { cell });
  if (mark) cell = words(`${mark}Cell`, { cell });
  if (index) cell = words('solutionCell', { cell, index });
  if (circle) cell = words('circledCell', { cell });
  if (shade) cell = words('shadedCell', { cell });
  for (const side of bars) cell = words(BAR_KEYS[drawnSide(puzzle, side)], { cell });
  return cell;
}
