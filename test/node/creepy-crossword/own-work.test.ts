import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { addressFor, memoryStore, openTab, PLAIN } from '../../support/engine.js';
import { forAll } from '../../support/properties.js';
import { upTo } from '../../../src/core/numbers.js';
import { pick, seededRandom } from '../../../src/core/random.js';
import { digest } from '../../../src/core/storage/keys.js';
import { ProgressStore } from '../../../src/core/storage/progress-store.js';
import { creepyCrossword } from '../../../src/creepy-crossword/game.js';
import { ownLevels } from '../../../src/creepy-crossword/levels/own-puzzle.js';
import { answerOf, fitsGrid, resume, workIn } from '../../../src/creepy-crossword/levels/work.js';
import { blankPosition, withCells } from '../../../src/creepy-crossword/rules/position.js';
import { Job } from '../../../src/core/job.js';
import { Search } from '../../../src/puzzles/layout/search.js';

/** A square with no blocks, which is the most that there can be to store. */
function rowsOf(side, seed) {
  const random = seededRandom(seed);
  return upTo(side).map(() => upTo(side).map(() => pick(random, [...'EEETTAAOINSHRDLU'])));
}

function fileOf(rows, wording = 'Clue') {
  const entry = (direction, index, letters) => ({
    grid_position: direction === 'across' ? [index, 0] : [0, index],
    direction,
    clue: `${wording} for ${direction} ${index}`,
    answer: letters.join(''),
  });
  return rows.flatMap((letters, index) => [
    entry('across', index, letters),
    entry(
      'down',
      index,
      rows.map((row) => row[index]),
    ),
  ]);
}

const open = async (file, store, address) =>
  openTab(creepyCrossword, await ownLevels(file, PLAIN), store, address);
const select = ({ engine }, entry, step = 0) => engine.dispatch({ type: 'select', entry, step });
const type = ({ engine }, text) =>
  [...text].forEach((letter) => engine.dispatch({ type: 'letter', letter, autocheck: true }));
const solveAll = ({ engine }) => engine.dispatch({ type: 'reveal', scope: 'puzzle', autocheck: true });
const picture = ({ engine }) =>
  engine.position.cells.map((row) =>
    row.map((cell) => (cell?.locked ? cell.text : (cell?.text.toLowerCase() ?? '.') || '-')).join(''),
  );
const wordsOf = ({ engine: { position } }) =>
  Object.fromEntries(
    position.puzzle.entries.map((entry) => [
      answerOf(position.puzzle, entry),
      entry.cells.map(({ row, col }) => position.cells[row][col].text || '-').join(''),
    ]),
  );
function write(tab, answer, text) {
  const { puzzle } = tab.engine.position;
  select(
    tab,
    puzzle.entries.findIndex((entry) => answerOf(puzzle, entry) === answer),
  );
  type(tab, text);
}

