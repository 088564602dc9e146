import type { Words } from '../core/strings.js';

export const STRINGS = {
  name: 'The Black',
  board: 'Tiles. Turn them all black.',
  lesson: 'Turn every tile black. A tile flips with its neighbours.',
  tally: 'Moves {moves} · Par {par}',
  par: 'Par',
  undo: 'Undo',
  redo: 'Redo',
  hint: 'Hint',
  whiteTile: 'Row {row}, column {col}, white',
  blackTile: 'Row {row}, column {col}, black',
  hintedTile: '{tile}, hint',
  moved: 'Moves: {moves}. White tiles left: {white}.',
  result: '{name}, {level}: {marks} solved in {moves} moves, par {par}.',
  hinted: 'Press row {row}, column {col}.',
};

export type Key = keyof typeof STRINGS;
export type TileWords = Words<Key>;
