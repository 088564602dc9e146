/** Whole numbers as letters that are safe in an address or an attribute. */
const DIGITS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
/** A digit holds this many bits of a number, lowest first. */
export const BITS = 5;
/** A digit is raised by this much if more follow. */
const MORE = 2 ** BITS;

export function digitsOf(number: number): string {
  return number < MORE
    ? DIGITS[number]!
    : DIGITS[MORE + (number % MORE)]! + digitsOf(Math.floor(number / MORE));
}

export function numbersIn(digits: string): number[] {
  const numbers: number[] = [];
  let [number, scale] = [0, 1];
  for (const letter of digits) {
    const digit = DIGITS.indexOf(letter);
    number += (digit % MORE) * scale;
    scale *= MORE;
    if (digit >= MORE) continue;
    numbers.push(number);
    [number, scale] = [0, 1];
  }
  return numbers;
}

export const unsigned = (number: number): number => (number < 0 ? -2 * number - 1 : 2 * number);
export const signed = (number: number): number => (number % 2 === 1 ? -(number + 1) / 2 : number / 2);
