import type { Game, GameTypes } from '../engine/game.js';
import { combined, writeRecord, type ProgressRecord } from './record.js';
import type { Slot } from './slot.js';

/** Adds a record to the one under a key, and loses nothing of that. `amend` has the last word on what is stored. */
export function mergeRecord<T extends GameTypes>(
  game: Game<T>,
  slot: Slot,
  key: string,
  record: ProgressRecord,
  amend?: (known?: ProgressRecord) => Partial<ProgressRecord>,
): void {
  const [text, known] = [slot.store.get(key), slot.recordAt(game, key)];
  if (text && !known && !slot.setAside(key, text)) return;
  slot.store.set(key, writeRecord({ ...(known ? combined(known, record) : record), ...amend?.(known) }));
}
