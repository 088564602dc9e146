import type { Game, GameTypes } from '../engine/game.js';
import { writeRecord } from './record.js';
import type { Slot } from './slot.js';

/** A daily that the player has worked on. */
export interface Day {
  /** As YYYY-MM-DD. */
  readonly day: string;
  /** When they last did, in minutes since 1970. */
  readonly at: number;
  readonly unfinished: boolean;
}

/**
 * The days of a slot's daily, with the one last worked on first. Solved ones from before the slot's own day are cut
 * down to their figures, as nothing opens their puzzles again.
 */
export function reviewDays<T extends GameTypes>(game: Game<T>, slot: Slot): Day[] {
  const days = slot.neighbours.flatMap(({ key, puzzle, day }) => {
    const record = puzzle === slot.puzzle && slot.recordAt(game, key);
    if (!record) return [];
    const { at, rounds } = record;
    const unfinished = rounds.some(
      ({ level, begun, rewarded }) => level >= slot.address.level && begun && !rewarded,
    );
    if (!unfinished && at > 0 && day < slot.day && rounds.some(({ body }) => body.position))
      slot.store.set(
        key,
        writeRecord({ ...record, rounds: rounds.map((round) => ({ ...round, body: {} })) }),
      );
    return [{ day, at, unfinished }];
  });
  return days.sort((a, b) => b.at - a.at || (a.day < b.day ? 1 : -1));
}
