/** The cells whose letters spell a teacher's solution word. */
import { PuzzleError } from '../../core/errors.js';
import { quote } from '../../core/json.js';
import type { Place } from '../../core/numbers.js';
import { seededRandom, shuffled } from '../../core/random.js';
import { cellsOf } from '../../puzzles/cells.js';
import { answerAt, entriesAt, numberAt, placesIn, type Entry, type Puzzle } from '../../puzzles/puzzle.js';

/** Its strip would take the board's room. */
const LONGEST_SOLUTION = 40;

/**
 * The cells for each of its words. They are the same for every pupil, and lie in as many entries as they can, so that
 * the whole puzzle is needed. Throws a `PuzzleError` if the grid cannot spell it.
 */
export function solutionCells(puzzle: Puzzle, written: string): Place[][] {
  const refuse = (why: string): never => {
    throw new PuzzleError('bad-solution-word', `The solution word ${why}.`);
  };
  const words = written
    .split(/\s+/)
    .map((word) => cellsOf(word, puzzle.lang))
    .filter((word) => word.length > 0);
  const letters = words.flat();
  if (letters.length === 0) refuse('has no letters');
  if (letters.length > LONGEST_SOLUTION)
    refuse(`has ${letters.length} letters, and may have ${LONGEST_SOLUTION}`);
  if (puzzle.contest) refuse('cannot be marked, as this file has no answers');

  const free = new Set(shuffled(seededRandom(letters.join('')), placesIn(puzzle.cells)));
  const holding = (letter: string): Place[] =>
    [...free].filter((place) => answerAt(puzzle, place) === letter);
  const lacks = [...new Set(letters)].flatMap((letter) => {
    const [needed, found] = [letters.filter((each) => each === letter).length, holding(letter).length];
    if (found >= needed) return [];
    return found === 0 ? quote(letter) : `${quote(letter)} (it has ${found} of ${needed})`;
  });
  if (lacks.length > 0)
    refuse(`needs what the grid${puzzle.title && ` of ${quote(puzzle.title)}`} lacks: ${lacks.join(', ')}`);

  const used: Entry[] = [];
  const costOf = (place: Place): number => {
    const { given, also, circle } = puzzle.cells[place.row]![place.col]!;
    const through = entriesAt(puzzle, place);
    const repeats = used.filter((entry) => through.includes(entry)).length;
    return (
      (given || also ? 100 : 0) + 4 * repeats + (circle || numberAt(puzzle, place) ? 2 : 0) + through.length
    );
  };
  const take = (letter: string): Place => {
    const place = holding(letter).reduce((best, each) => (costOf(each) < costOf(best) ? each : best));
    free.delete(place);
    used.push(...entriesAt(puzzle, place));
    return place;
  };
  return words.map((word) => word.map(take));
}
