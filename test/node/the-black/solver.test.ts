import { existsSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { upTo } from '../../../src/core/numbers.js';
import {
  afterPresses,
  blackBoard,
  crossAround,
  isBlack,
  readBoard,
} from '../../../src/the-black/rules/board.js';
import { eliminate, solve } from '../../../src/the-black/rules/solver.js';

const REFERENCE = new URL('../../../../shared/data/lights-out.json', import.meta.url);

/** The distance from black of every board that has one, keyed by its white tiles as bits. */
function breadthFirst(size) {
  const crosses = upTo(size * size).map((tile) =>
    crossAround(size, tile).reduce((bits, each) => bits | (1 << each), 0),
  );
  const distances = new Map([[0, 0]]);
  for (const [bits, distance] of distances) {
    for (const cross of crosses) if (!distances.has(bits ^ cross)) distances.set(bits ^ cross, distance + 1);
  }
  return distances;
}

const boardOf = (size, bits) => ({
  size,
  white: upTo(size * size).map((tile) => Boolean(bits & (1 << tile))),
});

describe('the solver', () => {
  for (const size of [3, 4]) {
    it(`agrees with a breadth-first search on every ${size} by ${size} board`, () => {
      const distances = breadthFirst(size);
      const mistakes = upTo(2 ** (size * size)).filter((bits) => {
        const board = boardOf(size, bits);
        const solution = solve(board);
        return (
          solution?.length !== distances.get(bits) || (solution && !isBlack(afterPresses(board, solution)))
        );
      });
      expect(mistakes).to.eql([]);
    });
  }

  it('agrees with the reference boards, where they are at hand', { skip: !existsSync(REFERENCE) }, () => {
    const { sizes, boards, boardsByPar } = JSON.parse(readFileSync(REFERENCE, 'utf8'));
    expect(boards).to.have.length.above(0);
    for (const { board, par } of boards) expect(solve(readBoard(board))?.length ?? null, board).to.equal(par);
    for (const { size, nullity, allWhitePar } of sizes) {
      expect(solve({ size, white: blackBoard(size).white.map(() => true) })).to.have.length(allWhitePar);
      expect(eliminate(size).idle).to.have.length(2 ** nullity);
    }
    for (const [size, counts] of Object.entries(boardsByPar)) {
      const found = [];
      for (const bits of upTo(2 ** (size * size))) {
        const par = solve(boardOf(Number(size), bits))?.length;
        if (par !== undefined) found[par] = (found[par] ?? 0) + 1;
      }
      expect(found).to.eql(counts);
    }
  });
});
