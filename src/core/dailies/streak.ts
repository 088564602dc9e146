/** Which wins make a streak. Each is judged once, as it happens, by the visitor's own date. */
import { addDays, dateAt, daysBetween } from './dates.js';
import type { Day, Days } from './days.js';
import { before, type Schedule } from './schedule.js';
import { today } from './today.js';

export interface Streak {
  readonly current: number;
  readonly best: number;
}

/** A puzzle that was begun in time may be finished this long after the next has come. */
const GRACE_MS = 60 * 60_000;
/** In minutes. A flight east through this many time zones may swallow a whole date. */
const LONG_HAUL = 8 * 60;

/** 0 for a day that is no part of a streak. */
export const linkOf = (day: Day | undefined): number => day?.note?.win?.link ?? 0;

/** No later puzzle has come yet. After a journey west, this one may itself be tomorrow's. */
export function isInTime(schedule: Schedule, date: string, now: Date): boolean {
  return date >= (schedule.latest(today(now)) ?? date);
}

export function isInGrace(schedule: Schedule, date: string, now: Date): boolean {
  return isInTime(schedule, date, new Date(now.getTime() - GRACE_MS));
}

/** The player has come far east since the puzzle before this one, and where they were, this one's time is not yet up. */
function wasFlownOver(days: Days, schedule: Schedule, date: string, now: Date): boolean {
  const win = days.get(before(schedule, date)!)?.note?.win;
  if (!win || win.zone - now.getTimezoneOffset() < LONG_HAUL) return false;
  return dateAt(now.getTime() - win.zone * 60_000) <= date;
}

/** The date that must be in a streak for this one to continue it. Those that could not be played are passed over. */
function predecessor(days: Days, schedule: Schedule, date: string, now: Date): string {
  const isExcused = (each: string): boolean =>
    !days.get(each)?.played && (days.get(each)?.missing || wasFlownOver(days, schedule, each, now));
  let earlier = before(schedule, date);
  while (earlier && isExcused(earlier)) earlier = before(schedule, earlier);
  return earlier ?? addDays(date, -1);
}

/** The link of a win that counts. It is stored, so a streak stands when a publisher drops old issues from an index. */
export function linkFor(days: Days, schedule: Schedule, date: string, now: Date): number {
  return daysBetween(predecessor(days, schedule, date, now), date);
}

/** A streak is current until the puzzle after its last has been missed. */
export function streakOf(days: Days, schedule: Schedule, now: Date): Streak {
  const lengths = new Map<string, number>();
  for (const date of [...days.keys()].sort()) {
    const link = linkOf(days.get(date));
    if (link) lengths.set(date, 1 + (lengths.get(addDays(date, -link)) ?? 0));
  }
  const from = predecessor(days, schedule, schedule.latest(today(now)) ?? today(now), now);
  // Time zones are up to 26 hours apart. A win that is further ahead was made with the clock set wrong.
  const to = addDays(today(now), 2);
  const current = [...lengths].filter(([date]) => date >= from && date <= to).map(([, length]) => length);
  return { current: Math.max(0, ...current), best: Math.max(0, ...lengths.values()) };
}
