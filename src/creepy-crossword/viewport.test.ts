import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { forAll } from '../../test/support/properties.js';
import { upTo } from '../core/numbers.js';
import { FLAT, following, project, TILTED } from './viewport.js';

const side = fc.integer({ min: 2, max: 50 });
const framings = fc.record({
  grid: fc.record({ width: side, height: side }),
  box: fc.record({ width: fc.integer({ min: 200, max: 1600 }), height: fc.integer({ min: 90, max: 1000 }) }),
  basis: fc.constantFrom(FLAT, TILTED),
});
const origins = fc.record({
  x: fc.integer({ min: -3000, max: 3000 }),
  y: fc.integer({ min: -3000, max: 3000 }),
});

describe('the viewport', () => {
  it('always shows the cursor at 24 px or more, and unless zoomed, every cell', () => {
    forAll(framings, origins, fc.nat(), fc.nat(), (framing, from, row, col) => {
      const { grid, box, basis } = framing;
      const word = upTo(grid.width).map((each) => ({ row: row % grid.height, col: each }));
      const cursor = word[col % grid.width];
      const { scale, origin, zoomed } = following(framing, from, word, cursor);
      expect(scale * basis.down.y).to.be.at.least(24);

      const [first, end] = zoomed
        ? [cursor, { row: cursor.row + 1, col: cursor.col + 1 }]
        : [
            { row: 0, col: 0 },
            { row: grid.height, col: grid.width },
          ];
      for (const corner of [first, end, { row: first.row, col: end.col }, { row: end.row, col: first.col }]) {
        const { x, y } = project(basis, corner);
        expect(origin.x + x * scale).to.be.within(0, box.width);
        expect(origin.y + y * scale).to.be.within(0, box.height);
      }
    });
  });
});