describe('work on an owner’s crossword', () => {
  it('takes under 250,000 characters for a year of solved 21×21 puzzles, each of which reopens', async () => {
    const store = memoryStore();
    const day = (number) =>
      open(fileOf(rowsOf(21, `${number}`)), store, { owner: `/puzzles/archive/2031/${number}` });
    for (const number of upTo(365)) {
      const tab = await day(number);
      type(tab, 'X');
      tab.clock.now += 1_234_567;
      solveAll(tab);
    }
    expect(store.size).to.be.below(250_000);
    expect([...store.texts.values()].join()).to.not.contain('Clue');
    for (const number of [0, 180, 364]) expect((await day(number)).engine.won).to.equal(true);
  });

  it('holds any text in any cell', async () => {
    const { puzzle } = (await open(fileOf(rowsOf(3, 'a')))).engine.position;
    forAll(
      fc.array(fc.oneof(fc.string({ unit: 'grapheme' }), fc.constantFrom(...'.-/()%!')), { maxLength: 9 }),
      (texts) => {
        const places = texts.map((_, index) => ({ row: Math.floor(index / 3), col: index % 3 }));
        const cellAt = ({ row, col }) => ({ text: texts[3 * row + col], locked: false });
        const position = withCells(blankPosition(puzzle), places, cellAt);
        expect(resume(JSON.parse(JSON.stringify(workIn(position, false))), puzzle)).to.eql(position);
      },
    );
  });

  it('outlasts the correction of any cell, which alone is unlocked', async () => {
    for (const side of [3, 5, 15]) {
      const [store, rows] = [memoryStore(), rowsOf(side, 'week 1')];
      const first = await open(fileOf(rows), store);
      type(first, `${rows[0].join('')}ZZ`);
      const expected = picture(first);
      expected[0] = expected[0].replace(/^./, (letter) => letter.toLowerCase());
      rows[0][0] = 'Q';
      const corrected = await open(fileOf(rows), store);
      expect(picture(corrected)).to.eql(expected);
      select(corrected, 0);
      type(corrected, 'Q');
      expect([picture(await open(fileOf(rows), store))[0], store.texts.size]).to.eql([rows[0].join(''), 1]);
    }
  });

  it('is not in next week’s puzzle in the same grid, and is still in last week’s', async () => {
    const store = memoryStore();
    for (const week of upTo(30)) {
      const tab = await open(fileOf(rowsOf(5, `${week}`)), store);
      expect(picture(tab).join('')).to.equal('-'.repeat(25));
      if (week % 2) solveAll(tab);
      else type(tab, 'ZZ');
    }
    expect(picture(await open(fileOf(rowsOf(5, '0')), store))[0]).to.equal('zz---');
  });

  it('fits a grid whose cells of two answers were stored as one', async () => {
    const file = 'Rebus: 1=C/B\n\n\n1A\nO1\n\n\nA1. One\nA3. Two\n\nD1. Three\nD2. Four';
    const puzzle = (await ownLevels(file, PLAIN)).deal(1).puzzle;
    const cells = puzzle.cells.map((row) =>
      row.map(({ answer, also }) => ({ answer: also ? 'C/B' : answer })),
    );
    const before = blankPosition({ ...puzzle, cells });
    const work = workIn(
      withCells(before, [{ row: 0, col: 0 }], () => ({ text: 'C/B', locked: true })),
      false,
    );
    expect(fitsGrid(work, puzzle)).to.equal(true);
    expect(resume(work, puzzle).cells[0][0]).to.eql({ text: 'C', locked: true });
  });

  it('outlasts a level that is added to the file', async () => {
    const [one, two] = ['a', 'b'].map((seed) => ({ entries: fileOf(rowsOf(4, seed)) }));
    const first = await open({ levels: [one] });
    solveAll(first);
    const { engine } = await open({ levels: [one, two] }, first.store);
    expect([engine.won, [...engine.results.keys()]]).to.eql([true, [1, 2]]);
  });

  it('is restored with the present wording, and a save of another puzzle stands alone', async () => {
    const rows = rowsOf(5, 'a');
    const first = await open(fileOf(rows, 'Clew'));
    type(first, 'ZZ');
    const mended = await open(fileOf(rows, 'Clue'));
    mended.engine.restore(first.engine.save());
    expect([mended.engine.position.puzzle.entries[0].clue, picture(mended)]).to.eql([
      'Clue for across 0',
      picture(first),
    ]);

    const other = await open(fileOf(rowsOf(5, 'b')));
    other.engine.restore(first.engine.save());
    expect((await open(fileOf(rowsOf(5, 'b')), other.store)).engine.position.puzzle).to.eql(
      first.engine.position.puzzle,
    );
  });

  it('keeps its own cursor in each tab, whose moving stores nothing', async () => {
    const [store, file] = [memoryStore(), fileOf(rowsOf(5, 'a'))];
    const [one, other] = [await open(file, store), await open(file, store)];
    type(one, 'ZZ');
    const stored = [...store.texts];
    select(other, 3);
    expect([[...store.texts], other.heard('game-change')]).to.eql([stored, []]);
    type(other, 'Y');
    type(one, 'X');
    expect(picture(one)).to.eql(['zzx--', '-----', '-----', 'y----', '-----']);
  });

  it('is cut down from the whole files that version 1 stored, so that a full store takes more', async () => {
    const [store, files] = [memoryStore(), upTo(5).map((day) => fileOf(rowsOf(15, `${day}`)))];
    for (const file of files) {
      const tab = await open(file);
      type(tab, 'ZZ');
      const key = ['creepy-crossword', '/post', 1, null, '', digest(tab.progress.levels.identity)];
      store.set(`parlour-games:${JSON.stringify(key)}`, tab.engine.save());
    }
    store.room = store.size;
    await open(fileOf(rowsOf(5, 'today')), store);
    // The game has just sent for it.
    await import('../../../src/creepy-crossword/levels/tidy.js');
    for (let turns = 0; turns < 100 && store.size > store.room / 4; turns++) await new Job([].values()).run();
    expect(store.size).to.be.below(store.room / 4);
    for (const file of files) expect(picture(await open(file, store))[0]).to.match(/^zz-/);
  });
});

