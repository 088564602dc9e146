import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { forAll, mutations } from '../../support/properties.js';
import { addDays } from '../../../src/core/dailies/dates.js';
import { advance, newRound } from '../../../src/core/engine/round.js';
import { readSave, writeSave } from '../../../src/core/engine/save.js';
import { upTo } from '../../../src/core/numbers.js';
import { hash } from '../../../src/core/random.js';
import { theBlack } from '../../../src/the-black/game.js';
import { tileBeyond, tileNear } from '../../../src/the-black/input/steering.js';
import { chasing, dueOn, keyTo } from '../../../src/the-black/lesson/chase.js';
import { generate, parAt, variantLevels } from '../../../src/the-black/levels/variants.js';
import { afterPresses, blackBoard, isBlack, readBoard, rowsOf } from '../../../src/the-black/rules/board.js';
import { gridOf } from '../../../src/the-black/rules/grid.js';
import { apply } from '../../../src/the-black/rules/rules.js';
import { solve } from '../../../src/the-black/rules/solver.js';

const NEW = ['diagonal', 'wrap', 'shapes', 'shades'];
const PLAIN = { seed: '', gridSize: null };
const ARROWS = [-1, 1].flatMap((way) => [
  { row: way, col: 0 },
  { row: 0, col: way },
]);
const side = fc.integer({ min: 3, max: 9 });
const levels = fc
  .tuple(fc.constantFrom(...NEW), fc.integer({ min: 1, max: 60 }), fc.string(), fc.option(side, { freq: 2 }))
  .map(([variant, level, seed, gridSize]) => generate(variant, level, { seed, gridSize }));
/** Rows of these marks, with a white tile among them. */
const boards = (...marks) =>
  fc
    .tuple(side, side, fc.array(fc.constantFrom(...marks), { minLength: 81, maxLength: 81 }))
    .map(([width, height, all]) => upTo(height).map((row) => all.slice(9 * row, 9 * row + width).join('')))
    .filter((rows) => rows.join('').includes('1'));
const pressed = (variant, text, ...tiles) => rowsOf(afterPresses(readBoard(text, variant), tiles)).join('/');

describe("a variant's rule", () => {
  it('turns the corners, goes round the edges, follows an engraving, or goes white, grey, black', () => {
    expect(pressed('diagonal', '000/000/000', 4)).to.equal('101/010/101');
    expect(pressed('diagonal', '000/000/000', 2)).to.equal('001/010/000');
    expect(pressed('wrap', '0000/0000/0000', 0)).to.equal('1101/1000/1000');
    expect(pressed('shades', '010/222/000', 4)).to.equal('020/000/010');
    const engraved = readBoard('000/000/000', 'shapes', Array(9).fill(0b100_011_010));
    expect(rowsOf(afterPresses(engraved, [4]))).to.eql(['010', '110', '001']);
  });

  it('does not cross a gap, and a gap cannot be pressed', () => {
    expect(pressed('classic', '0.0/000/000', 0)).to.equal('1.0/100/000');
    expect(pressed('wrap', '000./0000/0000', 0)).to.equal('110./1000/1000');
    const position = variantLevels('diagonal', PLAIN, '1.1/010/101').deal(1);
    expect(apply(position, { type: 'press', tile: 1 })).to.eql({ position });
  });

  it('is taken back by undo, and won by hints in exactly par', () => {
    forAll(levels, (start) => {
      let position = start;
      for (let left = start.par; left > 0; left--) {
        expect(isBlack(position.board)).to.equal(false);
        const outcome = apply(position, {
          type: 'press',
          tile: apply(position, { type: 'hint' }).position.hinted,
        });
        expect(apply(outcome.position, outcome.undo).position).to.eql(position);
        position = outcome.position;
      }
      expect(isBlack(position.board)).to.equal(true);
    });
  });

  it('is in the save, which reopens whole, and is refused or a game in its own right when damaged', () => {
    const played = (position) => {
      const round = newRound(3, position);
      return advance(theBlack, round, apply(position, { type: 'press', tile: position.board.grid.tiles[1] }));
    };
    const textOf = (round) => writeSave(theBlack, { rounds: [round], results: new Map() });
    forAll(levels.map(played), (round) => {
      expect(readSave(theBlack, textOf(round)).rounds).to.eql([round]);
    });
    forAll(mutations(textOf(played(generate('shapes', 3, PLAIN)))), (text) => {
      let position;
      try {
        [{ position }] = readSave(theBlack, text).rounds;
      } catch (error) {
        expect(error.message).to.match(/^This save is/);
        return;
      }
      expect(solve(position.start)).to.have.length(position.par);
    });
  });
});

