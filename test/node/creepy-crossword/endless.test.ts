import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { survey, wordsOf } from '../../support/grids.js';
import { upTo } from '../../../src/core/numbers.js';
import { builtInLevels } from '../../../src/creepy-crossword/levels/built-in.js';
import { readBank, withoutEchoes } from '../../../src/creepy-crossword/levels/graveyards/bank.js';
import { GRAVEYARDS } from '../../../src/creepy-crossword/levels/graveyards/index.js';

const deal = (level, seed = '', gridSize = null) => builtInLevels({ seed, gridSize }).deal(level).puzzle;
const cluesOf = ({ entries }) => entries.map(({ clue }) => clue);
const [UNSEEN, SEEN] = readBank();

describe('graveyards laid out from the bank', () => {
  it('follow the thirteen, and replace them when there is a seed or a grid-size', () => {
    const titles = GRAVEYARDS.map(({ title }) => title);
    expect(upTo(13).map((index) => deal(index + 1).title)).to.eql(titles);
    for (const { title } of [deal(14), deal(9999), deal(1, 'a'), deal(1, '', 9)])
      expect(titles).to.not.include(title);
  });

  it('are dense, in one piece, looped and as large as asked, with no answer that gives another away', () => {
    const puns = new Map([...UNSEEN, ...SEEN].map((pun) => [pun.clue, pun]));
    const sizes = fc.oneof(fc.integer({ min: 9, max: 13 }), fc.integer({ min: 9, max: 50 }));
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 9999 }), fc.string(), sizes, (level, seed, gridSize) => {
        const puzzle = deal(level, seed, gridSize);
        const { faults, pieces, loops, fill, width, height } = survey(wordsOf(puzzle));
        expect([faults, pieces]).to.eql([[], 1]);
        expect(loops).to.be.at.least(1);
        expect(fill).to.be.at.least(gridSize > 40 ? 0.38 : 0.45);
        for (const side of [width, height]) expect(side).to.be.within(gridSize * 0.85, gridSize);
        const used = cluesOf(puzzle).map((clue) => puns.get(clue));
        expect(wordsOf(puzzle).map(({ letters }) => letters)).to.eql(used.map(({ letters }) => letters));
        expect(withoutEchoes(used)).to.eql(used);
      }),
      {
        seed: 1313,
        numRuns: 30,
        examples: [
          [1, '', 9],
          [9999, 'a', 50],
        ],
      },
    );
  });

  it('are the same for the same seed and level, and differ for another seed', () => {
    expect(deal(20, 'owl')).to.eql(deal(20, 'owl'));
    expect(cluesOf(deal(20, 'owl'))).to.not.eql(cluesOf(deal(20, 'bat')));
  });

  it('grow with the level, from 9 cells a side to 15', () => {
    const sides = [1, 7, 14, 9999].map((level) => deal(level, 'a')).map((p) => Math.max(p.width, p.height));
    expect(sides).to.eql([9, 11, 13, 15]);
  });

  it('share no answer and no title with the two levels before', () => {
    const puzzles = upTo(8).map((index) => deal(17 + index, 'a'));
    for (const from of upTo(6)) {
      const texts = puzzles.slice(from, from + 3).flatMap((puzzle) => [puzzle.title, ...cluesOf(puzzle)]);
      expect(new Set(texts).size).to.equal(texts.length);
    }
  });

  it('open, after the thirteen, with jokes that the player has not met', () => {
    expect(UNSEEN.map(({ clue }) => clue)).to.include.members(cluesOf(deal(14)));
  });
});
