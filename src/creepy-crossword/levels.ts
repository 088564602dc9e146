import { isBlob } from '../core/binary.js';
import type { Levels } from '../core/game.js';
import { readLevelData } from './formats/level-json.js';
import { readBlob, readPuzzles } from './formats/read.js';
import { GRAVEYARDS } from './graveyards/index.js';
import { blankPosition, type Position } from './position.js';
import type { Puzzle } from './puzzle.js';

function ownLevels(puzzles: readonly Puzzle[]): Levels<Position> {
  // Only the words count, so that mending a title keeps everyone's progress.
  const identity = JSON.stringify(
    puzzles.map(({ cells, entries }) => [cells, entries.map(({ clue }) => clue)]),
  );
  return { identity, last: puzzles.length, deal: (level) => blankPosition(puzzles[level - 1]!) };
}

/** The owner's puzzle if there is one, and otherwise the graveyards. */
export function levelsFor(own: unknown): Levels<Position> | Promise<Levels<Position>> {
  if (isBlob(own)) return readBlob(own).then(ownLevels);
  if (own !== null) return ownLevels(readPuzzles(own));
  return {
    last: GRAVEYARDS.length,
    deal: (level) => blankPosition(readLevelData(GRAVEYARDS[level - 1])[0]!),
  };
}
