import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { test } from 'node:test';
import fc from 'fast-check';
import { readPuzzle } from '../../../src/puzzles.js';
import { readPuzzles } from '../../../src/puzzles/formats/read.js';
import { entry } from '../../support/play.js';
import { assertRefused, cluesOf, rowsOf, sample, watchWarnings } from '../../support/puzzle-files.mjs';
import { guardian, ipuz, jpz, puz, PUZ, summary, xd } from '../../support/setters-files.mjs';
import { zip } from '../../support/zip.mjs';

const SEEDED = { seed: 1515, numRuns: 100 };
const OWLET = await readPuzzle(sample('owlet.ipuz'));
const GHOST = 'One who says “Boo!”';

/** The one level of a file, and its warnings. */
async function read(input, lang = null) {
  const warnings = [];
  const [puzzle] = await readPuzzles(input, { seed: '', lang, warn: (message) => warnings.push(message) });
  return { ...puzzle, warnings };
}
const ipuzClue = (fields) => ipuz(({ clues }) => (clues.Across[0] = { number: 1, ...fields }));
const puzClue = (text) => puz([/One who says .Boo!./, () => text]);
const firstEntry = async (input) => (await read(input)).entries[0];

for (const [html, text] of [
  ['<I>Top</I> H<sub>2</sub>O &amp; <span class="x">more</span>', 'Top H2O & more'],
  ['<h2>Head</h2><blockquote>Said</blockquote><hr>End', 'Head\nSaid\nEnd'],
  ['<table border><tr><td>a</td><td>b</td><tr><th>c</table>', 'a b\nc'],
  ['<details open><summary>More</summary><mark>here</mark></details>', 'More\nhere'],
  ['<dl><dt>Owl<dd>Hoots</dl><ol reversed><li>One</ol>', 'Owl\nHoots\nOne'],
  ['<abbr title="a > b">Co.</abbr><o:p></o:p><!-- <b> --><style>p { top: 0 }</style>', 'Co.'],
  ['&Rcaron;eka &frac13; &#x1F989; &#150; &amp;lt;', 'Řeka ⅓ 🦉 – &lt;'],
  ...[
    'x<y and y>z',
    'a<b and b>c',
    'p<q>r',
    'I <3 R&D, &c; AT&T',
    '<blank> of <jo@example.org>',
    '<!-- left',
  ].map((plain) => [plain, plain]),
]) {
  test(`${html} is read as ${JSON.stringify(text)} in a .puz, an .ipuz and the Guardian’s JSON`, async () => {
    for (const input of [
      puzClue(html),
      ipuzClue({ clue: html }),
      guardian(({ entries }) => (entries[0].clue = html)),
    ])
      assert.equal((await firstEntry(input)).clue, text);
  });
}

test('a .puz keeps its emphasis and its own line breaks, and shows no markup in its title or notes', async () => {
  const { title, notes, entries } = await read(
    puz(['Night', '<b>Night</b>'], ['cell holds', '<u>cell</u>\r\nholds'], ['One who', 'One <em>who</em>']),
  );
  assert.deepEqual([title, notes], ['Night café', 'One cell\nholds three letters.']);
  assert.deepEqual(entries[0].emphasis, [{ start: 4, end: 7, style: 'italic' }]);
  assert.equal((await read(puz(['One cell', '1 < 2\n\n  so']))).notes, '1 < 2\n\n  so holds three letters.');
});

test('any text, once escaped, comes back whole from an .ipuz and a .jpz', () => {
  const word = fc.string({ unit: fc.constantFrom(...'ab<>/&;#1"\'=!-é🦉', 'amp', '<i>'), minLength: 1 });
  const named = { '<': '&lt;', '>': '&gt;', '&': '&amp;', é: '&eacute;', '🦉': '&#x1f989;' };
  return fc.assert(
    fc.asyncProperty(fc.array(word, { minLength: 1 }), async (words) => {
      const text = words.join(' ');
      const escaped = [...text].map((each) => named[each] ?? each).join('');
      for (const input of [ipuzClue({ clue: escaped }), jpz([GHOST, () => escaped])])
        assert.equal((await firstEntry(input)).clue, text);
    }),
    SEEDED,
  );
});

