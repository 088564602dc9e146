import { describe, it } from 'node:test';
import { expect } from 'chai';
import { PLAIN } from '../../support/engine.js';
import { dateAt } from '../../support/dates.js';
import { hardness, weekday } from '../../../src/core/dailies/today.js';
import { upTo } from '../../../src/core/numbers.js';
import { hash } from '../../../src/core/random.js';
import { creepyCrossword } from '../../../src/creepy-crossword/game.js';
import { loadBank } from '../../../src/creepy-crossword/levels/bank-loader.js';
import { builtInLevels } from '../../../src/creepy-crossword/levels/built-in.js';
import { theBlack } from '../../../src/the-black/game.js';
import { generate } from '../../../src/the-black/levels/levels.js';
import { solve } from '../../../src/the-black/rules/solver.js';
import { whitneyBox } from '../../../src/whitney-box/game.js';
import { levelsFor } from '../../../src/whitney-box/levels/levels.js';
import { puzzleAt } from '../../../src/whitney-box/levels/puzzles.js';
import { answersTo, bearingTo } from '../../../src/whitney-box/rules/goals.js';

await loadBank();

const single = (seed, gridSize = null) => ({ seed, gridSize, daily: true, single: true });
const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

/** The mean of a figure on each weekday from Monday, over so many weeks spread through a year. */
function weekOf(figureOn, weeks = 52) {
  return upTo(7).map(
    (day) => sum(upTo(weeks).map((week) => figureOn(dateAt(7 * week * (52 / weeks) + day)))) / weeks,
  );
}

function expectShape(week) {
  for (const day of upTo(5)) expect(week[day + 1], `${week}`).to.be.above(week[day]);
  expect(week[6], `${week}`).to.be.above(week[1]).and.below(week[4]);
}

describe('a date', () => {
  it('has its weekday in any time zone, and before 1970', (context) => {
    const { TZ } = process.env;
    context.after(() => (TZ ? (process.env.TZ = TZ) : delete process.env.TZ));
    for (const zone of ['Pacific/Honolulu', 'Pacific/Kiritimati']) {
      process.env.TZ = zone;
      expect(['2031-01-06', '2032-02-29', '1969-07-19'].map(weekday)).to.eql([1, 0, 6]);
      expect(upTo(7).map(dateAt).map(hardness)).to.eql([1, 2, 3, 4, 5, 6, 3.5]);
    }
  });
});

describe('the tiles’ week', () => {
  const boardOn = (date, gridSize) => generate(theBlack.dailyLevel, single(date, gridSize)).board;

  it('grows, and takes more presses each day', () => {
    expect(weekOf((date) => boardOn(date).grid.width)).to.eql([4, 4, 5, 5, 6, 6, 5]);
    expect(weekOf((date) => solve(boardOn(date)).length)).to.eql([3, 5, 7, 9, 10, 12, 8]);
  });

  for (const [size, presses] of [
    [3, [2, 3, 4, 5, 6, 7, 5]],
    [4, [2, 3, 3, 4, 5, 6, 4]],
    [5, [3, 5, 7, 9, 10, 12, 8]],
    [9, [3, 5, 7, 9, 10, 12, 8]],
  ]) {
    it(`still rises in a grid-size of ${size}`, () => {
      expect(weekOf((date) => boardOn(date, size).grid.width, 1)).to.eql(Array(7).fill(size));
      expect(weekOf((date) => solve(boardOn(date, size)).length, 4)).to.eql(presses);
    });
  }
});

describe('the box’s week', () => {
  const puzzleOn = (date) => puzzleAt(whitneyBox.dailyLevel, date, true);

  it('has more arms to find each day, in all its figures', () => {
    expectShape(weekOf((date) => sum(puzzleOn(date).goals.map((goal) => answersTo(goal)[0].q))));
    expect(weekOf((date) => puzzleOn(date).goals.length)).to.eql([1, 1, 1, 1, 2, 3, 3]);
  });

  it('starts further off on Saturday than on Monday, and never within two turns', () => {
    const awayOn = (date) => Math.abs(bearingTo(puzzleOn(date).goals[0], puzzleOn(date).start).away);
    const week = weekOf(awayOn);
    expect(week[5]).to.be.above(1.5 * week[0]);
    for (const date of upTo(364).map(dateAt)) expect(awayOn(date), date).to.be.within(2, 8);
  });
});

describe('the crossword’s week', () => {
  const puzzleOn = (date, gridSize) =>
    builtInLevels(single(date, gridSize)).deal(creepyCrossword.dailyLevel).puzzle;
  const sideOf = ({ width, height }) => Math.max(width, height);

  it('has more words each day, in a larger grid', () => {
    expectShape(weekOf((date) => puzzleOn(date).entries.length, 13));
    expect(weekOf((date) => sideOf(puzzleOn(date)), 1)).to.eql([9, 10, 10, 11, 12, 13, 11]);
  });

  for (const size of [9, 13, 50]) {
    it(`has more words on Saturday in a grid-size of ${size}`, () => {
      const [monday, , wednesday, , , saturday] = weekOf((date) => {
        const puzzle = puzzleOn(date, size);
        expect(sideOf(puzzle)).to.be.at.most(size);
        return puzzle.entries.length;
      }, 2);
      expect(monday).to.be.at.least(4).and.below(wednesday);
      expect(saturday).to.be.above(wednesday);
    });
  }
});

describe('what is not the one puzzle of a day', () => {
  const games = {
    tiles: [theBlack, (recipe, level) => generate(level, recipe)],
    box: [whitneyBox, (recipe, level) => levelsFor(recipe).deal(level)],
    crossword: [creepyCrossword, (recipe, level) => builtInLevels(recipe).deal(level)],
  };
  for (const [name, [{ dailyLevel }, deal]] of Object.entries(games)) {
    it(`takes no notice of the weekday in the ${name}`, () => {
      const seed = dateAt(0);
      const dealt = (more, level) => hash(JSON.stringify(deal({ ...PLAIN, seed, ...more }, level)));
      expect(dealt({ daily: true }, dailyLevel)).to.equal(dealt({}, dailyLevel));
      expect(dealt(single(seed), 5)).to.equal(dealt({}, 5));
      expect(dealt(single(seed), dailyLevel)).to.not.equal(dealt({}, dailyLevel));
    });
  }
});
