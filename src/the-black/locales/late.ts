/** The text that no first classic move needs. It loads with the variants. */
import { STRINGS as EARLY } from './en.js';

export const SHOWN = {
  variants: 'Variants',
  classic: 'Classic',
  diagonal: 'Diagonal',
  wrap: 'Wrap',
  shapes: 'Shapes',
  shades: 'Shades',
  diagonalLesson: 'Turn every tile black. A tile flips with the four at its corners.',
  wrapLesson: 'Turn every tile black. A tile flips with its neighbours, and the edges join.',
  shapesLesson: 'Turn every tile black. A tile flips with those that its marks point to.',
  shadesLesson: 'Turn every tile black. A tile and its neighbours go white, grey, black.',
  variantTally: '{variant} · {tally}',
  startOverVariant: 'Starting over clears your progress in {variant}, and keeps it in the other variants.',

  learn: 'Learn a method',
  offer: 'Stuck? Learn a method',
  chaseTitle: 'Chase the white',
  chaseFirst: 'Press the tile under a white one. That turns the white one black, and touches nothing higher.',
  chaseOn: 'Go on, row by row: always press under the highest white tile.',
  chaseAmiss: 'Not that one. Press the ringed tile.',
  chaseDone: 'All black, with no planning. Now for a board that fights back.',
  chaseAgain: 'Chase this one down too.',
  chaseStuck:
    'White is stuck at the bottom. The way out is at the top, where a key says what to press. Here it is the ringed tile.',
  chaseLast: 'Chase it down once more.',
  chaseWon: 'That is the method: chase, press by the key, chase again. Next is the key to your own board.',
  chaseNext: 'Next',
  chaseSkip: 'Skip',
  keyTitle: 'Your board’s key',
  keyNote:
    'After a chase, take each line in turn. If that tile of the bottom row is white, press the ringed ones at the top. Then one more chase wins.',
  keyNoNeed: 'This size needs no key: one chase always wins. Come back for the key to a larger board.',
  keyPar: 'For par, note what you pressed: a tile pressed twice need not be pressed at all.',
  keyBottom: 'Bottom row',
  keyTop: 'Top row',
  backToBoard: 'Back to the board',
};

export const SPOKEN = {
  chosen: '{variant}, {level}. {lesson}',
  greyTile: 'Row {row}, column {col}, grey',
  movedShades: 'Moves: {moves}. White tiles left: {white}. Grey: {grey}.',
  engravedTile: '{tile}. Turns {directions}',
  loneTile: '{tile}. Turns only itself',
  upLeft: 'up left',
  up: 'up',
  upRight: 'up right',
  left: 'left',
  right: 'right',
  downLeft: 'down left',
  down: 'down',
  downRight: 'down right',
  practice: 'Practice tiles',
  keyLine: 'If column {col} of the bottom row is white, press these columns of the top row: {columns}',
};

export const SHARED = {
  result: {
    one: '{name}, {level}: {marks} solved in {moves} move, par {par}.',
    other: '{name}, {level}: {marks} solved in {moves} moves, par {par}.',
  },
  ownResult: '{name}: {marks} solved. Moves: {moves}. Par: {par}.',
  variantName: '{name} ({variant})',
};

export const STRINGS = { ...SHOWN, ...SPOKEN, ...SHARED };

export function learnLateStrings(): void {
  Object.assign(EARLY, STRINGS);
}