test('a .jpz may be as loose as HTML, and have blank lines before its declaration', async () => {
  const loose = `\n\n${jpz([GHOST, 'Q&A < 3<br>caf&eacute;<BR/><![CDATA[&eacute;<br>]]> &odd;'])}`;
  assert.equal((await firstEntry(loose)).clue, 'Q&A < 3\ncafé\n&eacute;<br> &odd;');
  await assertRefused(loose.replace('</creator>', ''), 'bad-xml', 'line 11');
});

test('a clue’s explanation and picture are kept, with no warning', async () => {
  for (const input of [
    ipuzClue({ clue: 'Boo <img src="a.png?b&amp;c" alt=\'a sheet\'>', explanation: '<b>G</b> + HOST' }),
    jpz([`>${GHOST}`, ' citation="G + HOST">Boo <img src="a.png?b&amp;c" alt="a sheet"/>']),
    xd([`${GHOST} ~ GHOST`, 'Boo {!a sheet | src: a.png?b&c!} ~ GHOST\nA1 ^Explanation: {*G*} + HOST']),
    xd([`${GHOST} ~ GHOST`, 'Boo {![a.png?b&c|a sheet]!} ~ GHOST\nA1 ^explanation: G + HOST']),
  ]) {
    const { entries, warnings } = await read(input);
    const [{ clue, explanation, picture }] = entries;
    assert.match(clue, /^Boo( a sheet)?$/);
    assert.deepEqual(
      [explanation, picture, warnings],
      ['G + HOST', { src: 'a.png?b&c', alt: 'a sheet' }, []],
    );
    assert.deepEqual(entries.slice(1), OWLET.entries.slice(1));
  }
});

test('a clue that is only a picture reads as its description', async () => {
  assert.equal(
    (await firstEntry(ipuzClue({ clue: '<figure><img src=a.png alt=Sheet></figure>' }))).clue,
    'Sheet',
  );
});

test('only a picture at a safe address is kept', async () => {
  for (const src of ['https://example.org/a.png', '../a b.png', 'data:image/png;base64,AAAA'])
    assert.deepEqual((await firstEntry(ipuzClue({ clue: 'Boo', image: src }))).picture, { src, alt: '' });
  for (const src of ['javascript:go()', '\x01Java\tScript:go()', 'data:text/html,a', 'file:///a', 'blob:a']) {
    for (const fields of [
      { clue: 'Boo', image: src },
      { clue: `Boo <img src="${src.replace(':', '&colon;')}">` },
    ]) {
      const { entries, warnings } = await read(ipuzClue(fields));
      assert.deepEqual([entries[0].clue, entries[0].picture], ['Boo', undefined]);
      assert.match(warnings.join(), /picture for 1 across is left out/);
    }
  }
});

test('a cell that takes either of two letters has the first as its answer', async () => {
  const cell = (value) => ipuz(({ solution }) => (solution[3][0] = value));
  const starred = (clue) => xd(['V###B', '*###B'], ['~ GRAVE', clue]);
  const keyed = (rebus, answer) => xd(['1=WLE', `1=WLE ${rebus}`], ['V###B', '2###B'], ['GRAVE', answer]);
  for (const input of [
    cell(['V', 't']),
    cell({ value: ['V', 'T', 'V'] }),
    cell({ Across: 'V', Down: 'T' }),
    cell('V/T'),
    jpz(['y="4" solution="V"', 'y="4" solution="v / t"']),
    keyed('2=V/T', 'GRAV/TE'),
    keyed('2=V|T', 'GRATE'),
    keyed('2=V 2=T', 'GRATE'),
    starred('~ GRAVE\nD1 ^alt: GRATE'),
    starred('~ GRAVE ~ GRATE'),
    starred('~ GRAVE / GRATE'),
  ]) {
    const { cells, warnings } = await read(input);
    assert.deepEqual([cells[3][0], warnings], [{ answer: 'V', also: ['T'] }, []], input);
  }
  assert.deepEqual((await read(puz(['WLE', 'W/U']))).cells[1][2], { answer: 'W', also: ['U'] });
  assert.deepEqual((await read(cell('CAT/DOG/OX'))).cells[3][0], { answer: 'CAT', also: ['DOG', 'OX'] });
  for (const answer of ['1/2', '/', 'W/'])
    assert.deepEqual((await read(cell(answer))).cells[3][0], { answer });
});

