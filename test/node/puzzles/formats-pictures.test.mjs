import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { test } from 'node:test';
import { dsvFormat } from 'd3-dsv';
import fc from 'fast-check';
import { download } from '../../../src/creepy-crossword/levels/download.js';
import { ownLevels } from '../../../src/creepy-crossword/levels/own-puzzle.js';
import { readPuzzle } from '../../../src/puzzles.js';
import { PLAIN } from '../../support/engine.js';
import { answerTo, assertRefused, cluesOf, sample, watchWarnings } from '../../support/puzzle-files.mjs';
import { ipuz } from '../../support/setters-files.mjs';

const json = JSON.stringify;
const PNG = 'data:image/png;base64,iVBORw0KGgo=';
const RAINBOW = {
  clue: '',
  picture: { src: 'images/1.png', alt: 'Sept couleurs après la pluie' },
  explanation: 'Au pluriel : des arcs-en-ciel',
};
const SHOWER = { src: 'https://example.org/2.png', alt: '' };
const NEIGE = { clue: 'Elle tombe en flocons', explanation: 'Du verbe neiger' };

/** Each answer with its clue, and any picture and explanation. */
const shownIn = (puzzle) =>
  Object.fromEntries(
    puzzle.entries.map((entry) => {
      const { clue, picture, explanation } = entry;
      return [
        answerTo(puzzle, entry),
        { clue, ...(picture && { picture }), ...(explanation && { explanation }) },
      ];
    }),
  );
const shown = async (input) => shownIn(await readPuzzle(input));

test('level JSON has pictures and explanations, placed or not', async (context) => {
  const warnings = watchWarnings(context);
  const file = sample('level.pictures.v1.json');
  const unplaced = JSON.parse(file).entries.map((entry) => ({ ...entry, grid_position: undefined }));
  for (const input of [file, json(unplaced)]) {
    assert.deepEqual(await shown(input), {
      ARCENCIEL: RAINBOW,
      AVERSE: { clue: 'Elle ne dure pas', picture: SHOWER },
      NEIGE,
    });
  }
  assert.deepEqual(warnings(), []);
});

test('a list has them as columns', async (context) => {
  const warnings = watchWarnings(context);
  assert.deepEqual(await shown(sample('pictures.csv')), {
    ARCENCIEL: RAINBOW,
    AVERSE: { clue: 'Brève, mais forte', picture: SHOWER },
    NEIGE,
    NUAGE: { clue: '', picture: { src: PNG, alt: 'Blanc, dans le ciel' } },
  });
  assert.deepEqual(warnings(), []);
});

const CAT = { clue: '', picture: { src: 'https://example.org/1.png', alt: 'A pet' } };
for (const list of [
  'word,image,alt\ncat,https://example.org/1.png,A pet',
  'Alt Text\tImage URL\tAnswer\nA pet\thttps://example.org/1.png\tcat',
  'Photo;Mot;Texte alternatif\nhttps://example.org/1.png;cat;A pet',
  '# Pets\nWord | Picture | Picture description\ncat | https://example.org/1.png | A pet',
  'answer: image: alt\ncat: https://example.org/1.png: A pet',
  'answer,clue,image,alt\ncat\t\thttps://example.org/1.png\tA pet',
]) {
  test(`a picture alone is the clue under ${json(list.split('\n').at(-2))}`, async () =>
    assert.deepEqual(await shown(list), { CAT }));
}

test('the columns come back whole in any order, with any delimiter', () => {
  const text = fc.array(fc.constantFrom('un', 'été,', 'a;b', '<i>', 'x"y', '3:4'), {
    minLength: 1,
    maxLength: 4,
  });
  const words = text.map((parts) => `Le ${parts.join(' ')}`);
  const image = fc.constantFrom(
    'a b.png',
    '../a,b.svg',
    'https://example.org/?a=1&b',
    PNG,
    'data:image/svg+xml,<svg a="1,2"/>',
  );
  const row = fc.record({ clue: fc.oneof(fc.constant(''), words), image, alt: words, explanation: words });
  const columns = fc.shuffledSubarray(['answer', 'clue', 'image', 'alt', 'explanation'], { minLength: 5 });
  return fc.assert(
    fc.asyncProperty(
      row,
      row,
      columns,
      fc.constantFrom(...',;\t'),
      async (first, second, names, delimiter) => {
        const rows = [
          { answer: 'CAT', ...first },
          { answer: 'COW', ...second },
        ];
        const wanted = rows.map(({ answer, image: src, alt, ...rest }) => [
          answer,
          { ...rest, picture: { src, alt } },
        ]);
        assert.deepEqual(await shown(dsvFormat(delimiter).format(rows, names)), Object.fromEntries(wanted));
      },
    ),
    { seed: 1313, numRuns: 150 },
  );
});

