/** Lists and fractions, as the language of the text writes them. */
import { intl, type Words } from './strings.js';

/** With no `type`, the items are only set apart. */
export function listOf(
  { wording }: Words,
  items: readonly (string | number)[],
  type?: 'conjunction' | 'disjunction',
): string {
  const options: Intl.ListFormatOptions = type ? { type } : { style: 'narrow' };
  return intl(Intl.ListFormat, wording.locale, options).format(items.map(String));
}

export function decimal({ wording }: Words, value: number, digits: number): string {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits, useGrouping: false };
  // Rounding first drops the sign of a nought.
  const rounded = Number(value.toFixed(digits)) + 0;
  // A page's first format takes as long as the rest of the box's first render.
  if (wording.locale === 'en') return rounded.toFixed(digits);
  return intl(Intl.NumberFormat, wording.locale, options).format(rounded);
}
