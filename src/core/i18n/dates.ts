/** Dates are written in the page's language, even one that has no translation; or, if it names none, in the browser's. */
import { intl } from './strings.js';

/** Writes a YYYY-MM-DD date. The calendar's months are Gregorian, so their names must be too. */
export function writeDate(
  date: string,
  language: string | undefined,
  options: Intl.DateTimeFormatOptions,
): string {
  return intl(Intl.DateTimeFormat, language, { ...options, timeZone: 'UTC', calendar: 'gregory' }).format(
    new Date(date),
  );
}

interface WeekInfo {
  readonly firstDay: number;
}

/** From 1 for Monday to 7 for Sunday. Firefox does not say. */
export function firstWeekday(language: string | undefined): number {
  const tag = intl(Intl.DateTimeFormat, language).resolvedOptions().locale;
  const locale: Intl.Locale & { getWeekInfo?(): WeekInfo; weekInfo?: WeekInfo } = new Intl.Locale(tag);
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
}
