export { PuzzleError } from './core/errors.js';
export { readPuzzle } from './puzzles/formats/read-one.js';
export type { Puzzle } from './puzzles/puzzle.js';
export type { ReadOptions } from './puzzles/formats/read-one.js';
