import type { ReactiveElement } from 'lit';
import { isBlob } from '../core/binary.js';
import type { Levels, Recipe } from '../core/game.js';
import { anything } from '../core/settings/readers.js';
import type { Setting } from '../core/settings/settings.js';
import { readBlob, readPuzzles } from './formats/read.js';
import { builtInLevels } from './levels.js';
import { blankPosition, type Position } from './position.js';
import type { Puzzle } from './puzzle.js';

export const SOURCE_SETTINGS: Readonly<Record<string, Setting>> = {
  puzzle: { read: anything, fallback: null, isPuzzle: true },
};

type Host = ReactiveElement & { readonly puzzle: unknown; readonly src: string | null };

function ownLevels(puzzles: readonly Puzzle[]): Levels<Position> {
  // Only the words count, so that mending a title keeps everyone's progress.
  const identity = JSON.stringify(
    puzzles.map(({ cells, entries }) => [cells, entries.map(({ clue }) => clue)]),
  );
  return { identity, last: puzzles.length, deal: (level) => blankPosition(puzzles[level - 1]!) };
}

/** Where the crosswords come from: the owner if there is a puzzle of theirs, and otherwise the graveyards. */
export class Source {
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
  }

  open(recipe: Recipe): Levels<Position> | Promise<Levels<Position>> {
    const own = this.#host.puzzle;
    if (isBlob(own)) return readBlob(own).then(ownLevels);
    return own === null ? builtInLevels(recipe) : ownLevels(readPuzzles(own));
  }
}
