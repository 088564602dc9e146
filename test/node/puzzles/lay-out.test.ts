import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { UNITS, WORD_LISTS } from '../../support/word-lists.js';
import { survey } from '../../support/grids.js';
import { PuzzleError } from '../../../src/core/errors.js';
import { upTo } from '../../../src/core/numbers.js';
import { Job } from '../../../src/core/job.js';
import { layOut } from '../../../src/puzzles/layout/lay-out.js';

const listOf = (names) => names.map((name) => ({ name, letters: [...name] }));
const lay = (names, options = {}) =>
  new Job(layOut(listOf(names), { seed: '', gridSize: null, ...options })).finish();
const check = (numRuns, ...args) => fc.assert(fc.property(...args), { seed: 1313, numRuns });
const wordsFrom = (alphabet, maxLength) =>
  fc.string({ unit: fc.constantFrom(...alphabet), minLength: 2, maxLength, size: 'max' });

function refusal(names, options) {
  try {
    lay(names, options);
  } catch (error) {
    expect(error).to.be.instanceOf(PuzzleError);
    return `${error.code}: ${error.message}`;
  }
  throw new Error('The list was laid out.');
}

/** Whether any grid holds all the words in one piece, by trying every way of hanging each on another. */
function canJoin(rest, placed = [{ ...rest[0], start: { row: 0, col: 0 }, direction: 'across' }]) {
  const left = rest.filter(({ name }) => !placed.some((word) => word.name === name));
  const hangings = (word, { letters, start: { row, col }, direction }) =>
    letters.flatMap((letter, along) =>
      upTo(word.letters.length)
        .filter((back) => word.letters[back] === letter)
        .map((back) =>
          direction === 'across'
            ? { ...word, direction: 'down', start: { row: row - back, col: col + along } }
            : { ...word, direction: 'across', start: { row: row + along, col: col - back } },
        ),
    );
  return (
    left.length === 0 ||
    left
      .flatMap((word) => placed.flatMap((other) => hangings(word, other)))
      .some((word) => survey([...placed, word]).faults.length === 0 && canJoin(rest, [...placed, word]))
  );
}

