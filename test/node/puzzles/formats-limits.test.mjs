import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { PuzzleError, readPuzzle } from '../../../src/puzzles.js';
import { entry } from '../../support/play.js';
import { mutations } from '../../support/properties.js';
import { assertRefused, cluesOf, sample, swap, watchWarnings } from '../../support/puzzle-files.mjs';
import { zip } from '../../support/zip.mjs';

const SEED = 1313;
const [IPUZ, JPZ, XD] = ['ipuz', 'jpz', 'xd'].map((kind) => String(sample(`owlet.${kind}`)));
const json = JSON.stringify;
const long = 'x'.repeat(2001);
const CAT = entry(0, 0, 'across', 'CAT');
const numbered = (count) => Array.from({ length: count }, (_, index) => `W${index}`);
const nested = (depth) => `"extra": ${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}, "title"`;
const bomb = Buffer.alloc(50_000_000, ' ');

for (const [what, input, limit] of [
  ['text', ' '.repeat(5_000_001), '5 MB'],
  ['a file', new Uint8Array(5_000_001), '5 MB'],
  ['a small zip that says what it unpacks to', zip({ 'a.xml': JPZ }, { size: 5_000_001 }), '5 MB'],
  ['a small zip that hides what it unpacks to', zip({ 'a.xml': bomb }, { size: 100 }), '5 MB'],
  ['a .puz grid', Buffer.from(sample('owlet.puz')).fill(51, 0x2c, 0x2d), '50 cells'],
  ['an .ipuz grid', swap(IPUZ, ['"width": 5', '"width": 1e9']), '50 cells'],
  ['a .jpz grid', swap(JPZ, ['height="5"', 'height="51"']), '50 cells'],
  ['an .xd grid', swap(XD, ['gHOST', 'G'.repeat(51)]), '50 cells'],
  ['a level’s grid', json([CAT, entry(1e9, 0, 'down', 'FAR')]), '50 cells'],
  ['a level’s answer', json([entry(0, 0, 'down', 'A'.repeat(1e6))]), '50 cells'],
  ['a listed answer', `${'a'.repeat(51)}: Long`, '50 cells'],
  ['a rebus', swap(IPUZ, ['WLE', long]), '50 letters'],
  ['a list', numbered(201).join('\n'), '200 words'],
  ['a huge list', numbered(400_000).join('\n'), '200 words'],
  ['a level to lay out', json(numbered(201).map((answer) => ({ answer, clue: 'A' }))), '200 words'],
  ['a listed clue', `cat: ${long}`, '2000 characters'],
  ['a level’s clue', json([{ ...CAT, clue_text: long }]), '2000 characters'],
  [
    'a .puz clue',
    Buffer.from(swap(sample('owlet.puz').toString('latin1'), ['Serious', long]), 'latin1'),
    '2000 characters',
  ],
  ['an .ipuz clue', swap(IPUZ, ['Serious', long]), '2000 characters'],
  ['a .jpz clue', swap(JPZ, ['Serious', long]), '2000 characters'],
  ['an .xd clue', swap(XD, ['Serious', long]), '2000 characters'],
  ['JSON', swap(IPUZ, ['"title"', nested(65)]), '64 levels of nesting'],
  ['XML', swap(JPZ, ['Serious', '<i>'.repeat(100_000)]), '64 levels of nesting'],
  [
    'XML that is well formed',
    swap(JPZ, ['Serious', `${'<i>'.repeat(60)}${'</i>'.repeat(60)}`]),
    '64 levels of nesting',
  ],
  ['a set of levels', json({ levels: Array(1001).fill([CAT]) }), '1000 levels'],
  [
    'a word that is clued without end',
    swap(JPZ, [/<clue word.*/, (clue) => clue.repeat(3000)]),
    '10000 cells',
  ],
]) {
  test(`${what} past the limit of ${limit} is refused`, () =>
    assertRefused(input, 'too-large', `limit of ${limit}`));
}

