import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { PuzzleError, readPuzzle } from '../../../src/puzzles.js';
import { gapsOf } from '../../../src/puzzles/blocks.js';
import { writeIpuz } from '../../../src/puzzles/formats/ipuz/write.js';
import { isList } from '../../../src/puzzles/formats/level.js';
import { layingOut } from '../../../src/puzzles/formats/placing.js';
import { readPuzzles } from '../../../src/puzzles/formats/read.js';
import { inSlices } from '../../../src/core/job.js';
import { numberAt, placesIn } from '../../../src/puzzles/puzzle.js';
import { gridReadIndependently, readIndependently } from '../../support/ipuz.mjs';
import { answerTo, sample } from '../../support/puzzle-files.mjs';
import { ipuz } from '../../support/setters-files.mjs';

const SAMPLES = new URL('../../samples/', import.meta.url);
const SHARED = new URL('../../../../shared/data/', import.meta.url);
const DOT = 'data:image/gif;base64,R0lGODlhAQABAAAAACwAAAAAAQABAAACAkQBADs=';
const AWKWARD = `"Boo!" it's </script> &amp; <b>café</b> & x<y <!-- \\ &#39;`;

/** As the element reads with `hand-in`, which takes a contest too. */
const levelsIn = (file, lang = null) => readPuzzles(file, { seed: '', lang, contest: true, warn() {} });
const firstIn = async (file, lang) => (await levelsIn(file, lang))[0];
const written = (puzzle) => JSON.parse(writeIpuz(puzzle));
const csv = (rows) =>
  rows.map((cells) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join()).join('\n');
const placed = (...entries) =>
  entries.map(([position, direction, answer]) => ({ position, direction, answer, clue: `Not ${answer}` }));

/** Placed level JSON names no blocks, and ipuz must: they are those that the element draws. */
function withBlocks(puzzle) {
  const gaps = placesIn(puzzle.cells.map((cells) => cells.map((cell) => !cell)));
  return { blocks: gaps.filter((place) => gapsOf(puzzle)(place) === 'block'), ...puzzle };
}

async function assertOursReads(puzzle) {
  const text = writeIpuz(puzzle);
  assert.deepEqual(await firstIn(text, puzzle.lang), withBlocks(puzzle));
  assert.deepEqual(await firstIn(text), withBlocks(puzzle));
}

function assertTheirsReads(puzzle) {
  const text = writeIpuz(puzzle);
  assert.deepEqual(readIndependently(text), {
    title: puzzle.title,
    entries: puzzle.entries.map((entry) => {
      const { number, direction, clue } = entry;
      return { number, direction, clue, answer: answerTo(puzzle, entry) };
    }),
  });
  assert.deepEqual(
    gridReadIndependently(text),
    puzzle.cells.map((cells, row) =>
      cells.map((cell, col) => cell && { number: numberAt(puzzle, { row, col }) ?? '', answer: cell.answer }),
    ),
  );
}

async function assertBothRead(level) {
  const puzzle = isList(level) ? await inSlices(layingOut(level, { seed: '', gridSize: null })) : level;
  await assertOursReads(puzzle);
  assertTheirsReads(puzzle);
  return puzzle;
}

const roundTrip = async (file, lang) => assertBothRead(await firstIn(file, lang));

