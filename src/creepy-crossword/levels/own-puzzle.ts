/** All that is loaded only for an owner's puzzle. */
import type { Levels, Recipe } from '../../core/engine/game.js';
import type { Level } from '../../puzzles/formats/assemble.js';
import { download } from './download.js';
import { readPuzzles } from '../../puzzles/formats/read.js';
import { blankPosition, type Position } from '../rules/position.js';
import { answerAt, type Entry, type Puzzle } from '../../puzzles/puzzle.js';

export { download };

function answerOf(puzzle: Puzzle, { cells }: Entry): string {
  return cells.map((place) => answerAt(puzzle, place)).join('');
}

/**
 * What a player's progress depends on. A mended clue, title, circle or colour is no part of it, and nor is a grid that
 * we laid out, which a later version may lay out better.
 */
function identityOf(puzzle: Puzzle, laidOut: boolean | undefined): string {
  const { cells, entries } = puzzle;
  if (laidOut) return JSON.stringify(entries.map((entry) => answerOf(puzzle, entry)).sort());
  return JSON.stringify([
    cells.map((row) => row.map((cell) => cell && cell.answer + (cell.given ? ' ' : ''))),
    entries.map((entry) => [entry.direction, entry.cells.map(({ row, col }) => [row, col])]),
  ]);
}

/** A word list's present title and clues, in the grid of a save. */
function inSavedGrid(level: Level, saved: Puzzle): Puzzle {
  const listed = new Map(level.entries.map((entry) => [answerOf(level, entry), entry]));
  const entries = saved.entries.map((entry) => {
    const { number, direction, cells } = entry;
    return { ...listed.get(answerOf(saved, entry))!, number, direction, cells };
  });
  return { ...level, width: saved.width, height: saved.height, cells: saved.cells, entries };
}

export async function ownLevels(input: unknown, recipe: Recipe): Promise<Levels<Position>> {
  const levels = await readPuzzles(input, recipe);
  const identities = levels.map((level) => identityOf(level, level.laidOut));
  return {
    identity: identities.join(),
    last: levels.length,
    deal: (number) => blankPosition(levels[number - 1]!),
    refresh(number, saved) {
      const level = levels[number - 1]!;
      // `restore` may have put some other puzzle in this one's place.
      if (identityOf(saved.puzzle, level.laidOut) !== identities[number - 1]) return saved;
      const puzzle = level.laidOut ? inSavedGrid(level, saved.puzzle) : level;
      return { ...saved, puzzle, entry: puzzle.entries[saved.puzzle.entries.indexOf(saved.entry)]! };
    },
  };
}
