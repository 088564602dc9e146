/** Sums on dates, done in UTC, where every day is as long as the next. */
const DAY_MS = 86_400_000;

export function dateAt(milliseconds: number): string {
  return new Date(milliseconds).toISOString().slice(0, 10);
}

export function addDays(date: string, days: number): string {
  return dateAt(Date.parse(date) + days * DAY_MS);
}

export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** The first day of the month so many on from this date's. */
export function monthStart(date: string, months = 0): string {
  const start = new Date(`${date.slice(0, 8)}01`);
  return dateAt(start.setUTCMonth(start.getUTCMonth() + months));
}

/** Written as YYYY-MM-DD, and on the calendar: some browsers read 30 February as a day in March. */
export function isDate(text: unknown): text is string {
  const time = typeof text === 'string' && /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  return !Number.isNaN(time) && dateAt(time) === text;
}
