/** Results as rows of characters, for a message. */
import { upTo } from '../numbers.js';

export const HINT = '💡';
const ROW = 8;
const MOST_ROWS = 4;

/** So many of each sign, in rows. A picture that would be large is scaled down, but no sign is lost from it. */
export function pictureOf(counts: readonly (readonly [sign: string, count: number])[]): string {
  const total = counts.reduce((sum, [, count]) => sum + count, 0);
  const scale = total > ROW * MOST_ROWS ? (ROW * MOST_ROWS - counts.length) / total : 1;
  return inRows(counts.flatMap(([sign, count]) => upTo(Math.ceil(count * scale)).map(() => sign)));
}

function inRows(signs: readonly string[]): string {
  return upTo(Math.ceil(signs.length / ROW))
    .map((row) => signs.slice(row * ROW, (row + 1) * ROW).join(''))
    .join('\n');
}