test('a data: address may be long, and needs no quotes', async () => {
  const src = `data:image/png;base64,${'Ab+/'.repeat(200_000)}==`;
  for (const delimiter of ',;\t') {
    for (const cell of [src, `"${src}"`]) {
      const rows = [
        ['answer', 'image', 'alt'],
        ['cat', cell, 'A pet'],
        ['cow', cell, 'It moos'],
      ];
      const { CAT, COW } = await shown(rows.map((row) => row.join(delimiter)).join('\n'));
      assert.ok(CAT.picture.src === src && COW.picture.src === src);
      assert.deepEqual([CAT.picture.alt, COW.picture.alt], ['A pet', 'It moos']);
    }
  }
  assert.ok((await shown(json([{ answer: 'cat', image: src, alt: 'A pet' }]))).CAT.picture.src === src);
});

test('an unquoted comma in a clue moves no column', async () => {
  assert.deepEqual(await shown('answer,clue,image,alt\ncat,Small, furry,1.png,'), {
    CAT: { clue: 'Small, furry', picture: { src: '1.png', alt: '' } },
  });
});

test('a repeated answer keeps its first picture and all its words', async (context) => {
  const warnings = watchWarnings(context);
  const list =
    'answer,clue,image,alt,explanation\nbat,,1.png,It flies,A mammal\nbat,Club,2.png,It hits,Of willow';
  assert.deepEqual(await shown(list), {
    BAT: {
      clue: 'Club [It hits]',
      picture: { src: '1.png', alt: 'It flies' },
      explanation: 'A mammal\nOf willow',
    },
  });
  assert.equal(warnings().length, 1);
});

test('a picture at any other address warns, and leaves its description', async (context) => {
  const warnings = watchWarnings(context);
  for (const image of ['javascript:go()', 'file:///a.png', 'C:\\pets\\1.png', 'data:text/html', 'blob:a']) {
    for (const [clue, wanted] of [
      ['', 'A hat'],
      ['What is it?', 'What is it? [A hat]'],
    ]) {
      for (const input of [
        json([{ answer: 'ghost', clue, image, alt: 'A hat' }]),
        `answer,clue,image,alt\nghost,${clue},${image},A hat`,
        ipuz(({ clues }) => (clues.Across[0][1] = `${clue}<img src="${image}" alt="A hat">`)),
      ]) {
        const before = warnings().length;
        assert.deepEqual((await shown(input)).GHOST, { clue: wanted });
        assert.match(warnings().slice(before).join(), /^[^,]*A picture for .* is left out/);
      }
    }
  }
});

test('a description with no picture is the clue, where there is no other', async () => {
  for (const input of ['answer,image,alt\ncat,,A pet', json([{ answer: 'cat', alt: 'A pet' }])])
    assert.deepEqual(await shown(input), { CAT: { clue: 'A pet' } });
});

for (const [input, code, words] of [
  [json([{ answer: 'cat', image: '1.png' }]), 'bad-entry', 'entry 1 ("cat") has a picture, and no words'],
  ['Word,Picture\ncat,1.png\ncow,2.png', 'bad-entry', 'line 2 ("cat") has a picture, and no words'],
  ['answer,clue,image\ncat,Pet,\ncow,,2.png', 'bad-entry', 'line 3 ("cow") has a picture, and no words'],
  ['answer,image,alt\ncat,1.png,A pet\ncow,,', 'bad-entry', 'line 3 ("cow") has no clue'],
  ['answer,image,alt\ncat,1,2.png,A pet', 'bad-entry', 'line 2 ("cat") has a column too many'],
  [`answer,image,alt\ncat,1.png,${'x'.repeat(2001)}`, 'too-large', '2000 characters'],
]) {
  test(`a picture clue is refused with ${code}: ${words}`, () => assertRefused(input, code, words));
}

