/** Fields as files write them: a number may come as text, and text as a number. */
import { isRecord } from '../../core/json.js';

export type Fields = Record<string, unknown>;

export function fieldsOf(value: unknown): Fields {
  return isRecord(value) ? value : {};
}

export function textOf(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
}

/** For a whole file, where `replace` would take some 60 bytes of memory for each of millions of matches. */
export function replaced(text: string, pattern: RegExp, by: string): string {
  return pattern.test(text) ? text.split(pattern).join(by) : text;
}

export function wholeNumber(value: unknown): number | undefined {
  const number = textOf(value) ? Number(value) : -1;
  return Number.isSafeInteger(number) && number >= 0 ? number : undefined;
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

export function most<Item>(items: readonly Item[], test: (item: Item) => unknown): boolean {
  return 2 * items.filter(test).length > items.length;
}
