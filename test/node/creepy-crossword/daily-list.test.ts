import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { dateAt } from '../../support/dates.js';
import { memoryStore, openTab, PLAIN } from '../../support/engine.js';
import { forAll } from '../../support/properties.js';
import { WORD_LISTS } from '../../support/word-lists.js';
import { upTo } from '../../../src/core/numbers.js';
import { readRecord } from '../../../src/core/storage/record.js';
import { Aids } from '../../../src/creepy-crossword/aids/aids.js';
import { loadBank } from '../../../src/creepy-crossword/levels/bank-loader.js';
import { builtInLevels } from '../../../src/creepy-crossword/levels/built-in.js';
import { creepyCrossword } from '../../../src/creepy-crossword/game.js';
import { handOn } from '../../../src/creepy-crossword/levels/hands.js';
import { ownLevels } from '../../../src/creepy-crossword/levels/own-puzzle.js';
import { answerOf } from '../../../src/creepy-crossword/levels/work.js';

await loadBank();

const [MONDAY, TUESDAY] = [dateAt(0), dateAt(1)];
const ANIMALS = WORD_LISTS.animals.map((word) => word.toUpperCase());
const PLACES = WORD_LISTS.places.map((word) => word.toUpperCase());
const SYLLABLES = 'BA CE DI FO GU HAN JEL KIM LO MU NAR PE RI SA TE VO WIN ZU'.split(' ');

/** Different words, up to 5,832 of them. */
const coined = (count) =>
  upTo(count).map((index) => [1, 18, 324].map((unit) => SYLLABLES[Math.floor(index / unit) % 18]).join(''));
const clueFor = (word) => `Backwards it is ${[...word.toLowerCase()].reverse().join('')}`;
const listOf = (words) => words.map((word) => `${word}: ${clueFor(word)}`).join('\n');
const cardsOf = (words) => words.map((word) => ({ letters: [...word] }));
const wordsOn = (date, cards, side = 50) => handOn(date, cards, side).map(({ letters }) => letters.join(''));
const answersIn = (puzzle) => puzzle.entries.map((entry) => answerOf(puzzle, entry));
const levelsOn = (seed, file, more) =>
  ownLevels(file, { ...PLAIN, seed, daily: true, single: true, ...more });
const refusalOf = (opening) =>
  opening.then(
    () => expect.fail('It was not refused.'),
    ({ code, message }) => `${code}: ${message}`,
  );

async function open(seed, file, store = memoryStore(), more = {}) {
  const address = { seed, level: creepyCrossword.dailyLevel, daily: true, single: true };
  return openTab(creepyCrossword, await levelsOn(seed, file, more), store, address);
}

/** Types this many answers, each where the cursor has gone. */
function solve({ engine }, count = Infinity) {
  for (let solved = 0; solved < count && !engine.won; solved++) {
    const { puzzle, entry, step } = engine.position;
    for (const letter of answerOf(puzzle, entry).slice(step))
      engine.dispatch({ type: 'letter', letter, autocheck: true });
  }
}

const shown = ({ engine }) => {
  const { cells, entries } = creepyCrossword.describe(engine.round);
  return {
    cells,
    entries,
    enumerations: engine.position.puzzle.entries.map(({ enumeration }) => enumeration),
  };
};
const recordIn = (store) => readRecord(creepyCrossword, [...store.texts.values()][0]);

