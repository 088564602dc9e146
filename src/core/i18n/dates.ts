import { attempt } from '../errors.js';

type Language = string | null | undefined;

/** Making a format is slow, and a heading is rendered at every frame of a crank's turn. */
const formats = new Map<string, Intl.DateTimeFormat>();

export function languageOf(element: Element): Language {
  return element.closest('[lang]')?.getAttribute('lang');
}

/** The page's language, if that is a tag; otherwise the browser's own. */
function localeOf(language: Language): string | undefined {
  return attempt(() => Intl.getCanonicalLocales(language || [])[0]);
}

/** Writes a YYYY-MM-DD date. The calendar's months are Gregorian, so their names must be too. */
export function writeDate(date: string, language: Language, options: Intl.DateTimeFormatOptions): string {
  const key = JSON.stringify([language, options]);
  if (!formats.has(key))
    formats.set(
      key,
      new Intl.DateTimeFormat(localeOf(language), { ...options, timeZone: 'UTC', calendar: 'gregory' }),
    );
  return formats.get(key)!.format(new Date(date));
}

interface WeekInfo {
  readonly firstDay: number;
}

/** From 1 for Monday to 7 for Sunday. Firefox does not say. */
export function firstWeekday(language: Language): number {
  const tag = new Intl.DateTimeFormat(localeOf(language)).resolvedOptions().locale;
  const locale: Intl.Locale & { getWeekInfo?(): WeekInfo; weekInfo?: WeekInfo } = new Intl.Locale(tag);
  return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
}
