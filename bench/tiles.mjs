/** The time to make a level of The Black at 9 by 9 in each variant, and to find a hint. Like a game, it keeps one level at a time. */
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
  const [making, hinting] = [[], []];
  for (let index = 0; index < 1000; index++) {
    let position;
    making.push(
      millisecondsOf(() => (position = make((index % 200) + 1, { seed: `${index}`, gridSize: 9 }))),
    );
    hinting.push(millisecondsOf(() => apply(position, { type: 'hint' })));
  }
  rows[`${variant} level`] = summary(making);
  rows[`${variant} hint`] = summary(hinting);
}
console.table(rows);
