export { PuzzleError } from './core/errors.js';
export { readPuzzle } from './creepy-crossword/formats/read.js';
export type { Puzzle } from './creepy-crossword/puzzle.js';
export type { ReadOptions } from './creepy-crossword/formats/read.js';