test('what only looks like these columns is read as before', async (context) => {
  const warnings = watchWarnings(context);
  assert.deepEqual(await shown('answer,clue,alt\ngrey,Dull,gray'), { GREY: { clue: 'Dull' } });
  assert.match(warnings().join(), /not \["alt"\]/);
  const titled = await readPuzzle('# Words: pictures\nanswer: clue\ncat: Pet');
  assert.deepEqual([titled.title, cluesOf(titled)], ['Words: pictures', { CAT: 'Pet' }]);
  assert.equal(cluesOf(await readPuzzle('Cat: Pet\nExpression: Image\nCow: Mooer')).EXPRESSION, 'Image');
  assert.deepEqual(await shown('answer,clue,image\nox,,1.png'), {
    OX: { clue: 'X O', picture: { src: '1.png', alt: '' } },
  });
  assert.match(warnings().at(-1), /so it is a spelling list/);
});

test('a list that is put back in a stored grid has its pictures, and the same identity', async () => {
  const before = await ownLevels('arc en ciel: Bow\naverse: Shower\nneige: Snow\nnuage: Cloud', PLAIN);
  const position = before.deal(1);
  const after = await ownLevels(sample('pictures.csv'), { ...PLAIN, seed: 'another' });
  const { puzzle } = after.file.resume(1, before.file.extract(1, { position })).position;
  assert.equal(after.identity, before.identity);
  assert.deepEqual([puzzle.cells, puzzle.blocks], [position.puzzle.cells, []]);
  assert.deepEqual(shownIn(puzzle), await shown(sample('pictures.csv')));
  assert.equal(puzzle.entries.find(({ cells }) => cells.length === 9).enumeration, '3-2-4');
});

const WEB = 'https://example.org/week/1.csv?v=2';
const LOCAL = ['file:///home/a/page.html', 'blob:https://example.org/1', 'data:text/csv,a'];
for (const [bases, image, wanted] of [
  [[WEB], 'a b.png', 'https://example.org/week/a%20b.png'],
  [[WEB], '../a.png', 'https://example.org/a.png'],
  [[WEB, ...LOCAL], PNG, PNG],
  [[WEB, ...LOCAL], 'http://example.com/a.png', 'http://example.com/a.png'],
  ...['//', '\\\\', '/\\', '/\t/', '///'].map((start) => [
    [WEB, ...LOCAL],
    `${start}example.com/a.png`,
    'https://example.com/a.png',
  ]),
  [LOCAL, 'images/a.png', 'images/a.png'],
  [LOCAL, '../..//example.com/a.png', undefined],
]) {
  test(`the address ${json(image)} is ${wanted ?? 'left out'} beside ${bases.map((base) => base.split(':')[0])}`, async (context) => {
    watchWarnings(context);
    const files = [
      json([{ answer: 'ghost', clue: 'Boo', image }]),
      ipuz(({ clues }) => (clues.Across[0] = { number: 1, clue: 'Boo', image })),
      ...(image.includes('\t') ? [] : [`answer,clue,image\nghost,Boo,${image}`]),
    ];
    for (const base of bases) {
      for (const file of files)
        assert.equal(
          shownIn((await ownLevels(file, { ...PLAIN, base })).deal(1).puzzle).GHOST.picture?.src,
          wanted,
        );
    }
  });
}

test('a download tells where it came from, after a redirect', async (context) => {
  const server = createServer(({ url }, response) =>
    url === '/today' ? response.writeHead(302, { location: '/week/1.txt' }).end() : response.end('cat: Pet'),
  );
  context.after(() => server.close().closeAllConnections());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const site = `http://127.0.0.1:${server.address().port}`;
  const { bytes, address } = await download('today', `${site}/page.html`, new AbortController().signal);
  assert.deepEqual([String(Buffer.from(bytes)), address], ['cat: Pet', `${site}/week/1.txt`]);
});
