import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import fc from 'fast-check';
import { ownLevels } from '../../../src/creepy-crossword/levels/own-puzzle.js';
import { PuzzleError, readPuzzle } from '../../../src/puzzles.js';
import { alphabetOf } from '../../../src/puzzles/alphabet.js';
import { ENGLISH, fills } from '../../../src/puzzles/english.js';
import { UNKNOWN } from '../../../src/puzzles/puzzle.js';
import { PLAIN } from '../../support/engine.js';
import { mutations } from '../../support/properties.js';
import { assertRefused, rowsOf, sample, watchWarnings } from '../../support/puzzle-files.mjs';
import { guardian, ipuz, jpz, JPZ, PUZ, xd, XD } from '../../support/setters-files.mjs';

const FOLDER = new URL('../../../../shared/data/crosswords/kotwords/', import.meta.url);
const asContest = async (input, lang) =>
  (await ownLevels(input, { ...PLAIN, lang, contest: true })).deal(1).puzzle;
const withheld = (puzzle) => ({
  ...puzzle,
  contest: true,
  cells: puzzle.cells.map((row) => row.map((cell) => cell && { ...cell, answer: UNKNOWN })),
});
const locked = (lock) => Buffer.from(PUZ).fill(lock, 0x32, 0x33);
const xdWith = (filler) => xd([/gHOST[^]*?ELVES/, (grid) => grid.replace(/\w/g, filler)], [/ ~ \w+/g, '']);
const filled = (data) =>
  (data.solution = data.solution.map((row) => row.map((cell) => (cell === '#' ? cell : 'X'))));
const IPUZ = ipuz((data) => delete data.solution);
const GUARDIAN = guardian(({ entries }) => entries.forEach((each) => delete each.solution));
const UNCIRCLED = xd(['gHOST', 'GHOST']);

for (const [form, input, solved, code = 'no-solution'] of [
  ['a .puz flagged as having none', locked(2), PUZ],
  ['a scrambled .puz', locked(4), PUZ, 'scrambled'],
  ['an .ipuz with no solution', IPUZ, sample('owlet.ipuz')],
  ['an .ipuz of Xs', ipuz(filled), sample('owlet.ipuz')],
  ['a .jpz with no solution', jpz([/ solution="\w+"/g, '']), JPZ],
  ['an .xd of full stops', xdWith('.'), UNCIRCLED],
  ['an .xd of Xs', xdWith('X'), UNCIRCLED],
  ['a prize Guardian', GUARDIAN, sample('guardian.json')],
]) {
  test(`${form} is a contest with all but its answers, or else is refused with the way to play it`, async (context) => {
    watchWarnings(context);
    assert.deepEqual(await asContest(input), withheld(await readPuzzle(solved)));
    await assertRefused(input, code, 'hand-in');
    await assertRefused(input, code, 'hand-in', { contest: true });
  });
}

test(
  'the reference contests are read',
  { skip: !existsSync(FOLDER) && 'the reference crosswords are absent' },
  async () => {
    const read = (name) => readFileSync(new URL(name, FOLDER));
    const wanted = withheld(await readPuzzle(read('test.puz')));
    for (const kind of ['puz', 'ipuz', 'jpz'])
      assert.deepEqual(await asContest(read(`test-no-solution.${kind}`)), wanted, kind);
  },
);

test('a file with its solution is no contest, and one that lacks a part of it is refused', async () => {
  assert.deepEqual(await asContest(XD), await readPuzzle(XD));
  for (const input of [
    ipuz(({ solution }) => (solution[4][1] = 0)),
    jpz([' solution="H"', '']),
    xd(['A#T', '.#T']),
    guardian(({ entries }) => delete entries[3].solution),
  ])
    await assert.rejects(asContest(input), { code: 'no-solution', message: /for the cell at row .* won\.$/ });
});

test('a contest keeps its given letters', async () => {
  const giving = (hide) => ipuz((data) => (hide(data), (data.puzzle[0][1] = { cell: 0, value: 'h' })));
  for (const input of [
    giving((data) => delete data.solution),
    giving(filled),
    jpz([/ solution="(?!H)\w+"/g, ''], ['"H"', '"H" hint="true"']),
    `## Grid\n?????\n?#?#?\n?#?#?\n?###?\n?????\n## Start\n?H...\n## Clues\n${String(XD)
      .match(/^[AD]\d.*(?= ~)/gm)
      .join('\n')}`,
  ]) {
    const puzzle = await asContest(input);
    assert.equal(rowsOf(puzzle)[0], '?H???');
    assert.deepEqual(
      puzzle.cells.flat().filter((cell) => cell?.given),
      [{ answer: 'H', given: true }],
    );
  }
});

test('a contest’s cell that is in no word is not given', async () => {
  const data = {
    dimensions: { width: 4, height: 1 },
    puzzle: [[1, 0, '#', 0]],
    clues: { Across: [[1, 'Two']] },
  };
  assert.deepEqual((await asContest(data)).cells[0][3], { answer: UNKNOWN });
});

test('a diagramless contest is refused, as nothing shows its blocks', async () => {
  const blank = ipuz((data) => {
    delete data.solution;
    Object.assign(data, { kind: ['http://ipuz.org/crossword/diagramless#1'], puzzle: [] });
  });
  await assert.rejects(asContest(blank), { code: 'variety', message: /diagramless/ });
});

test('a contest with any value changed gives a puzzle or a PuzzleError', (context) => {
  watchWarnings(context);
  const check = (input) =>
    asContest(input).then(
      ({ entries }) => assert.ok(entries.every(({ cells }) => cells.length > 0)),
      (error) => assert.ok(error instanceof PuzzleError, error.stack),
    );
  return fc.assert(fc.asyncProperty(fc.oneof(mutations(IPUZ), mutations(GUARDIAN)), check), {
    seed: 1313,
    numRuns: 1000,
  });
});

test('a contest has the keys of its language, and none for an unknown answer', async () => {
  for (const [lang, first, extra = ''] of [
    [null, 'Q'],
    ['en-GB', 'Q'],
    ['qaa', 'Q'],
    ['es', 'Q', 'Ñ'],
    ['sv', 'Q', 'ÅÄÖ'],
    ['el', 'Ε'],
    ['uk', 'Й', 'ІЄ'],
    ['sr', 'Й', 'ЂЈЉ'],
    ['sr-Latn', 'Q', 'Đ'],
    ['he', 'ק'],
    ['ko', 'ㅂ'],
    ['ja', undefined, 'あん'],
    ['hi', undefined, 'कह'],
  ]) {
    const puzzle = await asContest(IPUZ, lang);
    const alphabet = alphabetOf(puzzle);
    const { rows, extras } = alphabet;
    assert.equal(rows[0]?.[0], first, lang);
    assert.ok(
      extra ? [...extra].every((key) => extras.includes(key)) : first !== 'Q' || extras.length === 0,
      lang,
    );
    assert.equal(puzzle.rightToLeft, lang === 'he' || undefined);
    assert.ok(
      [...rows.flat(), ...extras].every((key) => !fills(alphabet, key, UNKNOWN)),
      lang,
    );
    assert.deepEqual([alphabet.isWritable(UNKNOWN), alphabet.matches(UNKNOWN, UNKNOWN)], [false, false]);
  }
  assert.equal(ENGLISH.isWritable(UNKNOWN), false);
});