test('input at each limit is read', async () => {
  assert.equal(cluesOf(await readPuzzle(`cat: ${long.slice(1)}`)).CAT.length, 2000);
  assert.equal((await readPuzzle(swap(IPUZ, ['"title"', nested(64)]))).width, 5);
  assert.equal(
    (await readPuzzle(swap(JPZ, ['Serious', `${'<i>'.repeat(59)}${'</i>'.repeat(59)}`]))).width,
    5,
  );
  assert.equal((await readPuzzle(json([entry(0, 0, 'across', 'A'.repeat(50))]))).width, 50);
  assert.equal((await readPuzzle(numbered(200).join('\n'))).entries.length, 200);
  const padded = Buffer.alloc(5_000_000, ' ');
  padded.write(JPZ);
  assert.equal((await readPuzzle(zip({ 'a.xml': padded }))).width, 5);
});

/** A puzzle that comes back must be one that the game can play. */
async function assertPlayableOrRefused(input) {
  const puzzle = await readPuzzle(input).catch((error) =>
    assert.ok(error instanceof PuzzleError, error.stack),
  );
  if (!puzzle) return;
  const { width, height, cells, entries } = puzzle;
  assert.deepEqual(
    cells.map((row) => row.length),
    Array(height).fill(width),
  );
  const reached = new Set(entries.flatMap((each) => each.cells.map(({ row, col }) => cells[row][col])));
  assert.deepEqual(reached, new Set(cells.flat().filter(Boolean)));
  assert.ok(reached.size > 0 && [...reached].every(({ answer }) => answer));
  assert.ok(entries.every(({ clue, picture, cells }) => (clue || picture?.alt) && cells.length > 0));
}

function forAll(inputs, numRuns) {
  return fc.assert(fc.asyncProperty(inputs, assertPlayableOrRefused), { seed: SEED, numRuns });
}

const patch = fc.oneof(
  fc.uint8Array({ maxLength: 3 }),
  fc.constantFrom(...'"\n#.,:<>/-0 9{}[]&~', '', '99', '\0').map((text) => Buffer.from(text)),
);

for (const name of [
  'list.txt',
  'list.csv',
  'level.v1.json',
  'level.pictures.v1.json',
  'guardian.json',
  'owlet.puz',
  'owlet.ipuz',
  'owlet.jpz',
  'owlet.zipped.jpz',
  'owlet.xd',
]) {
  // Laying out is most of a list's time, so three lines stand for it.
  const listed = name.startsWith('list');
  const file = listed ? Buffer.from(String(sample(name)).split('\n').slice(-4).join('\n')) : sample(name);

  test(`${name} cut short anywhere gives a puzzle or a PuzzleError`, async (context) => {
    watchWarnings(context);
    for (let length = 0; length < file.length; length++)
      await assertPlayableOrRefused(file.subarray(0, length));
  });

  test(`${name} with bytes changed gives a puzzle or a PuzzleError`, (context) => {
    watchWarnings(context);
    const edits = fc.array(fc.tuple(fc.nat(file.length), fc.nat(3), patch), { minLength: 1, maxLength: 3 });
    const apply = (bytes, [at, cut, put]) =>
      Buffer.concat([bytes.subarray(0, at), put, bytes.subarray(at + cut)]);
    return forAll(
      edits.map((each) => each.reduce(apply, file)),
      listed ? 150 : 1000,
    );
  });
}

test('JSON with any value changed, and anything at all, gives a puzzle or a PuzzleError', async (context) => {
  watchWarnings(context);
  const linked = swap(IPUZ, [
    '[3, "Last addresses"]',
    json({
      number: 3,
      clue: 'A',
      cells: [
        [5, 1],
        [5, 2],
      ],
      continued: [{ direction: 'Across', number: 4 }],
    }),
  ]);
  for (const text of [linked, ...['level.v1.json', 'guardian.json'].map(sample).map(String)])
    await forAll(mutations(text), 1500);
  await forAll(fc.oneof(fc.anything(), fc.uint8Array(), fc.string({ unit: 'binary' })), 300);
});
