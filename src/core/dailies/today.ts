/** The date where the visitor is, as YYYY-MM-DD. Dates are kept as such text, which sorts, and belongs to no time zone. */
export function today(now: Date = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function minuteOf(now: Date = new Date()): number {
  return Math.floor(now.getTime() / 60_000);
}

/** From 0 for Sunday to 6 for Saturday. A YYYY-MM-DD is parsed as UTC, so the visitor's time zone plays no part. */
export function weekday(date: string): number {
  return new Date(date).getUTCDay();
}

/** How hard a date's puzzle is to be: from 1 on Monday to 6 on Saturday, with Sunday half way. */
export function hardness(date: string): number {
  return weekday(date) || 3.5;
}
