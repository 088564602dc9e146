/** The time to make a level of The Black, and to find a hint. */
import '../scripts/typescript/register.mjs';
import { median, millisecondsOf, percentile, rounded } from './support/figures.mjs';

const { generate } = await import('../src/the-black/levels/levels.ts');
const { apply } = await import('../src/the-black/rules/rules.ts');

const summary = (times) => ({
  'median ms': rounded(median(times)),
  '99th percentile ms': rounded(percentile(times, 0.99)),
  'first ms': rounded(times[0]),
});

const rows = {};
for (const gridSize of [9, 6, 5]) {
  const positions = [];
  const making = Array.from({ length: 1000 }, (_, index) =>
    millisecondsOf(() => positions.push(generate((index % 200) + 1, { seed: `${index}`, gridSize }))),
  );
  rows[`${gridSize}x${gridSize} level`] = summary(making);
  rows[`${gridSize}x${gridSize} hint`] = summary(
    positions.map((each) => millisecondsOf(() => apply(each, { type: 'hint' }))),
  );
}
console.table(rows);
