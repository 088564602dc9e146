import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { forAll } from '../../support/properties.js';
import { upTo } from '../../../src/core/numbers.js';
import {
  fittingScale,
  FLAT,
  following,
  moved,
  project,
  TILTED,
  usualScale,
  viewportNear,
} from '../../../src/creepy-crossword/board/viewport.js';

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
  it('opens a grid that all but fits with no more than 4 px of any corner out of sight', () => {
    const framing = { grid: { width: 13, height: 12 }, box: { width: 374, height: 470 }, basis: TILTED };
    const wish = { scale: usualScale(framing), origin: { x: Infinity, y: Infinity } };
    const { scale, origin } = viewportNear(framing, wish);
    const xOf = (row, col) => origin.x + project(TILTED, { row, col }).x * scale;
    expect(xOf(12, 0)).to.be.within(-4, 0);
    expect(xOf(0, 13)).to.be.within(374, 378);
  });

  it('always shows the cursor at 24 px or more, and unless zoomed, every cell', () => {
    forAll(framings, origins, fc.nat(), fc.nat(), (framing, from, row, col) => {
      const { grid, box, basis } = framing;
      const word = upTo(grid.width).map((each) => ({ row: row % grid.height, col: each }));
      const cursor = word[col % grid.width];
      const { scale, origin, zoomed } = following(framing, { scale: usualScale(framing), origin: from }, [
        word,
        [cursor],
      ]);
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

  it('zooms from the whole grid to cells of 96 px, and never lets the grid leave the board', () => {
    forAll(framings, origins, fc.integer({ min: 0, max: 500 }), (framing, from, wanted) => {
      const { grid, box, basis } = framing;
      const { scale, origin, zoomed } = viewportNear(framing, { scale: wanted, origin: from });
      expect(scale).to.be.within(fittingScale(framing), 96);
      if (wanted === 0) expect(zoomed).to.equal(false);
      const [left, right] = [grid.height * basis.down.x, grid.width * basis.across.x];
      const bottom = project(basis, { row: grid.height, col: grid.width }).y;
      expect(origin.x + left * scale).to.be.below(box.width / 2);
      expect(origin.x + right * scale).to.be.above(box.width / 2);
      expect([origin.y < box.height, origin.y + bottom * scale > 0]).to.eql([true, true]);
    });
  });

  it('keeps the point between two fingers under them', () => {
    const framing = { grid: { width: 30, height: 30 }, box: { width: 390, height: 400 }, basis: TILTED };
    const before = { scale: 30, origin: { x: -200, y: -100 } };
    const after = moved(framing, before, { x: 100, y: 200 }, { x: 120, y: 190 }, 2);
    expect(after).to.eql({ scale: 60, origin: { x: -480, y: -410 }, zoomed: true });
  });

  it('shows 13 by 13 whole on a phone in 3D, and 15 by 15 flat', () => {
    for (const [side, basis] of [
      [13, TILTED],
      [15, FLAT],
    ]) {
      const framing = { grid: { width: side, height: side }, box: { width: 390, height: 440 }, basis };
      expect(usualScale(framing)).to.equal(fittingScale(framing));
    }
  });
});
