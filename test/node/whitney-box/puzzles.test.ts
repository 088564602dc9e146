import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { answersIn } from '../../support/figures.js';
import { forAll, mutations } from '../../support/properties.js';
import { wordsFor } from '../../support/words.js';
import { upTo } from '../../../src/core/numbers.js';
import { bearingOf, isWon, settle, startOf, turn } from '../../../src/whitney-box/rules/rules.js';
import { readPosition, writePosition } from '../../../src/whitney-box/rules/save.js';
import { STRINGS } from '../../../src/whitney-box/locales/en.js';
import { spokenGoal } from '../../../src/whitney-box/board/wording.js';
import { answersTo, bearingTo } from '../../../src/whitney-box/rules/goals.js';
import { puzzleAt } from '../../../src/whitney-box/levels/puzzles.js';

const words = wordsFor('whitney-box', STRINGS);
const wordingOf = (goal) => spokenGoal(startOf({ start: 0, goals: [goal] }), words);
const anyPuzzle = fc
  .tuple(fc.integer({ min: 1, max: 9999 }), fc.string())
  .map(([level, seed]) => puzzleAt(level, seed));
const builtIn = upTo(16).map((index) => puzzleAt(index + 1, ''));

describe("the music box's puzzles", () => {
  it('begin with sixteen whose answers have these numbers of arms', () => {
    const arms = (goal) => [...new Set(answersTo(goal).map(({ q }) => q))].join('|');
    expect(builtIn.map(({ goals }) => goals.map(arms).join(' ')).join(', ')).to.equal(
      '1, 2, 3, 4, 5, 6, 7, 5, 8, 7, 9, 5 4 3, 10, 10|11|12, 12, 3 5 8 13',
    );
    expect(builtIn.map(({ start }) => start)).to.eql([
      46, 21, 20, 17, 14, 13, 10, 14, 11, 15, 13, 6, 9, 24, 25, 13,
    ]);
  });

  it('accept every phase that satisfies their wording, and no other', () => {
    const check = ({ goals }) => {
      for (const goal of goals) expect(answersTo(goal)).to.eql(answersIn(wordingOf(goal)));
    };
    builtIn.forEach(check);
    forAll(anyPuzzle, check);
  });

  it('start 2 to 6 turns from an answer, have at most 13 arms, and never ask for one phase twice running', () => {
    for (const seed of ['', 'a', '2031-02-03']) {
      for (const level of upTo(200)) {
        const { start, goals } = puzzleAt(level + 1, seed);
        expect(Math.abs(bearingTo(goals[0], start).away)).to.be.within(2, 6);
        goals.forEach((goal, index) => {
          for (const { p, q } of answersTo(goal)) {
            expect(q).to.be.at.most(13);
            if (goals[index + 1]) expect(bearingTo(goals[index + 1], (48 * p) / q).there).to.equal(false);
          }
        });
      }
    }
  });

  it('come from the seed, and are of every kind', () => {
    const run = (seed) => upTo(7).map((index) => puzzleAt(17 + index, seed));
    expect(run('a')).to.eql(run('a'));
    expect(run('a')).to.not.eql(run('b'));
    expect(new Set(run('a').map(({ goals }) => `${goals[0].kind} ${goals.length}`)).size).to.equal(7);
  });

  it('reach 45 degrees of the crank, or 180 over the arms, either side of an answer in any cycle', () => {
    forAll(
      anyPuzzle,
      fc.integer({ min: -3, max: 3 }),
      fc.constantFrom(1, -1),
      ({ goals: [goal] }, cycle, side) => {
        for (const { p, q } of answersTo(goal)) {
          const [answer, degrees] = [48 * (cycle + p / q), Math.min(45, 180 / q)];
          expect(bearingTo(goal, answer + (side * degrees) / 360)).to.include({ there: true, nearness: 1 });
          expect(bearingTo(goal, answer + (side * (degrees + 0.1)) / 360).there).to.equal(false);
        }
      },
    );
    expect(
      [45, 45.1].map((degrees) => bearingTo({ kind: 'arms', arms: 2 }, 24 + degrees / 360).there),
    ).to.eql([true, false]);
  });

  it('show a different percentage of nearness at each turn towards an answer', () => {
    const percents = upTo(25).map((turns) =>
      Math.round(100 * bearingTo(builtIn[1].goals[0], turns).nearness),
    );
    expect([percents[0], percents[24], new Set(percents).size]).to.eql([0, 100, 25]);
    expect(percents).to.eql([...percents].sort((a, b) => a - b));
  });

  it("end on the exact point with the figure's chord, once, even if it has only just rung", () => {
    const start = startOf(builtIn[2]);
    for (const by of [-4.1, -4.001, -4, -3.9]) {
      const held = turn(start, by).position;
      const { position, chords } = settle(held, bearingOf(held).answer);
      expect([position.turns, isWon(position)]).to.eql([16, true]);
      expect(chords.filter(({ turns }) => turns === 16)).to.eql([chords.at(-1)]);
      expect(chords.at(-1).spheres).to.eql(upTo(16).map((index) => 3 * index + 3));
    }
  });

  it('are not won by a whole cycle', () => {
    expect(isWon(turn(startOf(builtIn[2]), 100).position)).to.equal(false);
  });

  it('are saved whole, and a damaged save is refused or is still a puzzle that can be won', () => {
    const textOf = (position) => JSON.stringify(writePosition(position));
    forAll(anyPuzzle, (puzzle) => {
      const position = { ...startOf(puzzle), turns: -3.25, hinted: true };
      expect(readPosition(JSON.parse(textOf(position)))).to.eql(position);
    });
    const goals = [6, 13, 14, 0].map((index) => builtIn[index].goals[0]);
    forAll(mutations(textOf(startOf({ start: 3, goals }))), (text) => {
      let position;
      try {
        position = readPosition(JSON.parse(text));
      } catch (error) {
        return void expect(error.message).to.match(/JSON|must be|has no/);
      }
      for (const goal of position.puzzle.goals) expect(answersTo(goal)).to.not.eql([]);
    });
  });
});