describe('the hands of a long list', () => {
  const lists = fc.uniqueArray(fc.stringMatching(/^[A-Z]{2,9}$/), {
    minLength: 21,
    maxLength: 150,
    size: 'max',
  });
  const days = fc.integer({ min: -40_000, max: 40_000 });
  const sides = fc.constantFrom(9, 11, 13, 50);

  it('repeat no word until all have come, from any day', () => {
    forAll(lists, days, sides, (words, first, side) => {
      const [cards, dealt] = [cardsOf(words), []];
      for (let day = first; dealt.length < words.length; day++)
        dealt.push(...wordsOn(dateAt(day), cards, side));
      expect(dealt.slice(0, words.length).sort()).to.eql([...words].sort());
    });
  });

  it('do not depend on the order of the lines', () => {
    forAll(lists, days, sides, (words, day, side) => {
      const hand = (listed) => wordsOn(dateAt(day), cardsOf(listed), side);
      expect(hand([...words].reverse())).to.eql(hand(words));
    });
  });

  it('grow from Monday to Saturday, and are smaller in a small grid', () => {
    const sizesIn = (side) => upTo(7).map((day) => wordsOn(dateAt(day), cardsOf(ANIMALS), side).length);
    expect(sizesIn(50)).to.eql([6, 7, 9, 10, 12, 14, 9]);
    expect(sizesIn(13)).to.eql([6, 7, 8, 9, 11, 12, 8]);
  });

  it('move little when a word is added', () => {
    const words = coined(5000);
    const [before, after] = [words.slice(1), words].map((each) => wordsOn(dateAt(5), cardsOf(each)));
    expect(after.filter((word) => before.includes(word)).length).to.be.at.least(10);
  });

  it('are laid out whole and in one piece, with their own clues', async () => {
    for (const date of upTo(7).map(dateAt)) {
      const { puzzle } = (await levelsOn(date, listOf(ANIMALS))).deal(1);
      expect(answersIn(puzzle)).to.have.members(wordsOn(date, cardsOf(ANIMALS)));
      expect(puzzle.entries.map(({ clue }) => clue)).to.eql(answersIn(puzzle).map(clueFor));
      const reached = new Set([puzzle.entries[0]]);
      const meet = (a, b) =>
        a.cells.some(({ row, col }) => b.cells.some((cell) => cell.row === row && cell.col === col));
      for (const entry of reached)
        for (const other of puzzle.entries) if (meet(entry, other)) reached.add(other);
      expect(reached.size).to.equal(puzzle.entries.length);
    }
  });

  it('fit the smallest grid, even if every word spans it', async () => {
    const words = coined(5000).filter((word) => word.length === 9);
    const { puzzle } = (await levelsOn(dateAt(5), listOf(words), { gridSize: 9 })).deal(1);
    expect([puzzle.entries.length, puzzle.width <= 9, puzzle.height <= 9]).to.eql([4, true, true]);
  });

  it('are dealt from 21 words, for a daily with one list', async () => {
    const countOf = async (opening) => (await opening).deal(1).puzzle.entries.length;
    const entries = ANIMALS.slice(0, 21).map((answer) => ({ answer, clue: clueFor(answer) }));
    expect(await countOf(levelsOn(MONDAY, entries))).to.equal(6);
    expect(await countOf(levelsOn(MONDAY, entries, { single: false }))).to.equal(6);
    expect(await countOf(levelsOn(MONDAY, entries.slice(1)))).to.equal(20);
    expect(await countOf(levelsOn(MONDAY, entries, { daily: false }))).to.equal(21);
    expect(await countOf(levelsOn(MONDAY, { levels: [entries, entries.slice(0, 3)] }))).to.equal(21);
  });

  it('keep the identity of the whole list', async () => {
    const { identity } = await ownLevels(listOf(ANIMALS), PLAIN);
    expect((await levelsOn(MONDAY, listOf(ANIMALS))).identity).to.equal(identity);
  });
});

describe('a daily’s list', () => {
  const long = (word) => `${clueFor(word)} ${'and so on '.repeat(20)}to the end`;
  const forms = {
    text: listOf,
    'CSV of over 1 MB': (words) =>
      ['answer,clue', ...words.map((word) => `${word},"${long(word)}"`)].join('\n'),
    Anki: (words) => ['#html:true', ...words.map((word) => `<b>${word}</b>\t${clueFor(word)}`)].join('\n'),
    'a spelling list': (words) => words.join('\n'),
    'numbered lines': (words) => words.map((word, index) => `${index + 1}. ${listOf([word])}`).join('\n'),
    'numbers in brackets': (words) =>
      words.map((word, index) => `${index + 1}) ${listOf([word])}`).join('\n'),
    'a column of numbers': (words) =>
      words.map((word, index) => `${index + 1}\t${word}\t${clueFor(word)}`).join('\n'),
    JSON: (words) => JSON.stringify(words.map((answer) => ({ answer, clue: clueFor(answer) }))),
  };
  for (const [name, write] of Object.entries(forms)) {
    it(`may have 5,000 words as ${name}`, async () => {
      const { identity } = await levelsOn(MONDAY, write(coined(5000)));
      expect(identity === JSON.stringify(coined(5000).sort())).to.equal(true);
    });
  }

  for (const name of ['text', 'JSON']) {
    it(`may not have 5,001 as ${name}, nor any other list 201`, async () => {
      expect(await refusalOf(levelsOn(MONDAY, forms[name](coined(5001))))).to.match(
        /^too-large.*limit of 5,000 words/,
      );
      for (const count of [201, 5000]) {
        const refusal = await refusalOf(ownLevels(forms[name](coined(count)), PLAIN));
        expect(refusal).to.match(/^too-large.*limit of 200 words.*seed="daily".*5,000/);
      }
    });
  }

  it('may not have over 200 words in several levels', async () => {
    const entries = coined(101).map((answer) => ({ answer, clue: 'A clue' }));
    expect(await refusalOf(levelsOn(MONDAY, { levels: [entries, entries] }))).to.include(
      'limit of 200 words',
    );
  });

  it('is refused on every day for a fault anywhere', async () => {
    const entries = [...ANIMALS, 'OWL'].map((answer) => ({ answer, clue: 'A clue' }));
    for (const date of upTo(3).map(dateAt)) {
      expect(await refusalOf(levelsOn(date, `${listOf(ANIMALS)}\nnoclue`))).to.match(/^bad-entry.*line 101/);
      expect(await refusalOf(levelsOn(date, listOf(ANIMALS), { gridSize: 10 }))).to.match(
        /^no-room.*NIGHTINGALE/,
      );
      expect(await refusalOf(levelsOn(date, entries))).to.match(/^duplicate-word/);
    }
  });

  it('has its first 200 faults named, and the rest counted', async () => {
    const signed = await refusalOf(levelsOn(MONDAY, listOf(coined(300).map((word) => `${word}%`))));
    expect(signed).to.include('line 200 ').and.include('later lines: 100').and.not.include('line 201 ');
    const wide = await refusalOf(
      levelsOn(MONDAY, listOf(coined(300).map((word) => `${word}NESS`)), { gridSize: 9 }),
    );
    expect(wide).to.include('line 200 ').and.include('100 more').and.not.include('line 201 ');
  });
});

