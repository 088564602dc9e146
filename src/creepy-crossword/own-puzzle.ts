/** All that is loaded only for an owner's puzzle. */
import type { Levels, Recipe } from '../core/game.js';
import { download } from './formats/download.js';
import { readPuzzles } from './formats/read.js';
import { blankPosition, type Position } from './position.js';
import type { Puzzle } from './puzzle.js';

export { download };

/** What a player's progress depends on. A mended clue, title, circle or colour is no part of it. */
function identityOf({ cells, entries }: Puzzle): string {
  return JSON.stringify([
    cells.map((row) => row.map((cell) => cell && cell.answer + (cell.given ? ' ' : ''))),
    entries.map((entry) => [entry.direction, entry.cells.map(({ row, col }) => [row, col])]),
  ]);
}

export async function ownLevels(input: unknown, recipe: Recipe): Promise<Levels<Position>> {
  const puzzles = await readPuzzles(input, recipe);
  const identities = puzzles.map(identityOf);
  return {
    identity: identities.join(),
    last: puzzles.length,
    deal: (level) => blankPosition(puzzles[level - 1]!),
    refresh(level, saved) {
      // `restore` may have put some other puzzle in this one's place.
      if (identityOf(saved.puzzle) !== identities[level - 1]) return saved;
      const puzzle = puzzles[level - 1]!;
      return { ...saved, puzzle, entry: puzzle.entries[saved.puzzle.entries.indexOf(saved.entry)]! };
    },
  };
}
