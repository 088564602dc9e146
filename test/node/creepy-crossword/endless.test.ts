import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { dateAt } from '../../support/dates.js';
import { survey, wordsOf } from '../../support/grids.js';
import { echoing, punsIn } from '../../support/puns.js';
import { upTo } from '../../../src/core/numbers.js';
import { loadBank } from '../../../src/creepy-crossword/levels/bank-loader.js';
import { builtInLevels } from '../../../src/creepy-crossword/levels/built-in.js';
import { dealForDay } from '../../../src/creepy-crossword/levels/graveyards/day-deal.js';
import { GRAVEYARDS } from '../../../src/creepy-crossword/levels/graveyards/index.js';
import { dealForLevel } from '../../../src/creepy-crossword/levels/graveyards/level-deal.js';
import { titleOf } from '../../../src/creepy-crossword/levels/graveyards/titles.js';
import { dayOf, themeOf } from '../../../src/creepy-crossword/levels/themes.js';

await loadBank();

const deal = (level, seed = '', gridSize = null) => builtInLevels({ seed, gridSize }).deal(level).puzzle;
const cluesOf = ({ entries }) => entries.map(({ clue }) => clue);
const themesOf = (puzzle) => [...new Set(punsIn(puzzle).map(({ theme }) => theme))];
const mean = (numbers) => numbers.reduce((sum, each) => sum + each) / numbers.length;
const gradesOf = (puzzles) => puzzles.flatMap(punsIn).map(({ grade }) => grade);
const titlesOf = (theme) => upTo(20).map((visit) => titleOf(theme, visit, ''));

/** The fewest places between two lists that hold the same clue. */
function soonestRepeat(lists) {
  const last = new Map();
  let soonest = Infinity;
  lists.forEach((clues, at) => {
    for (const clue of clues) {
      soonest = Math.min(soonest, at - (last.get(clue) ?? -Infinity));
      last.set(clue, at);
    }
  });
  return soonest;
}

function expectSound(puzzle, leastFill) {
  const { faults, pieces, loops, fill } = survey(wordsOf(puzzle));
  expect([faults, pieces, echoing(punsIn(puzzle))], puzzle.title).to.eql([[], 1, []]);
  expect(loops, puzzle.title).to.be.at.least(1);
  expect(fill, puzzle.title).to.be.at.least(leastFill);
  expect(wordsOf(puzzle).map(({ letters }) => letters)).to.eql(punsIn(puzzle).map(({ letters }) => letters));
}