describe('a day of a long list that was begun', () => {
  const hand = wordsOn(MONDAY, cardsOf(ANIMALS));
  const others = ANIMALS.filter((word) => !hand.includes(word));
  const begun = async (count = 2, file = listOf(ANIMALS)) => {
    const tab = await open(MONDAY, file);
    solve(tab, count);
    return tab;
  };

  for (const [edit, file] of Object.entries({
    nothing: listOf(ANIMALS),
    'adding as many words again': listOf([...ANIMALS, ...PLACES]),
    'taking out one of its words': listOf([...hand.slice(1), ...others]),
    'taking out all of its words': listOf(others),
    'mending one of its answers': listOf(ANIMALS).replace(`${hand[0]}:`, `${hand[0]}S:`),
    'cutting the list short': listOf([...hand, ...others.slice(0, 5)]),
  })) {
    it(`keeps its words, grid and letters after ${edit}`, async () => {
      const first = await begun();
      const second = await open(MONDAY, file, first.store);
      expect(shown(second)).to.eql(shown(first));
      solve(second);
      const third = await open(MONDAY, file, first.store);
      expect([third.engine.won, shown(third), first.store.keys().length]).to.eql([true, shown(second), 1]);
    });
  }

  it('shows a mended clue', async () => {
    const { store } = await begun();
    const { engine } = await open(MONDAY, listOf(ANIMALS).replace(clueFor(hand[0]), 'Mended'), store);
    expect([engine.round.begun, engine.position.puzzle.entries.some(({ clue }) => clue === 'Mended')]).to.eql(
      [true, true],
    );
  });

  it('keeps the picture and explanation of a word that has gone, but stores no picture whole', async () => {
    const fileOf = (words) =>
      words.map((answer) => ({
        answer,
        alt: clueFor(answer),
        explanation: `${answer} it is`,
        image: answer === hand[0] ? 'data:image/gif;base64,AAAA' : `https://example.com/${answer}.png`,
      }));
    const { store } = await begun(1, fileOf(ANIMALS));
    expect([...store.texts.values()].join()).to.not.include('data:');
    const { puzzle } = (await open(MONDAY, fileOf(others), store)).engine.position;
    const [inline, linked] = hand.map((word) => puzzle.entries[answersIn(puzzle).indexOf(word)]);
    expect(inline).to.include({ clue: clueFor(hand[0]), explanation: `${hand[0]} it is` });
    expect(linked.picture).to.eql({ src: `https://example.com/${hand[1]}.png`, alt: clueFor(hand[1]) });
  });

  it('is not taken for another list’s, or another day’s', async () => {
    const { store } = await begun();
    expect((await open(MONDAY, listOf(PLACES), store)).engine.round.begun).to.equal(false);
    expect((await open(TUESDAY, listOf(ANIMALS), store)).engine.round.begun).to.equal(false);
  });

  it('is restored from a save, also after an edit', async () => {
    const first = await begun();
    for (const file of [listOf(ANIMALS), listOf([...hand.slice(1), ...others]), listOf(others)]) {
      const second = await open(MONDAY, file);
      second.engine.restore(first.engine.save());
      expect(shown(second)).to.eql(shown(first));
      expect(shown(await open(MONDAY, file, second.store))).to.eql(shown(first));
    }
  });

  it('opens whole if it was begun on the whole list, until the player starts over', async () => {
    const file = listOf(ANIMALS.slice(0, 40));
    const whole = await open(MONDAY, file, memoryStore(), { daily: false });
    solve(whole, 3);
    const mended = await open(MONDAY, file.replace('TIGER:', 'TIGERS:'), whole.store);
    expect(answersIn(mended.engine.position.puzzle)).to.have.length(40).and.include('TIGERS');
    const now = await open(MONDAY, file, whole.store);
    expect(shown(now)).to.eql(shown(whole));
    now.engine.clear();
    expect(now.engine.position.puzzle.entries).to.have.length(6);
  });

  it('gives up the copy of its words once it is solved and past', async () => {
    const [solved, unfinished] = [await begun(Infinity), await begun()];
    const before = [solved.store.size, unfinished.store.size];
    for (const { store } of [solved, unfinished]) await open(TUESDAY, listOf(ANIMALS), store);
    expect(solved.store.size).to.be.below(0.6 * before[0]);
    expect(unfinished.store.size).to.equal(before[1]);
    expect(shown(await open(MONDAY, listOf(ANIMALS), solved.store))).to.eql(shown(solved));
  });

  it('is claimed by the list after an edit, and by no other', async () => {
    const { store } = await begun(Infinity);
    await open(TUESDAY, listOf(ANIMALS), store);
    const claimedBy = async (words) => (await levelsOn(TUESDAY, listOf(words))).claims(recordIn(store));
    expect(await claimedBy([...hand.slice(2), ...PLACES])).to.equal(true);
    expect(await claimedBy([...hand.slice(3), ...PLACES])).to.equal(false);
    expect(await claimedBy(hand)).to.equal(true);
  });
});

