import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { forAll, mutations } from '../../support/properties.js';
import { solveTiles } from '../../support/play.js';
import { upTo } from '../../../src/core/numbers.js';
import { hash } from '../../../src/core/random.js';
import { advance, newRound } from '../../../src/core/engine/round.js';
import { readSave, writeSave } from '../../../src/core/engine/save.js';
import { afterPresses, isBlack, readBoard, rowsOf } from '../../../src/the-black/rules/board.js';
import { theBlack } from '../../../src/the-black/game.js';
import { generate, levelsFor } from '../../../src/the-black/levels/levels.js';
import { apply, rating } from '../../../src/the-black/rules/rules.js';
import { solve } from '../../../src/the-black/rules/solver.js';

const results = new Map([
  [1, { rating: 2, moves: 3 }],
  [2, null],
]);
const PLAIN = { seed: '', gridSize: null };
const after = (round, move, step) => advance(theBlack, round, apply(round.position, move), step);
const press = (round, tile) => after(round, { type: 'press', tile });
const rounds = fc
  .tuple(fc.integer({ min: 1, max: 40 }), fc.string(), fc.integer({ min: 3, max: 9 }), fc.array(fc.nat()))
  .map(([level, seed, gridSize, tiles]) =>
    tiles.reduce(
      (round, tile) => press(round, tile % gridSize ** 2),
      newRound(7, generate(level, { seed, gridSize })),
    ),
  )
  .filter(({ position }) => !isBlack(position.board));

describe('the rules of The Black', () => {
  it('a press turns a cross, which does not wrap round an edge', () => {
    expect(rowsOf(afterPresses(readBoard('000/000/000'), [4]))).to.eql(['010', '111', '010']);
    expect(rowsOf(afterPresses(readBoard('000/000/000'), [2]))).to.eql(['011', '001', '000']);
    expect(rowsOf(afterPresses(readBoard('000/000/000'), [3]))).to.eql(['100', '110', '100']);
  });

  it('a press is taken back by the move that it names, and made again by the one that that names', () => {
    forAll(rounds, ({ position }) => {
      const pressed = apply(position, { type: 'press', tile: 4 });
      const undone = apply(pressed.position, pressed.undo);
      expect(undone.position).to.eql(position);
      expect(apply(undone.position, undone.undo)).to.eql(pressed);
    });
  });

  it('following hints wins in the fewest presses', () => {
    forAll(rounds, ({ position }) => {
      for (let left = solveTiles(rowsOf(position.board)).length; left > 0; left--)
        ({ position } = apply(position, {
          type: 'press',
          tile: apply(position, { type: 'hint' }).position.hinted,
        }));
      expect(isBlack(position.board)).to.equal(true);
    });
  });

  it('a win earns three marks at par without hints, two within twice par, and otherwise one', () => {
    expect([rating(5, 5, 0), rating(5, 5, 1), rating(5, 7, 0), rating(5, 10, 3), rating(5, 11, 0)]).to.eql([
      3, 2, 2, 2, 1,
    ]);
  });

  it('a save reopens whole, and a damaged one is refused or is a game in its own right', () => {
    forAll(rounds, (played) => {
      const pressed = press(played, 4);
      const round = after(after(pressed, pressed.history.undo.at(-1), 'undo'), { type: 'hint' });
      expect(readSave(theBlack, writeSave(theBlack, { rounds: [round], results })).rounds).to.eql([round]);
    });
    forAll(
      mutations(writeSave(theBlack, { rounds: [press(newRound(1, generate(1, PLAIN)), 3)], results })),
      (text) => {
        try {
          expect(readSave(theBlack, text).rounds[0].position.board.faces).to.have.length(16);
        } catch (error) {
          expect(error.message).to.match(/^This save is/);
        }
      },
    );
  });
});

describe('the levels of The Black', () => {
  it('grow in size and par as designed', () => {
    const shapes = [1, 2, 5, 6, 10, 11, 12, 13, 30, 31, 9999].map((level) => generate(level, PLAIN));
    expect(shapes.map(({ board, par }) => `${board.grid.width}:${par}`).join(' ')).to.equal(
      '4:2 4:3 4:6 5:6 5:10 6:10 6:10 6:11 6:19 6:20 6:20',
    );
  });

  it('cap the par on small grids', () => {
    expect([3, 4, 5, 6, 9].map((gridSize) => generate(99, { seed: '', gridSize }).par)).to.eql([
      7, 6, 12, 20, 20,
    ]);
  });

  it('have exactly their par as their shortest solution', () => {
    forAll(
      fc.integer({ min: 1, max: 200 }),
      fc.string(),
      fc.option(fc.integer({ min: 3, max: 9 })),
      (level, seed, gridSize) => {
        const { board, par } = generate(level, { seed, gridSize });
        expect(solveTiles(rowsOf(board))).to.have.length(par);
      },
    );
  });

  it('have the par of the table, from level 1 to 200 at every size', () => {
    for (const gridSize of [null, 3, 4, 5, 6, 7, 8, 9]) {
      for (let level = 1; level <= 200; level++) {
        const planned = [2, 3, 4, 5, 6, 6, 7, 8, 9, 10][level - 1] ?? Math.min(20, 10 + ((level - 11) >> 1));
        const par = Math.min(planned, { 3: 7, 4: 6, 5: 12 }[gridSize] ?? 20);
        for (const seed of ['', 'a', '2031-01-06']) {
          const { board } = generate(level, { seed, gridSize });
          expect(solve(board), `level ${level}, size ${gridSize}, seed ${seed}`).to.have.length(par);
        }
      }
    }
  });

  it('are the same everywhere for a seed, and differ between seeds', () => {
    expect(rowsOf(generate(1, PLAIN).board)).to.eql(['0011', '0011', '0111', '0010']);
    const all = [null, 3, 4, 5, 6, 7, 8, 9].flatMap((gridSize) =>
      upTo(200).flatMap((index) =>
        ['', 'a', '2031-01-06'].map((seed) =>
          rowsOf(generate(index + 1, { seed, gridSize }).board).join('/'),
        ),
      ),
    );
    expect(hash(all.join())).to.equal(1832579520);
    expect(generate(12, { ...PLAIN, seed: 'a' })).to.not.eql(generate(12, { ...PLAIN, seed: 'b' }));
  });

  it("take the owner's board with slashes, spaces or line breaks", () => {
    for (const text of ['010/111/010', ' 010 / 111 / 010/', '0 1 0\r\n1 1 1\r\n0 1 0\r\n']) {
      expect(rowsOf(readBoard(text))).to.eql(['010', '111', '010']);
    }
  });

  it("take an owner's oblong with gaps, even where a CMS has made three dots one character", () => {
    for (const text of ['...10/11111/.1000', '…10/11111/.1000'])
      expect(rowsOf(readBoard(text))).to.eql(['...10', '11111', '.1000']);
  });

  it("refuse an owner's board by its fault", () => {
    const faults = {
      '01000/00100/11000/00100/01110': /no solution/,
      '000/000/000': /already all black/,
      '010/1x1/010': /row 2 is "1x1"/,
      '010/11/010': /row 2 has 2 tiles/,
      '010/121/010': /in the variant shades 2.*row 2 is "121"/,
      '01/10/11': /3 to 9 columns, not 2/,
      '01/10': /3 to 9 rows, not 2/,
    };
    for (const [board, message] of Object.entries(faults))
      expect(() => levelsFor(PLAIN, board)).to.throw(message);
  });
});
