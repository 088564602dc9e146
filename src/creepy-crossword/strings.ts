import type { Place } from '../core/numbers.js';
import type { Words } from '../core/strings.js';
import { cellAt, type Position } from './position.js';
import { answerAt, drawnSide, entriesAt, indexIn, samePlace, type Entry, type Puzzle } from './puzzle.js';

export const STRINGS = {
  name: 'Creepy Crossword',
  won: 'Level Complete',
  next: 'Next Graveyard',
  grid: 'Crossword grid',
  tally: '{solved} of {total} words',
  across: 'Across',
  down: 'Down',
  entry: '{number} {direction}',
  clue: '{entry}: {clue} ({length})',
  unscramble: '{entry}, unscramble',
  blank: 'blank',
  cell: '{letter}, letter {index} of {count}, {entry}',
  lockedCell: '{cell}, locked',
  givenCell: '{cell}, given',
  circledCell: '{cell}, circled',
  shadedCell: '{cell}, shaded',
  barredCell: '{cell}, bar at {side}',
  top: 'top',
  right: 'right',
  bottom: 'bottom',
  left: 'left',
  emphasis: '{clue}. In {style}: {text}.',
  italic: 'italics',
  bold: 'bold',
  subscript: 'subscript',
  superscript: 'superscript',
  crossing: 'Crossed by {clue}',
  solvedWord: '{entry} is right: {answer}.',
  solvedClue: 'solved',
  wrongWord: '{entry} is not right.',
  wrongWords: '{count} words are not right. The list of clues marks them.',
  notQuite: 'Not quite',
  check: 'Check',
  noneWrong: 'No full word is wrong.',
  revealed: 'Revealed {letter}.',
  previousClue: 'Previous clue',
  nextClue: 'Next clue',
  clues: 'Clues',
  author: 'By {author}',
  keyboard: 'Keyboard',
  moreKeys: 'More keys',
  backspace: 'Backspace',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  zoomToFit: 'Fit the grid',
  reveal: 'Reveal',
  revealNote: 'Each reveal counts as a hint.',
  letter: 'Letter',
  word: 'Word',
  puzzle: 'Puzzle',
  resetNote: 'This clears every letter in the grid.',
  shareClue: 'Share this clue',
  sharedClue: 'Can you solve this one? {clue}',
  sharedResult: '{name} · {title}\nSolved in {time}. Hints: {hints}.',
};

export type Key = keyof typeof STRINGS;
export type CrosswordWords = Words<Key>;

/** Such as "3 Across". */
export function nameOf({ number, direction }: Entry, words: CrosswordWords): string {
  return words('entry', { number, direction: words(direction) }).trim();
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
export function clueOf(puzzle: Puzzle, entry: Entry, words: CrosswordWords): string {
  return words('clue', {
    entry: promptOf(puzzle, entry, words),
    clue: wordingOf(entry),
    length: entry.enumeration,
  });
}

/** As `clueOf`, and then what is emphasised, which a screen reader would not otherwise say. */
export function spokenClueOf(puzzle: Puzzle, entry: Entry, words: CrosswordWords): string {
  return (entry.emphasis ?? []).reduce(
    (clue, { start, end, style }) =>
      words('emphasis', {
        clue: clue.replace(/\.$/, ''),
        style: words(style),
        text: entry.clue.slice(start, end),
      }),
    clueOf(puzzle, entry, words),
  );
}

/** A cell's letter, its place in the cursor's word or else in its first, and its marks. */
export function labelOf(position: Position, place: Place, words: CrosswordWords): string {
  const { puzzle } = position;
  const { given, circle, shade, bars = [] } = puzzle.cells[place.row]![place.col]!;
  const { text, locked } = cellAt(position, place);
  const through = entriesAt(puzzle, place);
  const entry = through.includes(position.entry) ? position.entry : through[0]!;
  let cell = words('cell', {
    letter: text || words('blank'),
    index: (samePlace(place, position.cursor) ? position.step : indexIn(entry, place)) + 1,
    count: entry.cells.length,
    entry: nameOf(entry, words),
  });
  if (locked) cell = words(given ? 'givenCell' : 'lockedCell', { cell });
  if (circle) cell = words('circledCell', { cell });
  if (shade) cell = words('shadedCell', { cell });
  for (const side of bars) cell = words('barredCell', { cell, side: words(drawnSide(puzzle, side)) });
  return cell;
}
