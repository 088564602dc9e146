import { PuzzleError } from '../../../core/errors.js';
import { keyOf, along, MAX_SIDE } from '../../puzzle.js';
import { cornerOf, type PlacedWord } from '../assemble.js';

/** Refuses words whose given places make no grid. `where` begins each error. */
export function checkPlaces(placed: readonly PlacedWord[], where: string): readonly PlacedWord[] {
  const corner = cornerOf(placed);
  const taken = new Map<number, { answer: string; word: PlacedWord }[]>();
  for (const word of placed) {
    const { name, start, direction } = word;
    word.words.flat().forEach((answer, step) => {
      const { row, col } = along(start, direction, step);
      const cell = { row: row - corner.row, col: col - corner.col };
      if (Math.max(cell.row, cell.col) >= MAX_SIDE) {
        throw new PuzzleError(
          'too-large',
          `${where}, ${name} takes the grid past the limit of ${MAX_SIDE} cells a side.`,
        );
      }
      const others = taken.get(keyOf(cell)) ?? [];
      const clash = others.find((other) => other.answer !== answer || other.word.direction === direction);
      if (clash) {
        const what =
          clash.answer === answer ? `both run ${direction} through` : `put ${clash.answer} and ${answer} in`;
        throw new PuzzleError(
          'bad-crossing',
          `${where}, ${clash.word.name} and ${name} ${what} the cell at row ${row}, col ${col}.`,
        );
      }
      taken.set(keyOf(cell), [...others, { answer, word }]);
    });
  }
  return placed;
}
