import { attempt } from '../errors.js';
import { isRecord } from '../json.js';
import { clamp, type Range } from '../numbers.js';

/** What a reader makes of an attribute's text or a property's value. No `value` means the default. */
export interface Reading {
  readonly value?: unknown;
  /** What was expected instead, when the input was bad. */
  readonly expected?: string;
}

export type Reader = (input: unknown) => Reading;

/** React 18 and CMS templates write `mute="false"`, so that one text is false. */
export const flag: Reader = (input) => ({
  value: typeof input === 'string' ? input.trim().toLowerCase() !== 'false' : Boolean(input),
});

/** Vue assigns an empty text for `null`, and a template writes one when it has no value. */
function unlessEmpty(read: Reader): Reader {
  return (input) => (input === '' ? {} : read(input));
}

export const text: Reader = unlessEmpty((input) =>
  typeof input === 'string' || typeof input === 'number' ? { value: String(input) } : { expected: 'text' },
);

/** For a value that its game checks later, and reports through `game-error`. */
export const anything: Reader = unlessEmpty((value) => ({ value }));

export function integer({ min, max }: Range): Reader {
  const expected = min === max ? `${min}` : `a whole number from ${min} to ${max}`;
  return (input) => {
    const number = typeof input === 'string' && input.trim() !== '' ? Number(input) : input;
    if (typeof number !== 'number' || Number.isNaN(number)) return { expected };
    const value = clamp(number, min, max);
    if (!Number.isInteger(value)) return { expected };
    return value === number ? { value } : { value, expected };
  };
}

export function oneOf(...choices: string[]): Reader {
  return unlessEmpty((input) => {
    const value = typeof input === 'string' ? input.trim().toLowerCase() : '';
    return choices.includes(value) ? { value } : { expected: `one of ${choices.join(', ')}` };
  });
}

function isText(value: unknown): boolean {
  return typeof value === 'string';
}

/** An object of texts and plural forms, or its JSON. One bad entry does not cost the others. */
export const dictionary: Reader = (input) => {
  const expected = 'an object (or its JSON) whose values are all text, or plural forms with an "other"';
  const given: unknown = typeof input === 'string' ? attempt(() => JSON.parse(input)) : input;
  if (!isRecord(given)) return { expected };
  const entries = Object.entries(given);
  const good = entries.filter(
    ([, value]) =>
      isText(value) || (isRecord(value) && isText(value.other) && Object.values(value).every(isText)),
  );
  return good.length === entries.length ? { value: given } : { value: Object.fromEntries(good), expected };
};