describe('laying out a word list', () => {
  it('places every word of any list validly and upright, from row and column 0, and the same way twice', () => {
    const lists = fc
      .constantFrom('AB', 'ETAOINSH', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ', 'ABCΩΣΔЖЯ12𝔸')
      .chain((alphabet) =>
        fc.uniqueArray(wordsFrom(alphabet, 14), { minLength: 1, maxLength: 25, size: 'max' }),
      );
    check(25, lists, fc.string(), (names, seed) => {
      const placed = lay(names, { seed });
      expect(placed.map(({ name }) => name)).to.eql(names);
      const { faults, width, height } = survey(placed);
      expect(faults).to.eql([]);
      expect(width).to.be.at.most(height);
      for (const axis of ['row', 'col'])
        expect(Math.min(...placed.map(({ start }) => start[axis]))).to.equal(0);
      expect(lay(names, { seed })).to.eql(placed);
    });
  });

  it('makes one piece exactly when an exhaustive search can', () => {
    check(60, fc.uniqueArray(wordsFrom('ABCDEFG', 4), { minLength: 2, maxLength: 5 }), (names) => {
      expect(survey(lay(names)).pieces === 1).to.equal(canJoin(listOf(names)));
    });
  });

  it('stands the odd ones apart, and still crosses them with each other', () => {
    const { faults, pieces, width, height } = survey(lay(['GHOST', 'TOMB', 'HOWL', 'ΓΑΤΑ', 'ΝΥΧΤΑ', '1313']));
    expect([faults, pieces]).to.eql([[], 3]);
    expect(Math.max(width, height)).to.be.at.most(8);
  });

  it('fills at least 45% of a phone’s grid with lists of 20, in one piece', () => {
    for (const names of Object.values(WORD_LISTS)) {
      const { pieces, fill, width, height } = survey(lay(names.slice(0, 20)));
      expect(pieces).to.equal(1);
      expect(fill).to.be.at.least(0.45);
      expect(width).to.be.at.most(13);
      expect(height / width).to.be.within(1, 1.75);
    }
  });

  it('fits 200 words within 50 by 50, in one piece', () => {
    const { faults, pieces, width, height } = survey(lay([...WORD_LISTS.science, ...WORD_LISTS.places]));
    expect([faults, pieces]).to.eql([[], 1]);
    expect(Math.max(width, height)).to.be.at.most(50);
  });

  it('keeps within a grid-size, even one that a word spans', () => {
    const { faults, pieces, width, height } = survey(lay(WORD_LISTS.science.slice(0, 10), { gridSize: 14 }));
    expect([faults, pieces, Math.max(width, height)]).to.eql([[], 1, 14]);
  });

  it('gives the grid that it always has, so that an owner’s puzzle matches its printed copies', () => {
    const placed = lay(['GHOST', 'BROOM', 'TOMB', 'WITCH', 'SPIDER', 'CAULDRON']);
    expect(
      placed.map(({ start, direction }) => `${start.row},${start.col} ${direction}`).join('; '),
    ).to.equal('0,0 across; 8,3 across; 6,7 down; 2,2 across; 0,3 down; 2,5 down');
  });

  it('gives the same grid for the same words in any order', () => {
    const names = WORD_LISTS.animals.slice(0, 8);
    const placed = lay(names);
    check(5, fc.shuffledSubarray(names, { minLength: names.length }), (reordered) => {
      expect(lay(reordered)).to.have.deep.members(placed);
    });
  });

  it('gives another grid for another seed', () => {
    const names = WORD_LISTS.animals.slice(0, 10);
    expect(lay(names, { seed: 'a' })).to.not.eql(lay(names, { seed: 'b' }));
  });

  it('gives a short list other grids than its tightest', () => {
    const names = ['GHOST', 'BROOM', 'TOMB', 'WITCH', 'SPIDER', 'CAULDRON'];
    const grids = ['', '1', '2', '3', '4'].map((seed) => JSON.stringify(lay(names, { seed })));
    expect(new Set(grids).size).to.equal(grids.length);
  });

  it('names the word that is repeated, too short, too long or without room', () => {
    expect(refusal(['BAT', 'CAT', 'BAT'])).to.match(/^duplicate-word: .*BAT/);
    expect(refusal(['BAT', 'Q'])).to.match(/^short-word: .*Q/);
    expect(refusal(['BAT', 'WEREWOLVES'], { gridSize: 9 })).to.match(/^no-room: .*WEREWOLVES.* 9/);
    expect(refusal(['O'.repeat(51)])).to.match(/^too-large: .*OOO.* 50/);
    expect(refusal(WORD_LISTS.animals.slice(0, 30), { gridSize: 9 })).to.match(
      /^no-room: .* for [A-Z]{3,}.* 9 cells a side\. Raise grid-size, or use fewer words\.$/,
    );
  });

  it('names every word that is too long, and the grid-size that they need', () => {
    expect(refusal(['WEREWOLVES', 'BAT', 'POLTERGEIST', 'GRAVEYARD'], { gridSize: 9 })).to.equal(
      'no-room: In the list, WEREWOLVES has 10 letters, POLTERGEIST has 11 letters, too many for a grid-size of 9. ' +
        'Raise grid-size to 11 or more.',
    );
    expect(refusal(['O'.repeat(51), 'BAT', 'A'.repeat(52)])).to.match(
      /^too-large: .*OOO.* 51 .*AAA.* 52 .* 50/,
    );
  });
});

describe('a list’s grid on a phone', () => {
  it('has at most 13 columns for up to 16 words, in one piece and with no rows to spare', () => {
    const lists = fc
      .constantFrom(...Object.values(WORD_LISTS))
      .chain((names) => fc.shuffledSubarray(names, { minLength: 12, maxLength: 16 }));
    const property = fc.property(lists, fc.string(), (names, seed) => {
      const { width, pieces, fill } = survey(lay(names, { seed }));
      expect(width).to.be.at.most(13);
      expect(pieces).to.equal(1);
      expect(fill).to.be.at.least(0.42);
    });
    const examples = Object.values(UNITS).map((names) => [names, '']);
    fc.assert(property, { seed: 1313, numRuns: 15, examples });
  });

  it('runs longer words down', () => {
    const long = ['ELECTROMAGNETISM', 'CRYSTALLISATION', 'BIOLUMINESCENCE'];
    const { width, pieces } = survey(lay([...long, ...WORD_LISTS.science.slice(1, 11)]));
    expect(width).to.be.at.most(13);
    expect(pieces).to.equal(1);
  });

  it('is wider rather than in pieces', () => {
    const { width, height, pieces } = survey(lay(['ELECTROMAGNETISM', 'CRYSTALLISATION']));
    expect([width, height, pieces]).to.eql([15, 16, 1]);
  });

  it('is wider rather than very tall', () => {
    const { width, height } = survey(lay(WORD_LISTS.science.slice(0, 40)));
    expect(height / width).to.be.within(1, 1.3);
  });

  it('is as narrow within a grid-size that has the rows for it', () => {
    const { width, height } = survey(lay(UNITS.french, { gridSize: 20 }));
    expect(width).to.be.at.most(13);
    expect(height).to.be.at.most(20);
  });
});

describe('a list that barely fits its grid-size', () => {
  it('fits under every seed, and not in the same grid', () => {
    const names =
      `CONSIDERE FALLTHROUGH INTENCIONADA IMPLICA ITERADOR INNECESARIOS VOLVERSE PRUEBE COMENTARIOS
      REQUIEREN ENCUENTRA CONFIGURACIÓN MEZCLAR`.split(/\s+/);
    const grids = ['', 'a', 'b'].map((seed) => lay(names, { seed, gridSize: 15 }));
    for (const { faults, height } of grids.map(survey)) expect([faults, height]).to.eql([[], 15]);
    expect(new Set(grids.map((grid) => JSON.stringify(grid))).size).to.be.above(1);
  });

  it('or is refused in the same words under every seed', () => {
    const [one, other] = ['', 'a'].map((seed) =>
      refusal(WORD_LISTS.places.slice(0, 16), { seed, gridSize: 9 }),
    );
    expect(one).to.equal(other).and.not.contain('seed');
  });

  it('fits if only the order in which it is written finds a way', () => {
    const names = ['ANNIDATE', 'STANDARD', 'LIVELLI', 'BROWSER', 'CONTESTO', 'CONTESTI'];
    const { faults, height } = survey(lay(names, { seed: 'a', gridSize: 9 }));
    expect([faults, height]).to.eql([[], 9]);
  });
});
