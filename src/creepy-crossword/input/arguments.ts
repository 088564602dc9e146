/** What a page's script gives to the element's methods, checked. */
import { checkChoice, checkInteger } from '../../core/checks.js';
import { quote } from '../../core/json.js';
import { indexRange } from '../../core/numbers.js';
import { isPunctuation } from '../../puzzles/letters.js';
import { directionsAt, type Direction } from '../../puzzles/puzzle.js';
import { select } from '../rules/cursor.js';
import type { Position } from '../rules/position.js';
import type { Typing } from '../rules/typing.js';

/** The position with its cursor on this cell. */
export function selected(position: Position, row: number, col: number, direction?: Direction): Position {
  const { puzzle } = position;
  const place = {
    row: checkInteger('row', row, indexRange(puzzle.height)),
    col: checkInteger('col', col, indexRange(puzzle.width)),
  };
  const directions = directionsAt(puzzle, place);
  if (directions.length === 0) throw new RangeError(`There is no cell at row ${row}, col ${col}.`);
  if (direction !== undefined) checkChoice(`The direction at row ${row}, col ${col}`, direction, directions);
  return select(position, place, direction);
}

/** A text's letters, without the spaces and punctuation between them. */
export function lettersIn(text: string, { charactersOf, isWritable }: Typing): string[] {
  const characters = charactersOf(text);
  const stray = characters.find((each) => !isWritable(each) && !isPunctuation(each));
  if (stray) throw new RangeError(`text must hold only letters and digits, not ${quote(stray)}`);
  return characters.filter(isWritable);
}
