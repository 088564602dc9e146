/** The date where the visitor is, as YYYY-MM-DD. Dates are kept as such text, which sorts, and belongs to no time zone. */
export function today(now: Date = new Date()): string {
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

export function minuteOf(now: Date = new Date()): number {
  return Math.floor(now.getTime() / 60_000);
}
