import type { Game, GameTypes } from '../engine/game.js';
import { migrated } from './migration.js';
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

/** The date where the visitor is, as YYYY-MM-DD. */
export function localDate(date: Date): string {
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * The days of a slot's daily, with the one last worked on first. Solved ones from before the slot's own day are cut
 * down to their figures, as nothing opens their puzzles again.
 */
export function reviewDays<T extends GameTypes>(game: Game<T>, slot: Slot): Day[] {
  const days = slot.neighbours.flatMap(({ key, puzzle, day }) => {
    const record = puzzle === slot.puzzle && migrated(game, slot.store.get(key) ?? '');
    if (!record) return [];
    const { at, rounds, belongings } = record;
    const unfinished = rounds.some(
      ({ level, begun, rewarded }) => level >= slot.address.level && begun && !rewarded,
    );
    if (!unfinished && !belongings && day < slot.day && rounds.some(({ body }) => body.position))
      slot.store.set(
        key,
        writeRecord({ ...record, rounds: rounds.map((round) => ({ ...round, body: {} })) }),
      );
    return [{ day, at, unfinished }];
  });
  return days.sort((a, b) => b.at - a.at || (a.day < b.day ? 1 : -1));
}
