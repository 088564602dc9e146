import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readPuzzle } from '../../../src/puzzles.js';
import { entry, SMALL_CROSSWORD } from '../../support/play.js';
import { assertRefused, cluesOf, rowsOf } from '../../support/puzzle-files.mjs';

const TEXT = JSON.stringify(SMALL_CROSSWORD, null, 1);
const [CAT, COW] = SMALL_CROSSWORD;
const read = (data) => readPuzzle(JSON.stringify(data));

test('level JSON is numbered by its places, across before down', async () => {
  const puzzle = await read([entry(0, 2, 'down', 'TOE'), entry(2, 0, 'across', 'WEE'), COW, CAT]);
  assert.deepEqual(rowsOf(puzzle), ['CAT', 'O#O', 'WEE']);
  assert.equal(puzzle.entries.map(({ number, direction }) => number + direction[0]).join(), '1a,3a,1d,2d');
});

test('level JSON takes each way of writing a position, counted from 0 or 1, in any letter case', async () => {
  const toe = { direction: ' DOWN', clue_text: 'Digit', answer_string: 'Toe' };
  for (const second of [
    ...[{ row: 1, col: 3 }, [1, 3], { x: 3, y: 1 }, { row: '1', col: '3' }].map((place) => ({
      ...toe,
      grid_position: place,
    })),
    { ...toe, row: 1, column: 3 },
    { GridPosition: { Row: 1, Col: 3 }, Direction: 'Down', clueText: 'Digit', ANSWER: 'toe' },
  ]) {
    assert.deepEqual(rowsOf(await read([entry(1, 1, 'Across', 'cat'), second])), ['CAT', '##O', '##E']);
  }
});

test('level JSON with no positions is laid out as the same word list would be', async () => {
  const entries = [
    { answer_string: 'CAT', clue_text: 'Purrer' },
    { word: 'cow', clue: 'Mooer', direction: 'down' },
  ];
  const list = await readPuzzle('cat: Purrer\ncow: Mooer');
  assert.deepEqual(await read({ title: 'Farm', notes: 'Easy', entries }), {
    ...list,
    title: 'Farm',
    notes: 'Easy',
  });
});

test('level JSON is read as Windows, a CMS and an editor leave it', async () => {
  for (const input of [
    Buffer.from(`\uFEFF${TEXT}\r\n`),
    Buffer.from(`\uFEFF${TEXT}`, 'utf16le'),
    TEXT.replace(/"(\w+)"/g, '“$1”').replaceAll(' ', '\xa0'),
    `// Week 1\n${TEXT.replace('},', '}, /* "the [first" */').replace(/\s*]$/, ',\n]')}`,
    `\`\`\`json\n${TEXT}\n\`\`\``,
  ]) {
    assert.deepEqual(rowsOf(await readPuzzle(input)), ['CAT', 'O##', 'W##']);
  }
});

test('a clue in level JSON keeps what looks like a comment, a bracket or markup', async () => {
  const clue = `"//a" /* b */ ,] \\ <i>c</i> ${'['.repeat(70)}`;
  assert.deepEqual(cluesOf(await read([{ ...CAT, clue_text: clue }])), { CAT: clue });
});

for (const [input, code, words] of [
  [[CAT, { ...COW, clue_text: undefined }], 'bad-entry', 'entry 2 ("COW") has no clue_text'],
  [[CAT, { ...COW, grid_position: undefined }], 'bad-entry', 'entry 2 ("COW") has no grid_position'],
  [[CAT, { ...COW, direction: 'up' }], 'bad-entry', 'needs "across" or "down" as its direction, not "up"'],
  [[{ ...CAT, grid_position: { row: -1, col: 0 } }], 'bad-entry', 'entry 1 ("CAT") needs a row and a col'],
  [[CAT, { ...COW, answer_string: 'C' }], 'bad-entry', 'entry 2 ("C") needs two letters or more'],
  [[{ ...CAT, answer_string: 'C&T' }], 'bad-entry', 'has "&" in its answer'],
  [[CAT, null], 'bad-entry', 'entry 2 must be an object, not null'],
  [
    [CAT, entry(0, 0, 'down', 'DOG')],
    'bad-crossing',
    '("CAT") and entry 2 ("DOG") put C and D in the cell at row 0',
  ],
  [[CAT, entry(0, 1, 'across', 'ATE')], 'bad-crossing', 'both run across'],
  [
    { levels: [{ entries: [CAT] }, { entries: [{}] }] },
    'bad-entry',
    'In level 2, entry 1 has no answer_string',
  ],
  [{ levels: [[CAT], [COW]] }, 'several-levels', '2 levels'],
  [{ version: 2, levels: [] }, 'bad-version', 'version 2'],
  [[], 'empty', 'empty'],
  [{ words: [] }, 'unknown-format', 'a list of entries'],
  [TEXT.replace('"across",', '"across"'), 'bad-json', 'line 8'],
]) {
  test(`level JSON is refused with ${code}: ${words}`, () =>
    assertRefused(typeof input === 'string' ? input : JSON.stringify(input), code, words));
}