describe('work on a word list', () => {
  const LIST = 'ghost: Sheet\nbroom: Sweeper\ntomb: Vault\nwich: Hag\nspider: Spinner\nmoon: Lamp';

  it('follows its words when one is corrected', async () => {
    const first = await open(LIST);
    write(first, 'SPIDER', 'SPIDER');
    write(first, 'WICH', 'WI');
    const words = wordsOf(await open(LIST.replace('wich', 'witch'), first.store));
    expect([words.SPIDER, words.WITCH.slice(0, 2)]).to.eql(['SPIDER', 'WI']);
  });

  it('follows its words when the owner names a language that cuts or capitalises them otherwise', async () => {
    for (const [lang, list, solved, begun, typed, after] of [
      [
        'nl',
        'ijzer: Iron\nvijf: Five\nrijk: Rich\npot: Jar',
        'IJZER',
        'VIJF',
        'VIJ',
        { IJZER: 'IJZER', VIJF: 'VIJ-' },
      ],
      [
        'tr',
        'dil: Tongue\nfil: Elephant\nkum: Sand\nbir: One',
        'DIL',
        'KUM',
        'KU',
        { DİL: 'DİL', KUM: 'KU-' },
      ],
    ]) {
      const first = await open(list);
      write(first, solved, solved);
      write(first, begun, typed);
      const next = openTab(creepyCrossword, await ownLevels(list, { ...PLAIN, lang }), first.store);
      expect(wordsOf(next)).to.include(after);
      expect(
        creepyCrossword.describe(next.engine.round).entries.filter((entry) => entry.solved),
      ).to.have.length(1);
    }
  });

  it('is not in a list that shares only some words', async () => {
    const first = await open(LIST);
    solveAll(first);
    const next = await open(LIST.replace('wich', 'bat').replace('moon', 'star'), first.store);
    expect(Object.values(wordsOf(next)).join('')).to.match(/^-+$/);
  });

  it('spares its list another layout, also at a reset', async (test) => {
    const first = await open(LIST);
    type(first, 'Z');
    const searches = test.mock.method(Search.prototype, 'fitAll');
    const prepared = async (store) => {
      const levels = await ownLevels(LIST, PLAIN);
      await new ProgressStore(creepyCrossword, levels, store, addressFor(creepyCrossword), () => 0).prepare();
      return openTab(creepyCrossword, levels, store);
    };
    const again = await prepared(first.store);
    expect(picture(again)).to.eql(picture(first));
    again.engine.goTo(1);
    expect(searches.mock.callCount()).to.equal(0);
    await prepared(memoryStore());
    expect(searches.mock.callCount()).to.be.above(0);
  });
});