describe('a word list written as ipuz', () => {
  it('is a plain crossword, whose gaps are omitted cells', async () => {
    const puzzle = await roundTrip(placed([[0, 0], 'across', 'a bc'], [[0, 0], 'down', 'a-de']));
    assert.deepEqual(written({ ...puzzle, title: 'Bats & cats', blocks: [] }), {
      version: 'http://ipuz.org/v2',
      kind: ['http://ipuz.org/crossword#1'],
      title: 'Bats &amp; cats',
      showenumerations: true,
      dimensions: { width: 3, height: 3 },
      puzzle: [
        [1, 0, 0],
        [0, null, null],
        [0, null, null],
      ],
      solution: [
        ['A', 'B', 'C'],
        ['D', null, null],
        ['E', null, null],
      ],
      clues: {
        Across: [{ number: 1, clue: 'Not a bc', enumeration: '1,2' }],
        Down: [{ number: 1, clue: 'Not a-de', enumeration: '1-2' }],
      },
    });
  });

  it('keeps text that looks like markup, wherever it stands', async () => {
    const text = `${AWKWARD}\nand a second line`;
    const puzzle = await roundTrip({
      ...{ title: text, author: text, copyright: text, notes: text },
      entries: [{ answer: 'black cat', clue: text, explanation: text, image: DOT, alt: text }],
    });
    assert.deepEqual([puzzle.notes, puzzle.entries[0].picture.alt], [text, text]);
  });

  it('keeps words that cross nothing', async () => {
    const puzzle = await roundTrip('abc: First\ndef: Second\nghi: Third');
    assert.equal(placesIn(puzzle.cells).length, 9);
  });

  it('keeps an enumeration that its clue seems to contradict', async () => {
    const puzzle = await roundTrip([{ answer: 'raven', clue: 'Poem (18)' }]);
    assert.equal(puzzle.entries[0].enumeration, '5');
  });

  it('does not show a lone picture’s description as its clue', async () => {
    const puzzle = await roundTrip([{ answer: 'apple', image: DOT, alt: 'A red fruit' }]);
    assert.equal(puzzle.entries[0].clue, '');
  });

  it('puts a picture with no description in the field that ipuz has for it', async () => {
    const puzzle = await roundTrip([{ answer: 'apple', clue: 'Fruit', image: DOT }]);
    assert.equal(Object.values(written(puzzle).clues).flat()[0].image, DOT);
  });

  it('keeps an SVG whose address holds quotes and an attribute named alt', async () => {
    const image = `data:image/svg+xml,<svg alt='no' id="a&amp;b"></svg>`;
    const puzzle = await roundTrip([{ answer: 'apple', clue: 'Fruit', image, alt: 'Its src="x"' }]);
    assert.equal(puzzle.entries[0].picture.src, image);
  });

  for (const [lang, words, cell] of [
    ['nl-BE', 'ijsbeer prijs', 'IJ'],
    ['de', 'straße größe', 'Ö'],
    ['tr', 'kedi ılık', 'İ'],
    ['el', 'γάτα νερό', 'Ά'],
    ['he', 'שלום חלום', 'ש'],
    ['ar', 'كتاب باب', 'ك'],
    ['hi', 'नमस्ते किताब', 'स्ते'],
    ['ko', '사과 과자', '과'],
    ['en', '100 2001', '0'],
  ]) {
    it(`keeps the language ${lang} and its cell ${cell}, with or without the lang option`, async () => {
      const puzzle = await roundTrip(
        words.split(' ').map((answer) => ({ answer, clue: 'A word' })),
        lang,
      );
      assert.equal(puzzle.lang, lang);
      assert.ok(puzzle.cells.flat().some((each) => each?.answer === cell));
    });
  }

  it('collapses white space, as HTML does', async () => {
    const puzzle = await readPuzzle([{ answer: 'cat', clue: 'One  two\xa0three\n\nfour' }]);
    assert.equal((await readPuzzle(writeIpuz(puzzle))).entries[0].clue, 'One two three\nfour');
  });

  it('comes back the same, whatever its words and text', async () => {
    const pieces = [...AWKWARD.split(' '), ...'<>&"\' \xa0,é😀ש', '<img src=x>', '&nbsp;', '(3)', 'See 1'];
    const text = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((all) => `Q${all.join('')}`);
    const wordFrom = (letters) =>
      fc.string({ unit: fc.constantFrom(...letters), minLength: 2, maxLength: 4 });
    const rowFrom = (letters) =>
      fc.tuple(
        fc.tuple(wordFrom(letters), fc.constantFrom('', ' ', '-'), wordFrom(letters)),
        fc.oneof(text, fc.constant('')),
        fc.constantFrom('', DOT, 'images/a.png?b=1&copy=2'),
        text,
        fc.oneof(text, fc.constant('')),
      );
    const lists = fc
      .constantFrom(
        ['en', 'aest'],
        ['nl', 'ijek'],
        ['de', 'aßüe'],
        ['el', 'αάτς'],
        ['he', 'שלומ'],
        [null, 'iıak'],
      )
      .chain(([lang, letters]) =>
        fc.tuple(fc.constant(lang), fc.array(rowFrom(letters), { minLength: 1, maxLength: 6 })),
      );
    await fc.assert(
      fc.asyncProperty(lists, async ([lang, rows]) => {
        const header = ['answer', 'clue', 'image', 'alt', 'explanation'];
        await roundTrip(csv([header, ...rows.map(([answer, ...rest]) => [answer.join(''), ...rest])]), lang);
      }),
      { seed: 1313, numRuns: 60 },
    );
  });
});

