import type { Words } from '../../core/i18n/strings.js';
import type { Variant } from '../rules/grid.js';
import type { STRINGS as LATE_STRINGS } from './late.js';

export const SHOWN = {
  name: 'The Black',
  lesson: 'Turn every tile black. A tile flips with its neighbours.',
  tally: 'Moves {moves} · Par {par}',
  par: 'Par',
  undo: 'Undo',
  redo: 'Redo',
  hint: 'Hint',
};

export const SPOKEN = {
  board: 'Tiles. Turn them all black.',
  whiteTile: 'Row {row}, column {col}, white',
  blackTile: 'Row {row}, column {col}, black',
  gap: 'No tile',
  hintedTile: '{tile}, hint',
  moved: 'Moves: {moves}. White tiles left: {white}.',
  hinted: 'Press row {row}, column {col}.',
};

export const STRINGS = { ...SHOWN, ...SPOKEN };

export type Key = keyof typeof STRINGS | keyof typeof LATE_STRINGS;
export type TileWords = Words<Key>;

/** The key of a variant's rule, in one line. */
export function lessonOf(variant: Variant): Key {
  return variant === 'classic' ? 'lesson' : `${variant}Lesson`;
}
