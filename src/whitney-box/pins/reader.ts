import type { Reading } from '../../core/element/readers.js';
import { pinsOf } from '../rules/pins.js';

/** Reads a list, or its text with spaces or commas. One bad entry does not cost the others. */
export function readPins(input: unknown): Reading {
  const entries = String(input).match(/[^\s,]+/g) ?? [];
  const good = entries.filter((entry) => /^0*[1-9]\d{0,8}$/.test(entry));
  const value = pinsOf(good.map(Number));
  if (/^\s*none\s*$/i.test(String(input))) return { value };
  // An empty text is a template's way to give nothing, but an empty list is a list.
  const usable = good.length > 0 || (Array.isArray(input) && input.length === 0);
  return {
    ...(usable && { value }),
    ...(good.length < entries.length && { expected: 'sphere numbers, such as "2 3 5 7", or "none"' }),
  };
}