test('a diagramless .ipuz is numbered from its solution, whatever its sheet shows', () => {
  const sheet = fc.array(fc.array(fc.nat(9), { minLength: 5, maxLength: 5 }), { minLength: 5, maxLength: 5 });
  return fc.assert(
    fc.asyncProperty(sheet, fc.constantFrom('#', null), async (puzzle, block) => {
      const input = ipuz((data) => {
        const solution = data.solution.map((row) => row.map((cell) => (cell === '#' ? block : cell)));
        Object.assign(data, { kind: ['http://ipuz.org/crossword/diagramless#1'], puzzle, solution });
      });
      assert.deepEqual((await read(input)).entries, OWLET.entries);
    }),
    SEEDED,
  );
});

test('a clue numbered "1-3" runs from one cell to the other, or on into a word with no clue of its own', async () => {
  const ranged = ipuz(({ puzzle, clues }) => {
    puzzle[4][4] = 5;
    ['1-3', '4 - 5'].forEach((range, index) => (clues.Across[index][0] = range));
    ['1–4', 2, '3-5'].forEach((range, index) => (clues.Down[index][0] = range));
  });
  assert.deepEqual((await read(ranged)).entries, OWLET.entries);
  for (const rest of [[], [[3, 'See 2']]]) {
    const linked = ipuz(({ clues }) => (clues.Down = [clues.Down[0], ['2-3', 'Both'], ...rest]));
    assert.deepEqual(summary(await read(linked)), ['1aGHOST', '4aELVES', '1dGRAVE', '2dOWLETTOMBS']);
  }
});

test('the Guardian’s JSON is read with its credits, markup, lengths and linked clue', async () => {
  const puzzle = await readPuzzle(sample('guardian.json'));
  assert.deepEqual(
    [puzzle.title, puzzle.author, puzzle.notes],
    ['Night café', 'Parlour Games', 'Two words are linked.'],
  );
  assert.deepEqual(rowsOf(puzzle), ['GHOST', 'R#A#O', 'A#T#M', 'V###B', 'ELVES']);
  assert.deepEqual(cluesOf(puzzle), {
    GHOSTTOMBS: 'Spooky last addresses',
    ELVES: 'Workshop staff, up north',
    GRAVE: 'Serious plot',
    OAT: 'Porridge & flapjack grain',
  });
  assert.deepEqual(
    puzzle.entries.map(({ number, enumeration }) => `${number} (${enumeration})`),
    ['1 (5, 5)', '4 (5)', '1 (1-4)', '2 (3)'],
  );
  assert.deepEqual(
    [puzzle.entries[0].emphasis, puzzle.cells[0][4].number],
    [[{ start: 7, end: 11, style: 'italic' }], '3'],
  );

  const data = JSON.parse(sample('guardian.json'));
  for (const input of [{ crossword: data }, { data }, { ...data, dimensions: undefined }])
    assert.deepEqual(await readPuzzle(JSON.stringify(input)), puzzle);
});

