import { addDays } from './dates.js';

/** The dates that have a puzzle. */
export interface Schedule {
  /** Given for a publisher's series. It keeps the progress apart from any other's. */
  readonly name?: string;
  /** The last on or before this date. */
  latest(date: string): string | undefined;
  /** The first after this date, as far as is known. */
  after(date: string): string | undefined;
  titleOf?(date: string): string | undefined;
}

const FIRST_DAY = '2000-01-01';

export const EVERY_DAY: Schedule = {
  latest: (date) => (date < FIRST_DAY ? undefined : date),
  after: (date) => addDays(date, 1),
};

export function before(schedule: Schedule, date: string): string | undefined {
  return schedule.latest(addDays(date, -1));
}

/** `dates` are in order. */
export function scheduleOf(dates: readonly string[]): Schedule {
  const countTo = (date: string): number => {
    let [low, high] = [0, dates.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (dates[middle]! <= date) low = middle + 1;
      else high = middle;
    }
    return low;
  };
  return { latest: (date) => dates[countTo(date) - 1], after: (date) => dates[countTo(date)] };
}
