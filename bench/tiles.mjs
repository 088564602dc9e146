/** The time to make a level of The Black at 9 by 9 in each variant, and to find a hint. */
import '../scripts/typescript/register.mjs';
import { median, millisecondsOf, percentile, rounded } from './support/figures.mjs';

const { generate } = await import('../src/the-black/levels/levels.ts');
const variants = await import('../src/the-black/levels/variants.ts');
const { VARIANTS } = await import('../src/the-black/rules/grid.ts');
const { apply } = await import('../src/the-black/rules/rules.ts');

const summary = (times) => ({
  'median ms': rounded(median(times)),
  '99th percentile ms': rounded(percentile(times, 0.99)),
  'first ms': rounded(times[0]),
});

const rows = {};
for (const variant of VARIANTS) {
  const make = variant === 'classic' ? generate : variants.generate.bind(null, variant);
  const positions = [];
  const making = Array.from({ length: 1000 }, (_, index) =>
    millisecondsOf(() => positions.push(make((index % 200) + 1, { seed: `${index}`, gridSize: 9 }))),
  );
  rows[`${variant} level`] = summary(making);
  rows[`${variant} hint`] = summary(
    positions.map((each) => millisecondsOf(() => apply(each, { type: 'hint' }))),
  );
}
console.table(rows);
