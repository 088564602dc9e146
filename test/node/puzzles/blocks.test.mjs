import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readPuzzle } from '../../../src/puzzles.js';
import { gapsOf } from '../../../src/puzzles/blocks.js';
import { puzzleOf } from '../../support/crosswords.js';
import { sample } from '../../support/puzzle-files.mjs';
import { ipuz, jpz, xd } from '../../support/setters-files.mjs';

const SIGNS = { block: '#', hole: 'o', space: '_' };
const drawn = (puzzle) => {
  const gapAt = gapsOf(puzzle);
  return puzzle.cells
    .map((cells, row) => cells.map((cell, col) => (cell ? '.' : SIGNS[gapAt({ row, col })])).join(''))
    .join(' ');
};

test('where no blocks are listed, a dense grid has them and a loose one has space', () => {
  assert.equal(drawn(puzzleOf(['CAT', 'O#O', 'WEE'])), '... .#. ...');
  assert.equal(drawn(puzzleOf(['CAT', 'O##', 'W##'])), '... .__ .__');
});

test('listed blocks decide, and space with a cell on each side is a hole', () => {
  assert.equal(drawn(puzzleOf(['CAT', 'O#O', 'WE#'], { blocks: [] })), '... .o. .._');
  assert.equal(drawn(puzzleOf(['CAT', 'O##', 'W##'], { blocks: [{ row: 1, col: 2 }] })), '... ._# .__');
});

test('space of any shape is a hole if it is enclosed, even by corners, and not if it has a way out', () => {
  const laidOut = (...rows) => drawn(puzzleOf(rows, { blocks: [] }));
  assert.equal(laidOut('CATS', 'O##E', 'WREN'), '.... .oo. ....');
  assert.equal(laidOut('CATS', 'O##E', '#A#E', '#TIN'), '.... .oo. _.o. _...');
  assert.equal(laidOut('CATS', 'O##E', 'WE#A'), '.... .__. .._.');
});

test('every setter’s format lists its black squares', async () => {
  const places = ['11', '13', '21', '23', '31', '32', '33'].map(([row, col]) => ({ row: +row, col: +col }));
  for (const name of ['owlet.puz', 'owlet.ipuz', 'owlet.jpz', 'owlet.xd', 'guardian.json'])
    assert.deepEqual((await readPuzzle(sample(name))).blocks, places, name);
});

test('a void is no black square', async () => {
  for (const input of [
    ipuz(({ puzzle }) => puzzle[3].fill(null, 1, 4)),
    jpz([/y="4" type="block"/g, 'y="4" type="void"']),
    jpz(
      [/<cell.*"block".*/g, ''],
      ['</grid>', '<cell x="2" y="2-3" type="block"/><cell x="4" y="3-2" type="block"/></grid>'],
    ),
    xd(['V###B', 'V___B']),
  ])
    assert.equal(drawn(await readPuzzle(input)), '..... .#.#. .#.#. .ooo. .....');
});

test('blocks keep their places in a margin, and in a grid that is stored from the right', async () => {
  const puzzle = await readPuzzle({
    dimensions: { width: 4, height: 3 },
    puzzle: [
      [null, null, '#', '#'],
      [null, 2, 0, 1],
      [null, 0, '#', 0],
    ],
    solution: [[], [null, 'ג', 'ב', 'א'], [null, 'ה', '#', 'ד']],
    clues: {
      Across: [[1, 'One']],
      Down: [
        [1, 'Two'],
        [2, 'Three'],
      ],
    },
  });
  assert.equal(drawn(puzzle), '##__ ..._ .#._');
});

test('words that are laid out have no blocks, and placed ones do not say', async () => {
  assert.deepEqual((await readPuzzle(sample('list.csv'))).blocks, []);
  assert.deepEqual((await readPuzzle([{ answer: 'cat', clue: 'Pet' }])).blocks, []);
  assert.equal('blocks' in (await readPuzzle(sample('level.v1.json'))), false);
});
