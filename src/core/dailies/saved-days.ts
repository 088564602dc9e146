/** A daily's other days in the text of `save()`, so that a streak can be kept on the owner's server. */
import { checkList, checkText } from '../checks.js';
import type { Game, GameTypes } from '../engine/game.js';
import { quote } from '../json.js';
import { readRecord, versioned, writeRecord, type ProgressRecord } from '../storage/record.js';
import { isDate } from './dates.js';
import { readNote } from './note.js';

export interface SavedDay {
  readonly date: string;
  /** The hash of the owner's puzzle, or empty. */
  readonly puzzle: string;
  readonly record: ProgressRecord;
}

/** The first day is the one that the save's own rounds are of. */
export function writeDays(days: readonly SavedDay[]): unknown[] {
  return days.map(({ date, puzzle, record }) => {
    const { level, at, results, rounds, note = null } = JSON.parse(writeRecord(record));
    return [date, puzzle, level, at, results, note, ...rounds];
  });
}

export function readDays(game: Game<GameTypes>, saved: unknown): SavedDay[] {
  return checkList('days', saved).map((day) => {
    const [date, puzzle, level, at, results, note, ...rounds] = checkList('a day', day);
    if (!isDate(date)) throw new RangeError(`a day's date must be written as YYYY-MM-DD, not ${quote(date)}`);
    if (/\W/.test(checkText("a day's puzzle", puzzle)))
      throw new RangeError(`${quote(puzzle)} is no puzzle's name`);
    if (note !== null) readNote(note);
    const record = readRecord(game, versioned({ level, at, results, rounds, note: note ?? undefined }));
    return { date, puzzle: puzzle as string, record };
  });
}
