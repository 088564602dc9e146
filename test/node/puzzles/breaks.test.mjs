import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { puzzleFor } from '../../../src/creepy-crossword/levels/graveyards/graveyard.js';
import { readPuzzle } from '../../../src/puzzles.js';
import { breaksAt, separatorsOf } from '../../../src/puzzles/breaks.js';
import { placesIn } from '../../../src/puzzles/puzzle.js';
import { LINKED, puzzleOf } from '../../support/crosswords.js';
import { entry } from '../../support/play.js';
import { guardian, ipuz, jpz, puz, xd } from '../../support/setters-files.mjs';
import { watchWarnings } from '../../support/puzzle-files.mjs';

const drawn = (puzzle) =>
  placesIn(puzzle.cells).flatMap((place) =>
    breaksAt(puzzle, place).map(
      ({ side, hyphen }) => `${place.row},${place.col} ${side}${hyphen ? '-' : ''}`,
    ),
  );

for (const [answer, enumeration] of [
  ['jack-o-lantern', '4-1-7'],
  ['black cat', '5, 3'],
  ['the will-be', '3, 4-2'],
  ['jack-o’-lantern', '4-1-7'],
]) {
  test(`${answer} is (${enumeration}) in a list, level JSON and a graveyard`, async () => {
    const entries = [entry(0, 0, 'across', answer)];
    const read = await Promise.all(
      [`${answer}: Clue`, entries, [{ answer, clue: 'Clue' }]].map((each) => readPuzzle(each)),
    );
    for (const puzzle of [...read, puzzleFor({ title: '', entries })])
      assert.equal(puzzle.entries[0].enumeration, enumeration);
  });
}

test('any dash is a hyphen, unless a space follows it', async () => {
  for (const [answer, enumeration] of [
    ['arc‑en–ciel', '3-2-4'],
    ['Ein- und Ausgang', '3, 3, 7'],
  ])
    assert.equal((await readPuzzle([{ answer, clue: 'Clue' }])).entries[0].enumeration, enumeration);
});

test('the separators of a written answer come back at their places', () => {
  const part = fc.tuple(fc.constantFrom(' ', '-'), fc.integer({ min: 1, max: 9 }));
  return fc.assert(
    fc.asyncProperty(fc.array(part, { maxLength: 5 }), async (parts) => {
      const answer = `ab${parts.map(([gap, length]) => gap + 'é'.repeat(length)).join('')}`;
      const { entries } = await readPuzzle([entry(0, 0, 'down', answer)]);
      const separators = separatorsOf(entries[0]);
      const letters = [...answer.replace(/[ -]/g, '')];
      assert.equal(letters.map((letter, step) => (separators.get(step) ?? '') + letter).join(''), answer);
    }),
    { seed: 1313 },
  );
});

for (const [form, input] of Object.entries({
  'a .puz clue': puz(['Serious plot', 'Plot (1-2,2)']),
  'an .ipuz enumeration': ipuz(
    ({ clues }) => (clues.Down[0] = { number: 1, clue: 'Plot', enumeration: '1-2 2' }),
  ),
  'a .jpz format': jpz(['>Serious', ' format="1-2,2">Serious']),
  'an .xd answer': xd(['GRAVE', 'G-RA VE']),
  'an .xd clue, beside bars': xd(['plot ~ GRAVE', 'plot (1-2,2) ~ G|RA|VE']),
  'the lengths after an .xd answer': xd(['GRAVE', 'GRAVE (1-2,2)']),
  'the Guardian’s separators': guardian(({ entries }) =>
    Object.assign(entries[2], { clue: 'Plot', separatorLocations: { ',': [3, 5], '-': [1] } }),
  ),
})) {
  test(`a hyphen is kept from ${form}`, async (context) => {
    watchWarnings(context);
    const puzzle = await readPuzzle(input);
    assert.equal(puzzle.entries.find(({ direction }) => direction === 'down').enumeration, '1-2, 2');
    assert.deepEqual(drawn(puzzle), ['1,0 top-', '3,0 top']);
  });
}

test('a cell may have a break each way', () => {
  const clues = { '4 across': { enumeration: '1-2' }, '2 down': { enumeration: '1, 2' } };
  assert.deepEqual(drawn(puzzleOf(['ABC', 'DEF', 'GHI'], { clues })), ['1,1 left-', '1,1 top']);
});

test('lengths that do not add up, and an apostrophe, draw nothing', () => {
  for (const enumeration of ['2, 2', '3, 3', '5, 2 words', '1’4', 'two words', '0, 5', ''])
    assert.deepEqual(drawn(puzzleOf(['ABCDE'], { clues: { '1 across': { enumeration } } })), [], enumeration);
});

test('the parts of a linked clue need no break between them', () => {
  assert.deepEqual([...separatorsOf(LINKED.entries[1]).keys()], [3, 6]);
  assert.deepEqual(drawn(LINKED), []);
});