test('without lengths in its clues, the Guardian’s separators give them, and a year stays', async () => {
  const { entries } = await read(
    guardian((data) => data.entries.forEach((each) => (each.clue = each.clue.replace(/\(.*/, '(84)')))),
  );
  assert.deepEqual(
    [entries[0].clue, ...entries.map(({ enumeration }) => enumeration)],
    ['Spooky last addresses (84)', '5, 5', '5', '1-4', '3'],
  );
});

test('level JSON with a position and a number is not taken for the Guardian’s', async () => {
  const owl = { number: 1, position: { x: 3, y: 3 }, direction: 'across', answer: 'owl', clue: '<i>Hooter' };
  assert.deepEqual(cluesOf(await readPuzzle(JSON.stringify({ entries: [owl] }))), { OWL: '<i>Hooter' });
});

test('a language is checked, is set on every level, and gives a setter’s cells their capitals', async () => {
  const input = ipuz(({ solution }) => solution[0].splice(1, 2, 'i', 'ij'));
  const turkish = await readPuzzle(input, { lang: ' TR-tr ' });
  assert.deepEqual([turkish.lang, rowsOf(turkish)[0]], ['tr-TR', 'Gİ[İJ]ST']);
  const unnamed = await readPuzzle(input, { lang: ' ' });
  assert.deepEqual([unnamed.lang, rowsOf(unnamed)[0]], [undefined, 'GI[IJ]ST']);
  assert.equal(
    rowsOf(
      await readPuzzle(xd(['gHOST', 'gIJST'], ['GHOST', 'GIJST'], ['OWLET', 'JWLET']), { lang: 'nl' }),
    )[0],
    'GIJST',
  );
  for (const lang of ['en_GB', 'not a tag', 7, ['tr']])
    await assert.rejects(readPuzzle(input, { lang }), { name: 'RangeError', message: /^lang must be/ });

  const levels = [[entry(0, 0, 'across', 'OWL')], [{ answer: 'owl', clue: 'Hooter' }]];
  const all = await readPuzzles({ levels }, { seed: '', lang: 'cy', warn: assert.fail });
  assert.deepEqual(
    all.map(({ lang }) => lang),
    ['cy', 'cy'],
  );
});

test('a reader’s warnings go to its caller, and only readPuzzle writes them to the console', async (context) => {
  const written = watchWarnings(context);
  const spoiled = Buffer.from(PUZ).fill(0, 0, 1);
  assert.match((await read(spoiled)).warnings.join(), /^The .puz file’s checksum/);
  assert.deepEqual(written(), []);
  await readPuzzle(spoiled);
  assert.match(written().join(), /^<creepy-crossword>: The .puz file’s checksum/);
});

test('text is read in what its byte order mark or its XML declaration names', async () => {
  const czech = Buffer.from(jpz(['UTF-8', 'windows-1250'], ['café', '\xd8eka'], [/[“”]/g, '']), 'latin1');
  assert.equal((await read(czech)).title, 'Night Řeka');
  const wide = Buffer.from(`\uFEFF${jpz(['UTF-8', 'UTF-16'])}`, 'utf16le');
  for (const input of [wide, Buffer.from(wide).swap16(), Buffer.from(jpz(['UTF-8', 'utf-16']))])
    assert.deepEqual(await readPuzzle(input), OWLET);
});

test('JSON keeps a line separator that is in a string', async () => {
  assert.equal((await firstEntry(ipuzClue({ clue: 'One\u2028two' }))).clue, 'One two');
});

const EXOLVE = 'exolve-begin\n  exolve-width: 2\n  exolve-height: 1\n  exolve-grid:\n    OX\nexolve-end';
const EXCEL = 'Save it as UTF-8 (in Excel, as "CSV UTF-8")';

for (const [what, input, code, words] of [
  [
    'a list in Windows-1252',
    Buffer.from('owl,Hooter\r\n\r\ncafé,Diner', 'latin1'),
    'bad-encoding',
    'line 3 ',
  ],
  ['a list in Mac OS Roman', Buffer.from('owl,Hooter\rcaf\x8e,Diner', 'latin1'), 'bad-encoding', 'line 2 '],
  ['an .xd in Latin-1', Buffer.from(xd(), 'latin1'), 'bad-encoding', EXCEL],
  ['a .jpz that is not the UTF-8 it declares', Buffer.from(jpz(), 'latin1'), 'bad-encoding', 'line 5 '],
  ['a .jpz in no known encoding', Buffer.from(jpz(['UTF-8', 'runes'])), 'bad-encoding', '"runes"'],
  ['a .puz of version 2 that is not UTF-8', puz(['1.3', '2.0']), 'bad-encoding', 'Night caf'],
  ['a .puz of version 1 with a title in UTF-8', puz(['é', 'Ã©']), 'bad-encoding', 'Save it as version 2'],
  ['a .puz of version 1 with its © in UTF-8', puz(['\xa9 P', 'Â© P']), 'bad-encoding', 'version 1'],
  ['UTF-16 with no mark', Buffer.from('owl,Hooter', 'utf16le'), 'bad-encoding', EXCEL],
  [
    'Russian UTF-16 with no mark',
    Buffer.from('кот,мяу\nсом,рыба', 'utf16le').swap16(),
    'bad-encoding',
    EXCEL,
  ],
  ['a string that has lost a letter', 'owl: Hooter\ncat: caf\uFFFD pet', 'bad-encoding', 'line 2 '],
  ['a PNG', Buffer.from('\x89PNG\r\n\x1a\n\0\0\0', 'latin1'), 'unknown-format', 'a picture'],
  ['an old workbook', Buffer.from('d0cf11e0a1b11ae1', 'hex'), 'unknown-format', 'a spreadsheet'],
  [
    'CrossFire',
    '<?xml version="1.0"?><!-- <p> --><CROSSFIRE><TITLE>A</TITLE></CROSSFIRE>',
    'unknown-format',
    'CrossFire',
  ],
  ['Exolve', EXOLVE, 'unknown-format', 'Exolve'],
  [
    'Exolve in its page',
    `<!doctype html><script>createExolve(\`${EXOLVE}\`)</script>`,
    'unknown-format',
    'Exolve',
  ],
  [
    'XML with a title',
    '<crossword><Title v="A"/><p/></crossword>',
    'unknown-format',
    'XML, but not a .jpz: it begins "<crossword>',
  ],
  ['a workbook in XML', '<?xml version="1.0"?><ss:Workbook/>', 'unknown-format', 'a spreadsheet'],
  ['XHTML', '<?xml version="1.0"?><html><title>Sign in</title></html>', 'html-page', 'Sign in'],
  ['JSON with a fault in its wrapper', '\nipuz({\n"a" 1})', 'bad-json', 'line 3: colon expected'],
  ['a contest .ipuz', ipuz((data) => delete data.solution), 'no-solution', 'no solution,'],
  [
    'a prize Guardian',
    guardian(({ entries }) => entries.forEach((each) => delete each.solution)),
    'no-solution',
    'no solution,',
  ],
  [
    'a Guardian with one solution missing',
    guardian(({ entries }) => delete entries[3].solution),
    'no-solution',
    'row 1, column 3',
  ],
  [
    'a Guardian whose words disagree',
    guardian(({ entries }) => (entries[3].solution = 'CAT')),
    'bad-crossing',
    '1 across and 2 down',
  ],
  [
    'a Guardian with a wrong length',
    guardian(({ entries }) => (entries[3].length = 4)),
    'bad-entry',
    '2 down has the length 4',
  ],
  ['a Guardian larger than it says', guardian((data) => (data.dimensions.rows = 4)), 'bad-entry', 'row 5'],
  ['a Guardian with a lost part', guardian(({ entries }) => entries.pop()), 'bad-entry', '"3-down"'],
]) {
  test(`${what} is refused with ${code}`, () => assertRefused(input, code, words));
}

test('a zipped puzzle is read wherever in the zip it begins and ends', async () => {
  for (const stored of [false, true]) {
    // Noise does not shrink, so each step moves the puzzle on by as much.
    for (let length = 0; length < 4096; length += 11) {
      const noise = createHash('shake128', { outputLength: length }).digest();
      assert.equal(
        (await read(zip({ 'a.png': noise, 'a.xd': xd() }, { stored }))).title,
        'Night café',
        `${length}`,
      );
    }
  }
});
