import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { readPuzzle } from '../../../src/puzzles.js';
import { mentionedBy } from '../../../src/puzzles/mentions.js';
import { forAll } from '../../support/properties.js';
import { sample } from '../../support/puzzle-files.mjs';

const nameOf = ({ number, direction }) => number + direction[0];
const entryOf = (name, clue = '') => ({
  number: name.slice(0, -1),
  direction: name.endsWith('a') ? 'across' : 'down',
  clue,
  cells: [{ row: 0, col: 0 }],
});
const OTHERS = '1a 5a 12a 17a 22a 23a 40a 60a 1d 2d 3d 5d 7d 10d'.split(' ').map((name) => entryOf(name));

/** What this names as the clue for 99 across. */
function named(clue) {
  const entry = entryOf('99a', clue);
  return mentionedBy({ cells: [[{ answer: 'A' }]], entries: [...OTHERS, entry] }, entry)
    .map(nameOf)
    .join(' ');
}

for (const [wanted, clues] of Object.entries({
  '12a': [
    ...['12 Across', '12-Across', '12 across', '12A', '12ac', '12 ac.', '12–ACROSS', '12\xa0Across'].map(
      (name) => `Partner of ${name} (5)`,
    ),
    ...['See 12', 'See 12 (5,3)', 'With 12', 'With 12, a saying', 'Old hat (see 12)', '12’s partner'],
    ...['Top 10, 12 Across', '12 Across, like 12-Across', 'In 1984, 12 Across', '99 or 12 Across'],
    ...['12 waagerecht', '12 waag.', 'le 12 horizontal', '12 horizontalement', '12 orizzontale'],
    ...['12 horizontaal', '12 poziomo', 'Siehe 12', 'Voir 12', 'Véase 12', 'Vedi 12', 'Zie 12', 'Patrz 12'],
  ],
  '3d': [
    'Like 3d',
    'Like 3 dn',
    'See 3D',
    '3 senkrecht',
    '3 vertical',
    '3 verticale',
    '3 verticaal',
    '3 pionowo',
  ],
  '17a 23a 40a': [
    '17-, 23- and 40-Across',
    '17-, 23-, and 40-Across',
    '17, 23 & 40 across',
    'See 17, 23, 40',
    '17/23/40 Across',
  ],
  '1d 5d': ['1 and 5 Down', '1 und 5 senkrecht', '1 et 5 verticalement', '1 e 5 verticais', '1 i 5 pionowo'],
  '1a 3d 5d': ['1-Across and 3- and 5-Down', '1A, 3D or 5D'],
})) {
  test(`a clue names ${wanted}`, () => {
    for (const clue of clues) assert.equal(named(clue), wanted, clue);
  });
}

test('a number that may be only a number names nothing', () => {
  for (const clue of [
    ...[
      '3D film',
      '3d printer',
      'Shown in 3-D',
      'Not 2D',
      'With 3D glasses',
      '1984 novel',
      '7 Up',
      'Top 10',
      'Top 10 (3,3)',
    ],
    ...[
      'Catch-22',
      'Catch-22 across the sea',
      'It goes 10 down the road',
      '10 Downing Street',
      '3 down, 2 to go',
    ],
    ...[
      'Plot (12)',
      'Plot (5,7)',
      'With 12 sides',
      'With 10,000 lakes',
      'See 12 months pass',
      'Begins with 12',
      '12',
    ],
    ...[
      '$10 down',
      '2.5 across',
      '1,010 down',
      '112 Across',
      '12 a day',
      '5-a-side',
      'Half of 12',
      '60’s music',
    ],
    ...['12 Down', '99 Across', 'See 1'],
  ])
    assert.equal(named(clue), '', clue);
});

test('a later part of a linked entry stands for it, and a cell that it only crosses does not', async () => {
  const linked = await readPuzzle(sample('guardian.json'));
  for (const [clue, wanted] of [
    ['Like 3 down', ['1a']],
    ['See 3', ['1a']],
    ['1ac or 3dn', ['1a']],
    ['2 across, 3 across', []],
  ]) {
    const entries = linked.entries.map((entry) => ({ ...entry, clue }));
    const puzzle = { ...linked, entries };
    assert.deepEqual(mentionedBy(puzzle, entries[1]).map(nameOf), wanted, clue);
    assert.deepEqual(mentionedBy(puzzle, entries[0]), []);
    assert.equal(mentionedBy(puzzle, entries[1]), mentionedBy(puzzle, entries[1]));
  }
});

test('any clue names each entry once at most, and never its own', () => {
  const piece = fc.constantFrom(
    '1',
    '12',
    '99',
    ' ',
    '-',
    ', ',
    ' and ',
    'Across',
    'down',
    'A',
    'See ',
    '(',
    ')',
  );
  forAll(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
    const names = named(pieces.join('')).split(' ');
    assert.ok(new Set(names).size === names.length && !names.includes('99a'));
  });
});
