import { describe, it } from 'node:test';
import { expect } from 'chai';
import { survey, wordsOf } from '../../support/grids.js';
import { readLevelData } from '../../support/level-data.js';
import { BANK, echoing } from '../../support/puns.js';
import { pileOf, SMALLEST_PILE } from '../../../src/creepy-crossword/levels/graveyards/bank.js';
import { EndlessGraveyards } from '../../../src/creepy-crossword/levels/graveyards/endless.js';
import { puzzleFor } from '../../../src/creepy-crossword/levels/graveyards/graveyard.js';
import { GRAVEYARDS } from '../../../src/creepy-crossword/levels/graveyards/index.js';
import { PUNS } from '../../../src/creepy-crossword/levels/graveyards/puns/index.js';

const punsFor = (...answers) => answers.map((answer) => BANK.find((pun) => pun.answer === answer));

describe('the graveyards', () => {
  const grids = GRAVEYARDS.map((graveyard) => survey(wordsOf(readLevelData(graveyard)[0])));

  GRAVEYARDS.forEach(({ title, entries }, index) => {
    const looped = index >= 2;
    it(`${title} is one piece${looped ? ' with a loop' : ''}, whose crossings agree, with no accidental word`, () => {
      const { faults, pieces, loops } = grids[index];
      expect(faults).to.eql([]);
      expect(pieces).to.equal(1);
      if (looped) expect(loops).to.be.at.least(1);
    });

    it(`${title} has no answer that gives another away`, () => {
      const puns = punsFor(...entries.map((entry) => entry.answer_string));
      expect(echoing(puns)).to.eql([]);
    });
  });

  it('play just as they would if an owner gave them as level JSON', () => {
    for (const graveyard of [
      ...GRAVEYARDS,
      new EndlessGraveyards({ seed: '', gridSize: 30 }).layoutOf(14).finish(),
    ])
      expect(puzzleFor(graveyard)).to.eql(readLevelData(graveyard)[0]);
  });

  it('are thirteen, each with its own name, and BOOBERRY is in the first', () => {
    expect(GRAVEYARDS).to.have.length(13);
    expect(new Set(GRAVEYARDS.map(({ title }) => title)).size).to.equal(13);
    expect(GRAVEYARDS[0].entries.map((entry) => entry.answer_string)).to.include('BOOBERRY');
  });

  it('grow from 6 words within 9 by 9 to 16 within 13 by 13', () => {
    const counts = GRAVEYARDS.map(({ entries }) => entries.length);
    const sides = grids.map(({ width, height }) => Math.max(width, height));
    expect(counts).to.eql(counts.toSorted((a, b) => a - b));
    expect([counts[0], counts[12]]).to.eql([6, 16]);
    expect(sides[0]).to.be.at.most(9);
    expect(Math.max(...sides)).to.be.at.most(13);
  });
});

describe('the bank of puns', () => {
  const breaking = (rule) => BANK.filter((pun) => !rule(pun)).map(({ answer }) => answer);

  it('has at least 1,000, with no answer and no clue twice', () => {
    expect(BANK.length).to.be.at.least(1000);
    expect(new Set(BANK.map(({ letters }) => letters.join(''))).size).to.equal(BANK.length);
    expect(new Set(BANK.map(({ clue }) => clue)).size).to.equal(BANK.length);
  });

  it('has in each theme the puns that the dealing counts on, a quarter of them easy and at most a third hard', () => {
    PUNS.forEach((_, theme) => {
      const grades = pileOf(theme).map(({ grade }) => grade);
      const shareOf = (grade) => grades.filter((each) => each === grade).length / grades.length;
      expect(grades.length).to.be.at.least(SMALLEST_PILE);
      expect(shareOf(1)).to.be.at.least(1 / 4);
      expect(shareOf(3)).to.be.at.most(1 / 3);
    });
  });

  it('grades every line, and leaves out the clue of each pun in its theme’s graveyard and of no other', () => {
    PUNS.forEach((text, theme) => {
      const lines = text.trim().split('\n');
      expect(lines.filter((line) => !/^[123] [a-z -]+(: .+)?$/.test(line))).to.eql([]);
      expect(
        lines.filter((line) => !line.includes(':')).map((line) => line.slice(2).toUpperCase()),
      ).to.have.members(GRAVEYARDS[theme].entries.map((entry) => entry.answer_string));
    });
  });

  it('has answers of 3 to 13 letters from A to Z', () => {
    const fits = ({ answer, letters: { length } }) =>
      /^[A-Z]+([ -][A-Z]+)*$/.test(answer) && length >= 3 && length <= 13;
    expect(breaking(fits)).to.eql([]);
  });

  it('has no clue that holds its answer, even across a space, or a word of its answer', () => {
    const hides = ({ answer, letters, clue }) =>
      !clue
        .toUpperCase()
        .replace(/[^A-Z]/g, '')
        .includes(letters.join('')) &&
      answer.split(/[ -]/).every((word) => word.length < 3 || !clue.toUpperCase().includes(word));
    expect(breaking(hides)).to.eql([]);
  });

  it('has clues that start with a capital, have curly quotes and no full stop, and are short enough for a phone', () => {
    expect(breaking(({ clue }) => /^[A-Z“_][^"']{10,78}[^. ]$/.test(clue))).to.eql([]);
  });

  it('keeps apart answers that are much alike, and an answer from a clue that names it', () => {
    for (const pair of [
      ['SHIPS', 'HIP'],
      ['HEARSE', 'REHEARSE'],
      ['DEAD END', 'DEAD SEA'],
      ['GRIM', 'SLEEPER'],
    ]) {
      for (const answers of [pair, pair.toReversed()]) {
        const puns = [...answers, 'OWL'].map((answer) => ({
          answer,
          clue: answer === 'SLEEPER' ? 'The Grim Reaper, in bed' : 'A howl',
        }));
        expect(echoing(puns)).to.eql(answers);
      }
    }
  });
});
