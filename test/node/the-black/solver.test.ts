import { existsSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { upTo } from '../../../src/core/numbers.js';
import { seededRandom } from '../../../src/core/random.js';
import { engrave } from '../../../src/the-black/levels/engraving.js';
import { afterPresses, isBlack, readBoard, square } from '../../../src/the-black/rules/board.js';
import { gridOf } from '../../../src/the-black/rules/grid.js';
import { eliminate, solve } from '../../../src/the-black/rules/solver.js';

const REFERENCE = new URL('../../../../shared/data/lights-out.json', import.meta.url);

/** The board whose tiles' faces are the digits of this number. */
function boardOf(grid, number) {
  const faces = grid.shapes.map(() => 0);
  grid.tiles.forEach((tile, digit) => (faces[tile] = Math.floor(number / grid.sides ** digit) % grid.sides));
  return { grid, faces };
}

/** The distance to black of every board that has one, keyed by that number. The search takes presses back. */
function breadthFirst({ tiles, turns, sides }) {
  const weights = new Map(tiles.map((tile, digit) => [tile, sides ** digit]));
  const distances = new Map([[0, 0]]);
  for (const [number, distance] of distances) {
    for (const tile of tiles) {
      let before = number;
      for (const weight of turns[tile].map((turned) => weights.get(turned)))
        before += Math.floor(number / weight) % sides ? -weight : (sides - 1) * weight;
      if (!distances.has(before)) distances.set(before, distance + 1);
    }
  }
  return distances;
}

/** Among them are grids whose idle presses fall into one group, into several, and into none. */
const SMALL = {
  classic: ['000/000/000', '0000/0000/0000/0000', '00000/.0.0./00000', '00.00/...../00.00'],
  diagonal: ['000/000/000', '00000/00000/00000', '.00./0000/0000/.00.'],
  wrap: ['000/000/000', '0000/0000/0000', '00000/00.00/00000', '.00./0000/0000/.00.'],
  shapes: ['000/000/000', '0000/0000/0000', '.00./0000/0000/.00.', '..0../.000./00000/.000./..0..'],
  shades: ['000/000/000', '0000/0..0/0000', '00./000/.00', '00.0/...0/00.0'],
};

describe('the solver', () => {
  for (const [variant, outlines] of Object.entries(SMALL)) {
    it(`agrees with a breadth-first search on every small board of ${variant}`, () => {
      const nullities = outlines.map((outline) => {
        const rows = outline.split('/');
        const grid = gridOf(
          variant,
          rows,
          variant === 'shapes' ? engrave(seededRandom(outline), rows, true) : undefined,
        );
        const distances = breadthFirst(grid);
        const mistakes = upTo(grid.sides ** grid.tiles.length).filter((number) => {
          const board = boardOf(grid, number);
          const solution = solve(board);
          return (
            solution?.length !== distances.get(number) ||
            (solution && !isBlack(afterPresses(board, solution)))
          );
        });
        expect(mistakes, outline).to.eql([]);
        return eliminate(grid).idle.flat().length;
      });
      expect(Math.max(...nullities)).to.be.above(0);
    });
  }

  it('takes a board of many separate pieces a piece at a time', () => {
    const rows = upTo(9).map((row) => (row % 2 ? '.........' : '11.11.11.'));
    const board = readBoard(rows.join('/'));
    expect([eliminate(board.grid).idle.map(({ length }) => length), solve(board).length]).to.eql([
      Array(15).fill(1),
      15,
    ]);
  });

  it('refuses engravings that would take too long', () => {
    const grid = gridOf(
      'shapes',
      square(9),
      upTo(81).map((tile) => (tile % 2 ? 0b010_101_010 : 0b000_010_000)),
    );
    expect(() => solve(boardOf(grid, 0))).to.throw(/too hard/);
  });

  it('agrees with the reference boards, where they are at hand', { skip: !existsSync(REFERENCE) }, () => {
    const { sizes, boards, boardsByPar } = JSON.parse(readFileSync(REFERENCE, 'utf8'));
    expect(boards).to.have.length.above(0);
    for (const { board, par } of boards) expect(solve(readBoard(board))?.length ?? null, board).to.equal(par);
    for (const { size, nullity, allWhitePar } of sizes) {
      const white = readBoard(square(size).join('/').replaceAll('0', '1'));
      expect(solve(white)).to.have.length(allWhitePar);
      expect(eliminate(white.grid).idle.flat()).to.have.length(nullity);
    }
    for (const [size, counts] of Object.entries(boardsByPar)) {
      const [found, grid] = [[], gridOf('classic', square(Number(size)))];
      for (const bits of upTo(2 ** (size * size))) {
        const par = solve(boardOf(grid, bits))?.length;
        if (par !== undefined) found[par] = (found[par] ?? 0) + 1;
      }
      expect(found).to.eql(counts);
    }
  });
});