describe("a variant's levels", () => {
  it('rise from par 2 to 15, and each has exactly its par', () => {
    expect([1, 2, 4, 10, 20, 25, 35, 9999].map(parAt)).to.eql([2, 3, 4, 7, 12, 13, 15, 15]);
    for (const variant of NEW)
      for (const seed of ['', 'a', 'b', 'c'])
        expect(upTo(50).map((index) => generate(variant, index + 1, { ...PLAIN, seed }).par)).to.eql(
          upTo(50).map((index) => parAt(index + 1)),
        );
  });

  it('have twenty different boards first, oblongs and gaps among them, in which every tile turns another', () => {
    for (const variant of NEW) {
      const grids = upTo(26).map((index) => generate(variant, index + 1, PLAIN).board.grid);
      const first = grids.slice(0, 20);
      expect(new Set(first.map(({ width, tiles }) => `${width}:${tiles}`)).size).to.equal(20);
      expect(first.filter(({ width, height }) => width !== height).length).to.be.at.least(5);
      expect(first.filter(({ shapes }) => shapes.includes(0)).length).to.be.at.least(10);
      const lone = grids.flatMap(({ tiles, turns }, index) =>
        tiles.some((tile) => turns[tile].length < 2) ? index + 1 : [],
      );
      expect(lone, variant).to.eql([]);
    }
  });

  it('are squares under a grid size', () => {
    for (const variant of NEW)
      expect(rowsOf(generate(variant, 9, { seed: '', gridSize: 7 }).board).join()).to.match(/^(\d{7},?){7}$/);
  });

  it('are the same everywhere for a seed', () => {
    const all = NEW.flatMap((variant) =>
      upTo(30)
        .map((index) => generate(variant, index + 1, PLAIN).board)
        .map((board) => [rowsOf(board), board.grid.shapes]),
    );
    expect(hash(all.join())).to.equal(3893577165);
  });

  it('give a daily that rises through the week, on several boards', () => {
    for (const variant of NEW) {
      const days = upTo(7 * 12).map((day) =>
        generate(variant, theBlack.dailyLevel, { ...PLAIN, seed: addDays('2031-01-06', day), single: true }),
      );
      expect(days.map(({ par }) => par)).to.eql(upTo(12).flatMap(() => [3, 5, 6, 8, 9, 11, 7]));
      expect(new Set(days.map(({ board }) => `${board.grid.width}:${board.grid.tiles}`)).size).to.be.above(
        12,
      );
    }
  });

  it("engrave any board of an owner's so that it can be solved, and always alike", () => {
    forAll(boards('0', '1', '1', '.'), (rows) => {
      const deal = (seed) => variantLevels('shapes', { ...PLAIN, seed }, rows.join('/')).deal(1);
      const position = deal('');
      expect([rowsOf(position.board), deal('a')]).to.eql([rows, position]);
      expect(isBlack(afterPresses(position.board, solve(position.board)))).to.equal(true);
    });
  });
});

describe('on a board with gaps', () => {
  it('the arrows reach every tile, and no gap', () => {
    forAll(boards('1', '.'), (rows) => {
      const grid = gridOf('classic', rows);
      const reached = new Set([grid.tiles.at(-1)]);
      for (const tile of reached) for (const arrow of ARROWS) reached.add(tileBeyond(grid, tile, arrow));
      expect([...reached].sort((a, b) => a - b)).to.eql(grid.tiles);
    });
  });

  it('down steps over a hole, and aside where the column has ended', () => {
    const grid = gridOf('classic', ['000', '0.0', '.0.']);
    expect([1, 3, 7].map((tile) => tileBeyond(grid, tile, { row: 1, col: 0 }))).to.eql([7, 7, 7]);
  });

  it('a tap lands on a tile that is near, and not from the middle of a hole', () => {
    const grid = gridOf('classic', ['000', '0.0', '000']);
    expect([0.36, 0.5, 0.64].map((x) => tileNear(grid, { x, y: 0.5 }))).to.eql([3, null, 5]);
  });
});

describe("the lesson's method", () => {
  it('wins any classic board without gaps, in two chases with the key between', () => {
    forAll(boards('0', '1'), (marks) => {
      const { grid, faces } = readBoard(marks.join('/'));
      let board = afterPresses(
        blackBoard(grid),
        grid.tiles.filter((tile) => faces[tile]),
      );
      const chase = () => {
        for (let due; (due = chasing(board)).length > 0;) board = afterPresses(board, due);
      };
      chase();
      const [bottom, due] = [rowsOf(board).at(-1), dueOn(board)];
      const byKey = afterPresses(
        board,
        [...keyTo(grid)].flatMap(([col, top]) => (bottom[col] === '1' ? top : [])),
      );
      expect(afterPresses(board, due)).to.eql(byKey);
      board = byKey;
      chase();
      expect(isBlack(board)).to.equal(true);
    });
  });
});