describe('a setter’s grid written as ipuz', () => {
  it('keeps circles, shades, bars, given cells and other answers', async () => {
    const puzzle = await roundTrip(
      ipuz((data) => {
        data.puzzle[0][1] = { cell: 0, value: 'H', style: { color: '000123', barred: 'T' } };
        data.puzzle[4][1] = { cell: 0, style: { barred: 'R' } };
        data.puzzle[1][1] = null;
        data.solution[0][3] = ['1', '2'];
      }),
    );
    assert.deepEqual(puzzle.cells[0].slice(0, 4), [
      { answer: 'G', circle: true },
      { answer: 'H', shade: '#000123', bars: ['top'], given: true },
      { answer: 'O' },
      { answer: '1', also: ['2'] },
    ]);
  });

  it('keeps emphasis that nests, overlaps and meets', async () => {
    const clue = '<b><i>Both</i></b> H<sub>2</sub><sup>+</sup> <i>one <b>two</i><br>three</b> &lt;i&gt;';
    const puzzle = await roundTrip(ipuz((data) => (data.clues.Across[0][1] = clue)));
    assert.equal(written(puzzle).clues.Across[0].clue, clue.replace('<br>', '<br/>'));
  });

  it('changes its marks where a given 0 or an answer # would pass for one', async () => {
    const puzzle = await readPuzzle(sample('owlet.ipuz'));
    const top = puzzle.cells[0].with(1, { answer: '0', given: true }).with(3, { answer: '#' });
    await assertOursReads({ ...puzzle, cells: puzzle.cells.with(0, top) });
  });

  it('links a clue by numbers, and gives its later part a clue that points back', async () => {
    const puzzle = await roundTrip(
      ipuz((data) => {
        data.clues.Across[0][0] = '1,3d';
        data.clues.Down.pop();
      }),
    );
    const { Across, Down } = written(puzzle).clues;
    assert.deepEqual(Across[0].continued, [{ direction: 'Down', number: 3 }]);
    assert.deepEqual(Down.at(-1), { number: 3, clue: 'See 1 Across' });
  });

  it('lists every clue’s cells once numbers cannot find one word', async () => {
    const puzzle = await roundTrip(
      ipuz((data) => {
        const cells = [5, 4, 3, 2, 1].map((col) => [col, 5]);
        data.clues.Across[1] = { number: 9, clue: 'Backwards', cells };
      }),
    );
    assert.ok(Object.values(written(puzzle).clues).every((clues) => clues.every(({ cells }) => cells)));
  });

  it('keeps a light with no clue, a cell in no light and numbers that are not the usual', async () => {
    const puzzle = await roundTrip(
      ipuz((data) => {
        data.puzzle[0][2] = data.clues.Down[1][0] = '2a';
        data.puzzle[3][2] = { cell: 0, style: { barred: 'TB' } };
        data.solution[3][2] = 'Z';
        data.clues.Across.pop();
      }),
    );
    assert.equal(puzzle.entries.filter(({ clue }) => clue === '—').length, 2);
  });

  it('keeps a number that looks like a link', async () => {
    const puzzle = await readPuzzle(sample('owlet.ipuz'));
    const last = { ...puzzle.entries.at(-1), number: '3/7' };
    await assertOursReads({ ...puzzle, entries: puzzle.entries.with(-1, last) });
  });

  it('keeps placed words that run into each other', async () => {
    const puzzle = await roundTrip(
      placed([[0, 0], 'across', 'cat'], [[0, 0], 'down', 'cow'], [[1, 0], 'across', 'ox']),
    );
    assert.equal(puzzle.entries.length, 3);
  });

  it('gives a contest no solution, and keeps its given letters and its direction', async () => {
    const contest = ipuz((data) => {
      delete data.solution;
      data.puzzle[0][1] = { cell: 0, value: 'ש' };
    });
    const puzzle = await roundTrip(contest, 'he');
    assert.deepEqual([puzzle.contest, puzzle.rightToLeft, puzzle.cells[0][1].given], [true, true, true]);
    assert.ok(!('solution' in written(puzzle)));
  });
});

describe('an ipuz file’s extensions', () => {
  it('stand at the top level, unchanged, and cannot end a script', async () => {
    const puzzle = await readPuzzle(sample('owlet.ipuz'));
    const list = `${AWKWARD}\xa0\ufeff\ufffd`;
    const text = writeIpuz(puzzle, { 'example:list': list });
    assert.equal(JSON.parse(text)['example:list'], list);
    assert.doesNotMatch(text, /<\/script|<!--/i);
    assert.deepEqual(await readPuzzle(text), puzzle);
  });

  it('name a language that gives way to the lang option, and is passed over if malformed', async () => {
    const langOf = async (stated, lang) =>
      (
        await readPuzzle(
          ipuz((data) => (data['parlour:lang'] = stated)),
          { lang },
        )
      ).lang;
    assert.equal(await langOf('nl', 'de'), 'de');
    for (const stated of ['not a tag', '', 7, null, {}]) assert.equal(await langOf(stated), undefined);
  });
});

describe('every readable file comes back the same from ipuz', () => {
  for (const [name, folder, fewest] of [
    ['the samples', SAMPLES, 10],
    ['the reference crosswords', new URL('crosswords/', SHARED), 20],
    ['the reference cases', new URL('cases/', SHARED), 25],
  ]) {
    it(`among ${name}`, { skip: !existsSync(folder) && `${name} are absent` }, async (context) => {
      const listing = new URL('expected.json', folder);
      const expected = existsSync(listing) ? JSON.parse(readFileSync(listing, 'utf8')) : {};
      let count = 0;
      for (const path of readdirSync(folder, { recursive: true }).filter((each) => /\.\w+$/.test(each))) {
        const [file, lang] = [readFileSync(new URL(path, folder)), expected[path]?.lang];
        const levels = await levelsIn(file, lang).catch((error) => {
          if (error instanceof PuzzleError) return [];
          throw error;
        });
        for (const level of levels)
          await context.test(`${path} is read back by both`, () => assertBothRead(level));
        count += levels.length;
      }
      assert.ok(count >= fewest, `only ${count} were read`);
    });
  }
});

it('an answer’s punctuation is dropped once another program has changed its letters', async () => {
  const text = writeIpuz(await readPuzzle("l'eau: Water"));
  assert.equal((await firstIn(text)).entries[0].punctuated, 'L’EAU');
  assert.equal((await firstIn(text.replace('"E"', '"O"'))).entries[0].punctuated, undefined);
});