describe('graveyards laid out from the bank', () => {
  it('follow the thirteen, and replace them when there is a seed or a grid-size', () => {
    const titles = GRAVEYARDS.map(({ title }) => title);
    expect(upTo(13).map((index) => deal(index + 1).title)).to.eql(titles);
    for (const { title } of [deal(14), deal(9999), deal(1, 'a'), deal(1, '', 9)])
      expect(titles).to.not.include(title);
  });

  it('are dense, in one piece, looped and as large as asked, with no answer that gives another away', () => {
    const sizes = fc.oneof(fc.integer({ min: 9, max: 13 }), fc.integer({ min: 9, max: 50 }));
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 9999 }), fc.string(), sizes, (level, seed, gridSize) => {
        const puzzle = deal(level, seed, gridSize);
        expectSound(puzzle, 0.45);
        for (const side of [puzzle.width, puzzle.height])
          expect(side).to.be.within(gridSize * 0.85, gridSize);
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

  it('have twenty titles a theme, which no other theme and none of the thirteen has', () => {
    const titles = [...upTo(13).flatMap(titlesOf), ...GRAVEYARDS.map(({ title }) => title)];
    expect(new Set(titles).size).to.equal(13 * 21);
  });

  it('have one theme up to a grid-size of 26 and two up to 37, and never an answer of the level before', () => {
    expect([26, 27, 37, 38, 50].map((size) => themesOf(deal(1, '', size)).length)).to.eql([1, 2, 2, 3, 4]);
    expect(soonestRepeat([1, 2].map((level) => cluesOf(deal(level, '', 50))))).to.equal(Infinity);
  });

  it('need no more than four layouts, whatever the level', () => {
    const layouts = (level) => dealForLevel(level, themeOf(level, 'a'), { seed: 'a', gridSize: null }).orders;
    expect(Math.max(...upTo(9999).map((index) => layouts(index + 1).length))).to.equal(4);
  });

  for (const [gridSize, first, gap] of [
    [null, 51, 39],
    [15, 1, 39],
    [18, 1, 26],
    [26, 1, 13],
  ]) {
    it(`from level ${first} on, with a grid-size of ${gridSize}, have no pun again for ${gap} levels`, () => {
      const onOffer = (level) => dealForLevel(level, themeOf(level, 'a'), { seed: 'a', gridSize }).puns;
      expect(soonestRepeat(upTo(500).map((index) => onOffer(first + index)))).to.be.at.least(gap);
    });
  }
});

for (const [seed, gridSize] of [
  ['', null],
  ['owl', null],
  ['2031-01-06', 14],
]) {
  describe(`levels 1 to 50, with the seed "${seed}" and a grid-size of ${gridSize}`, () => {
    const levels = builtInLevels({ seed, gridSize });
    const puzzles = upTo(50).map((index) => levels.deal(index + 1).puzzle);
    const first = seed === '' ? 13 : 0;

    it('have no clue and no title twice', () => {
      expect(soonestRepeat(puzzles.map((puzzle) => [puzzle.title, ...cluesOf(puzzle)]))).to.equal(Infinity);
    });

    it('are the same when one is opened alone', () => {
      expect(deal(50, seed, gridSize)).to.eql(puzzles[49]);
    });

    it('each have the puns and the title of one theme', () => {
      puzzles.forEach((puzzle, index) => {
        const theme = themeOf(index + 1, seed);
        expect(themesOf(puzzle)).to.eql([theme]);
        if (!gridSize) expect(theme).to.equal(index % 13);
        if (index >= first) expect(titlesOf(theme)).to.include(puzzle.title);
      });
    });

    it('are sound to the last, which has only what the others left', () => {
      for (const puzzle of puzzles.slice(first)) expectSound(puzzle, 0.45);
      for (const { entries } of puzzles.slice(39)) expect(entries.length).to.be.at.least(17);
    });

    it('begin with the easier clues', () => {
      const [early, late] = [puzzles.slice(first, first + 7), puzzles.slice(39)].map(gradesOf);
      expect(mean(early)).to.be.below(mean(late) - 0.2);
      if (first === 0) expect(early).to.not.include(3);
    });
  });
}

describe('the daily', () => {
  const puzzleOn = (seed) =>
    builtInLevels({ seed, gridSize: null, daily: true, single: true }).deal(14).puzzle;
  /** Every weekday in either place of a pair, and from a Monday. */
  const dates = upTo(154).map(dateAt);
  const puzzles = dates.map(puzzleOn);
  const onWeekday = (day) => puzzles.filter((_, index) => index % 7 === day);
  const dealOn = (date, gridSize) => dealForDay(dayOf(date), themeOf(14, date), gridSize);

  it('has no clue and no title twice within 65 days', () => {
    expect(soonestRepeat(puzzles.map((puzzle) => [puzzle.title, ...cluesOf(puzzle)]))).to.be.at.least(65);
  });

  for (const from of ['1965-03-01', '2026-01-01', '9980-01-01']) {
    it(`offers a pun within 65 days only to two days that are dealt in turn, in ten years from ${from}`, () => {
      const offset = dayOf(from) - dayOf(dateAt(0));
      const deals = upTo(3653).map((index) => dealOn(dateAt(offset + index), null));
      const last = new Map();
      deals.forEach(({ puns, orders }, at) => {
        expect(orders.length).to.be.at.most(2);
        expect(new Set(puns).size).to.equal(puns.length);
        for (const before of new Set(puns.map((pun) => last.get(pun) ?? -Infinity))) {
          if (at - before >= 65) continue;
          expect(deals[before].orders[0]).to.eql(orders[0]);
          expect(deals[before].orders.length + orders.length).to.equal(3);
        }
        for (const pun of puns) last.set(pun, at);
      });
    });
  }

  it('is dealt from the same puns up to a grid-size of 13, and beyond that waits as long as it can', () => {
    for (const gridSize of [9, 13])
      for (const date of dates) expect(dealOn(date, gridSize).puns).to.eql(dealOn(date, null).puns);
    const soonest = (gridSize) => soonestRepeat(dates.map((date) => dealOn(date, gridSize).puns));
    expect([14, 15, 18, 26].map(soonest)).to.eql([39, 39, 26, 13]);
    expect(soonest(50)).to.be.above(1);
  });

  it('has about twelve words, in a sound grid', () => {
    expect(mean(puzzles.map(({ entries }) => entries.length))).to.be.within(11.5, 12.5);
    for (const puzzle of puzzles) expectSound(puzzle, 0.4);
    expect(mean(puzzles.map((puzzle) => survey(wordsOf(puzzle)).fill))).to.be.above(0.5);
    expect(mean(puzzles.map((puzzle) => survey(wordsOf(puzzle)).loops))).to.be.above(2);
  });

  it('has the puns and the title of one theme, and all thirteen in thirteen days', () => {
    puzzles.forEach((puzzle, index) => {
      const theme = themeOf(14, dates[index]);
      expect(themesOf(puzzle)).to.eql([theme]);
      expect(titlesOf(theme)).to.include(puzzle.title);
    });
    expect(new Set(puzzles.slice(0, 13).flatMap(themesOf)).size).to.equal(13);
  });

  it('is easiest on Monday, which has no hard clue, and hardest on Saturday', () => {
    const week = upTo(7).map((day) => mean(gradesOf(onWeekday(day))));
    expect([Math.min(...week), Math.max(...week)]).to.eql([week[0], week[5]]);
    expect(week[0]).to.be.below(1.35);
    expect(week[5]).to.be.above(2);
    expect(gradesOf(onWeekday(0))).to.not.include(3);
  });
});
