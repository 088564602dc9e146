/**
 * What a player's progress depends on, whose hash is in its storage key. A mended clue, title, circle or colour is no
 * part of it, and nor is a grid that we laid out, which a later version may lay out better.
 */
import type { Puzzle } from '../../puzzles/puzzle.js';

/** A key of version 1, which ends with an owner's puzzle's hash. */
export const WHOLE_FILE_KEY = /^parlour-games:.*\["creepy-crossword",.*"\]$/;

export function listIdentity(answers: readonly string[]): string {
  return JSON.stringify([...answers].sort());
}

/** One week's contest may have the same blocks as the last, and has no answers to differ in. */
export function gridIdentity({ cells, entries, contest }: Puzzle): string {
  return JSON.stringify([
    cells.map((row) => row.map((cell) => cell && cell.answer + (cell.given ? ' ' : ''))),
    entries.map((entry) => [entry.direction, entry.cells.map(({ row, col }) => [row, col])]),
    ...(contest ? entries.map(({ clue }) => clue) : []),
  ]);
}
