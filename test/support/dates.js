/** As YYYY-MM-DD, the date so many days after Monday 6 January 2031. */
export function dateAt(days) {
  return new Date(Date.UTC(2031, 0, 6 + days)).toISOString().slice(0, 10);
}