describe('a daily’s solution word', () => {
  const recipe = { ...PLAIN, seed: MONDAY, daily: true, single: true, level: creepyCrossword.dailyLevel };
  const vet = (levels, solutionWord) =>
    new Aids({ game: { solutionWord }, sheets: new Set() }).vetted(levels, recipe).prepare(1, []);
  // More of one letter than any day has.
  const SNORE = 'Z'.repeat(20);

  it('need not be spelled by the day’s words, of a long list or of the puns', async () => {
    await vet(await levelsOn(MONDAY, listOf(ANIMALS)), SNORE);
    await vet(builtInLevels(recipe), SNORE);
  });

  it('is refused if no day could spell it', async () => {
    const [long, short] = await Promise.all(
      [ANIMALS, ANIMALS.slice(0, 12)].map((words) => levelsOn(MONDAY, listOf(words))),
    );
    expect(await refusalOf(vet(long, 'zoo 7'))).to.match(/^bad-solution-word.*lacks: "7"\.$/);
    expect(await refusalOf(vet(long, 'a'.repeat(41)))).to.match(/^bad-solution-word.*may have 40/);
    expect(await refusalOf(vet(short, SNORE))).to.match(/^bad-solution-word/);
  });
});

describe('another day’s record', () => {
  const gridOf = (...answers) =>
    answers.map((answer, row) => ({ answer, clue: 'A clue', direction: 'across', position: [2 * row, 0] }));
  for (const [kind, file, edited, other] of [
    ['a short list', listOf(ANIMALS.slice(0, 6)), listOf(ANIMALS.slice(1, 12)), listOf(PLACES.slice(0, 6))],
    ['a grid', gridOf('BADGER', 'OTTER'), gridOf('BADGER', 'UTTER'), gridOf('NORWAY', 'KENYA')],
  ]) {
    it(`is claimed by ${kind} after an edit, and by no other`, async () => {
      const tab = await open(MONDAY, file);
      solve(tab, 1);
      const record = recordIn(tab.store);
      expect((await levelsOn(TUESDAY, edited)).claims(record)).to.equal(true);
      expect((await levelsOn(TUESDAY, other)).claims(record)).to.equal(false);
      const emptied = { ...record, rounds: record.rounds.map((round) => ({ ...round, body: {} })) };
      expect((await levelsOn(TUESDAY, edited)).claims(emptied)).to.equal(false);
    });
  }
});
