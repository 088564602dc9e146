/** Checks on values from outside: a method's arguments and the fields of a save. Each error names the value. */
import { isRecord, quote } from './json.js';
import type { Range } from './numbers.js';

export const COUNT: Range = { min: 0, max: Number.MAX_SAFE_INTEGER };

export function checkNumber(name: string, value: unknown, { min, max }: Range): number {
  if (typeof value === 'number' && value >= min && value <= max) return value;
  const Fault = typeof value === 'number' ? RangeError : TypeError;
  throw new Fault(`${name} must be a number from ${min} to ${max}, not ${quote(value)}`);
}

export function checkInteger(name: string, value: unknown, range: Range): number {
  const number = checkNumber(name, value, range);
  if (Number.isInteger(number)) return number;
  throw new RangeError(`${name} must be a whole number, not ${number}`);
}

export function checkChoice<const T>(name: string, value: unknown, choices: readonly T[]): T {
  if (choices.includes(value as T)) return value as T;
  throw new RangeError(`${name} must be ${choices.map(quote).join(' or ')}, not ${quote(value)}`);
}

export function checkBoolean(name: string, value: unknown): boolean {
  return checkChoice(name, value, [true, false]);
}

export function checkText(name: string, value: unknown): string {
  if (typeof value === 'string') return value;
  throw new TypeError(`${name} must be text, not ${quote(value)}`);
}

export function checkList(name: string, value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  throw new TypeError(`${name} must be a list, not ${quote(value)}`);
}

export function checkRecord(name: string, value: unknown): Record<string, unknown> {
  if (isRecord(value)) return value;
  throw new TypeError(`${name} must be an object, not ${quote(value)}`);
}
