import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readPuzzle } from '../../../src/puzzles.js';
import { assertRefused, cluesOf, rowsOf, sample, watchWarnings } from '../../support/puzzle-files.mjs';
import { ipuz, jpz, JPZ, puz, PUZ, summary, xd, XD } from '../../support/setters-files.mjs';
import { zip } from '../../support/zip.mjs';

const OWLET = await readPuzzle(sample('owlet.ipuz'));
const puzWith = (at, byte) => Buffer.from(PUZ).fill(byte, at, at + 1);
/** Gives each clue its cells, as `[column, row]`. */
const withCells = (base) => (data) => {
  for (const [name, clues] of Object.entries(data.clues)) {
    data.clues[name] = clues.map(([number, clue]) => {
      const { cells } = OWLET.entries.find(
        (each) => each.number + each.direction === number + name.toLowerCase(),
      );
      return { number, clue, cells: cells.map(({ row, col }) => [col + base, row + base]) };
    });
  }
};

test('the sample has its credits, its rebus, its circle and its clues', () => {
  const { title, author, copyright, notes, cells } = OWLET;
  assert.deepEqual(
    [title, author, copyright, notes],
    ['Night café', 'Parlour Games', '© Parlour Games', 'One cell holds three letters.'],
  );
  assert.deepEqual(rowsOf(OWLET), ['GHOST', 'R#[WLE]#O', 'A#T#M', 'V###B', 'ELVES']);
  assert.deepEqual(cells[0].slice(0, 2), [{ answer: 'G', circle: true }, { answer: 'H' }]);
  assert.deepEqual(summary(OWLET), ['1aGHOST', '4aELVES', '1dGRAVE', '2dOWLET', '3dTOMBS']);
  assert.deepEqual(
    [cluesOf(OWLET).GHOST, cluesOf(OWLET).OWLET],
    ['One who says “Boo!”', 'Small hoot & holler'],
  );
});

for (const [form, input] of Object.entries({
  '.puz in Windows-1252': PUZ,
  '.puz with bytes before and after it': Buffer.concat([Buffer.from('<html>\r\n'), PUZ, Buffer.from('\r\n')]),
  '.puz in a zip': zip({ 'week.puz': PUZ }),
  '.ipuz in its wrapper': `ipuz(${sample('owlet.ipuz')});\n`,
  '.ipuz with its own block and empty marks': ipuz((data) => {
    const own = (cell) => ({ '#': '*', 0: '-' })[cell] ?? cell;
    for (const grid of ['puzzle', 'solution']) data[grid] = data[grid].map((row) => row.map(own));
    Object.assign(data, { block: '*', empty: '-' });
  }),
  '.ipuz with null cells, and letters as objects in small case': ipuz((data) => {
    data.puzzle = data.puzzle.map((row) => row.map((cell) => (cell === '#' ? null : cell)));
    data.solution = data.solution.map((row) =>
      row.map((cell) => (cell === '#' ? null : { value: cell.toLowerCase() })),
    );
  }),
  '.ipuz with a named style': ipuz((data) => {
    data.styles = { theme: data.puzzle[0][0].style };
    data.puzzle[0][0].style = 'theme';
  }),
  '.ipuz with labelled lists': ipuz((data) => {
    data.clues = { 'Down:Verticali': data.clues.Down, 'Across:Orizzontali': data.clues.Across, Diagonal: [] };
  }),
  '.ipuz with no numbers': ipuz(({ puzzle, clues }) => {
    puzzle[0][0].cell = puzzle[0][2] = puzzle[0][4] = puzzle[4][0] = 0;
    for (const name in clues) clues[name] = clues[name].map(([, clue]) => clue);
  }),
  '.ipuz with cells counted from 0': ipuz(withCells(0)),
  '.ipuz with cells counted from 1': ipuz(withCells(1)),
  '.ipuz with cells counted from 0 and labels for numbers': ipuz((data) => {
    withCells(0)(data);
    for (const clue of Object.values(data.clues).flat()) clue.number += '-9';
  }),
  '.ipuz with its notes as its introduction too': ipuz((data) => (data.intro = data.notes)),
  '.ipuz with one list of clues': ipuz((data) => {
    withCells(1)(data);
    data.clues = { Clues: Object.values(data.clues).flat() };
  }),
  '.ipuz with HTML in its title': ipuz((data) => (data.title = '<b>Night</b>&nbsp;caf&eacute;')),
  '.jpz': JPZ,
  '.jpz zipped': sample('owlet.zipped.jpz'),
  '.jpz zipped by macOS, in a folder': zip({
    'a/': '',
    '__MACOSX/a/._b.xml': 'x',
    'a/b.xml': JPZ,
    'a/c.png': 'x',
  }),
  '.jpz zipped without compression': zip({ puzzle: JPZ }, { stored: true }),
  '.jpz with no namespace or declaration': jpz([/ xmlns="[^"]*"|<\?xml.*\n/g, '']),
  '.jpz with prefixes and single quotes': jpz([/<(\/?)(?=\w)/g, '<$1cc:'], [/"/g, "'"]),
  '.jpz with a document type, a comment, CDATA and references': jpz(
    ['?>', '?><!DOCTYPE x [<!ENTITY a "b">]><!-- <grid> -->'],
    ['hoot &amp; holler', '<![CDATA[hoot & holler]]>'],
    ['“Boo!”', '&#147;Boo!&#x201d;'],
  ),
  '.jpz with a bare ampersand and voids': jpz(
    ['&amp;', '&'],
    ['"block"', '"void"'],
    [/<cell.*"block".*/g, ''],
  ),
  '.jpz with lists titled in another language': jpz(['Across', 'Waagerecht'], ['Down', 'Senkrecht']),
  '.jpz in Latin-1': Buffer.from(jpz(['UTF-8', 'ISO-8859-1'], ['“Boo!”', '&ldquo;Boo!&rdquo;']), 'latin1'),
  '.xd': XD,
  '.xd indented, with CRLF and no-break spaces': xd([/ /g, '\xa0'], [/\n/g, '\r\n  ']),
  '.xd with single blank lines': xd([/\n\n\n/g, '\n\n']),
  '.xd with headings, a comment and a hint': xd(
    ['Title', '<!--\n## Grid\n-->\n## Metadata\nTitle'],
    ['gHOST', '## Grid\ngHOST'],
    ['A1.', '## Clues\nA1.'],
    ['A4.', 'A1 ^Hint: Sheet wearer\nA4.'],
    ['One cell', '## Notes\nOne cell'],
  ),
})) {
  test(`the sample is read whole from ${form}`, async (context) => {
    const warnings = watchWarnings(context);
    const blocks = /null cells|voids/.test(form) ? [] : OWLET.blocks;
    assert.deepEqual([await readPuzzle(input), warnings()], [{ ...OWLET, blocks }, []]);
  });
}

test('a .puz with a wrong checksum only warns, and may have colons for blocks or be in UTF-8 from version 2', async (context) => {
  const warnings = watchWarnings(context);
  const utf8 = (text) => Buffer.from(text).toString('latin1');
  const recoded = [
    ['é', utf8('é')],
    ['\xa9 P', utf8('© P')],
    ['\x93Boo!\x94', utf8('“Boo!”')],
  ];
  const files = [puzWith(0, 0), puz(['R.W.O', 'R:W:O']), puz(['1.3', '2.0'], ...recoded)];
  for (const file of files) assert.deepEqual(await readPuzzle(file), OWLET);
  assert.equal(warnings().filter((warning) => warning.includes('checksum')).length, files.length);
});

test('a .puz rebus that is a picture, or is not in its table, is the letter in the grid', async (context) => {
  const warnings = watchWarnings(context);
  for (const table of [' 0:[Y]', ' 5:WLE'])
    assert.equal(rowsOf(await readPuzzle(puz([' 0:WLE', table])))[1], 'R#W#O');
  assert.match(warnings().join(), /row 2, column 3 is not in its table/);
});

test('an empty clue in an .xd does not show its answer, and "Not set" is no author', async () => {
  const puzzle = await readPuzzle(xd(['Serious plot ~', '~'], ['Author: Parlour Games', 'Author: Not set']));
  assert.deepEqual([cluesOf(puzzle).GRAVE, puzzle.author], ['—', '']);
});

test('a solver’s marks in a .puz are not circles', async (context) => {
  watchWarnings(context);
  const { cells } = await readPuzzle(puz([/(GEXT.{4})../s, '$1\xc0\x70']));
  assert.deepEqual(cells, OWLET.cells);
});

test('styles in a clue are kept beside its text, and other markup stays text', async () => {
  const marked = 'A <i>very <b>old</b></i> H<sub>2</sub>O x<sup>2</sup><br/>end';
  for (const input of [
    ipuz(({ clues }) => (clues.Across[0][1] = marked)),
    jpz(['One who says “Boo!”', `\n  <span>${marked}</span>\n`]),
    xd(['One who says “Boo!”', 'A {/very {*old*}/} H{~2~}O x{^2^}\\end']),
  ]) {
    const [{ clue, emphasis }] = (await readPuzzle(input)).entries;
    assert.equal(clue, 'A very old H2O x2\nend');
    assert.deepEqual(emphasis.map(({ start, end, style }) => `${style} ${clue.slice(start, end)}`).sort(), [
      'bold old',
      'italic very old',
      'subscript 2',
      'superscript 2',
    ]);
  }
  const plain = 'a<b and b>c <3 <unknown> &unknown; &#99999999;';
  assert.equal(cluesOf(await readPuzzle(ipuz(({ clues }) => (clues.Across[0][1] = plain)))).GHOST, plain);
});

test('shading, bars and given letters are read from each format that has them', async () => {
  const design =
    '## Design\n<style>S { background-light: #FFCC00 } B { bar-left: true }</style>\n.S...\n.....\n....B';
  for (const input of [
    ipuz(({ puzzle }) => {
      puzzle[0][1] = { cell: 0, value: 'H', style: { color: 'FFCC00' } };
      puzzle[2][4] = { cell: 0, style: { barred: 'L', color: 'FFFFFF' } };
    }),
    jpz(['"H"', '"H" hint="true" background-color="#FC0"'], ['"M"', '"M" left-bar="true" solve-state="M"']),
    `${xd(['gHOST', '## Grid\ngHOST'], ['A1.', '## Clues\nA1.'], ['One cell', '## Notes\n'])}## Start\n.H...\n${design}`,
  ]) {
    const { cells } = await readPuzzle(input);
    assert.deepEqual(cells[0][1], { answer: 'H', shade: '#ffcc00', given: true });
    assert.deepEqual(cells[2][4], { answer: 'M', bars: ['left'] });
  }
  assert.deepEqual((await readPuzzle(xd(['circle', 'shaded']))).cells[0][0], {
    answer: 'G',
    shade: '#c0c0c0',
  });
});

test('a bar ends a word, and belongs to the cell before it', async () => {
  const puzzle = await readPuzzle(ipuz(({ puzzle }) => (puzzle[0][4] = { cell: 3, style: { barred: 'L' } })));
  assert.deepEqual(
    [summary(puzzle)[0], puzzle.cells[0][3].bars, puzzle.cells[0][4].bars],
    ['1aGHOS', ['right'], undefined],
  );
});

test('a linked clue is one entry, however it is written', async () => {
  const link = (fields) =>
    ipuz(({ clues }) => {
      clues.Across[0] = { clue: 'Both', enumeration: '5,5', ...fields };
      clues.Down[2][1] = 'See 1';
    });
  for (const input of [
    link({ number: 1, continued: [{ direction: 'Down', number: 3 }] }),
    link({ numbers: [1, 3] }),
    link({ number: ['1', '3'] }),
    link({ number: '1/3' }),
    link({ number: '1, 3d' }),
    jpz(
      ['y="1"/>\n      <word id="2"', 'y="1"><cells x="5" y="1-5"/></word><word id="2"'],
      ['number="1">One', 'number="1/3" format="5.5">One'],
      ['word="5" number="3">Last addresses', 'word="1" number="3" is-link="1">See 1'],
    ),
  ]) {
    const puzzle = await readPuzzle(input);
    assert.deepEqual(summary(puzzle), ['1aGHOSTTOMBS', '4aELVES', '1dGRAVE', '2dOWLET']);
    assert.deepEqual([puzzle.entries[0].enumeration, puzzle.cells[0][4].number], ['5, 5', '3']);
  }
});

test('lengths at the end of a clue are its enumeration, and a year is not', async () => {
  const { entries } = await readPuzzle(
    xd(['“Boo!”', '(2,3)'], ['north', 'north (1984)'], ['~ GRAVE', '~ G|RAVE']),
  );
  assert.deepEqual(
    entries.slice(0, 3).map(({ enumeration }) => enumeration),
    ['2, 3', '5', '1, 4'],
  );
});

test('every cell can be reached: an unclued light is an entry, and a cell in no light is given', async () => {
  const puzzle = await readPuzzle(
    ipuz(({ clues, puzzle }) => {
      clues.Across.pop();
      puzzle[2][2] = { cell: 0, style: { barred: 'T' } };
    }),
  );
  assert.deepEqual(cluesOf(puzzle).ELVES, '—');
  assert.deepEqual([summary(puzzle).includes('aT'), puzzle.cells[2][2].given], [true, true]);
});

test('a Hebrew grid runs right to left, whether it is stored as it reads or as it looks', async () => {
  const hebrew = (turn) =>
    JSON.stringify({
      version: 'http://ipuz.org/v2',
      dimensions: { width: 3, height: 2 },
      puzzle: [
        [1, 0, 2],
        [0, '#', 0],
      ].map(turn),
      solution: [[...'רוח'], [...'ב#ג']].map(turn),
      clues: {
        Across: [[1, 'Ghost']],
        Down: [
          [1, 'Many'],
          [2, 'Feast'],
        ],
      },
    });
  const puzzle = await readPuzzle(hebrew((row) => row));
  assert.deepEqual([puzzle.rightToLeft, cluesOf(puzzle)], [true, { רוח: 'Ghost', רב: 'Many', חג: 'Feast' }]);
  assert.deepEqual(await readPuzzle(hebrew((row) => row.toReversed())), puzzle);
});

test('an .xd may have several answers or clues for a word, tildes, links and pictures', async (context) => {
  const warnings = watchWarnings(context);
  const puzzle = await readPuzzle(
    xd(
      ['1=WLE', '1=WLE|U,2=\\,'],
      ['V###B', '*###2'],
      ['Serious plot ~ GRAVE', 'Plot ~ GRAVE ~ GRATE\nD1. Rub ~ GRATE'],
      ['One who says “Boo!” ~ GHOST', 'Is a ~ b {\\{*\\} ~ HOLYGHOST (9)'],
      ['Workshop staff, up north', '{@Staff | href: a@} {!here | src: b.png!} {![c.png|and there]!}'],
    ),
  );
  assert.deepEqual(cluesOf(puzzle), {
    GHOST: 'Is a ~ b {*',
    ELVES: 'Staff here and there',
    GRAVE: 'Plot / Rub',
    OWLET: 'Small hoot & holler',
    'TOM,S': 'Last addresses',
  });
  assert.match(warnings().join(), /HOLYGHOST.*picture for 4 across is left out/);
  assert.deepEqual(puzzle.cells[1][2], { answer: 'WLE', also: ['U'] });
});

test('what cannot be drawn is named in a warning', async (context) => {
  const warnings = watchWarnings(context);
  await readPuzzle(ipuz(({ puzzle }) => (puzzle[0][0].style = { imagebg: 'a.png', mark: { TR: 'A' } })));
  assert.match(warnings().join(), /pictures and corner marks/);
  await readPuzzle(jpz(['"H"', '"H" top-right-number="7"']));
  assert.match(warnings().at(-1), /jpz file has corner marks/);
});

const spoiled = Buffer.from(sample('owlet.zipped.jpz'));
spoiled[spoiled.lastIndexOf('PK\x01\x02') + 16]++;

for (const [what, input, code, words] of [
  ['a scrambled .puz', puzWith(0x32, 4), 'scrambled', 'scrambled'],
  ['a .puz flagged as having no solution', puzWith(0x32, 2), 'no-solution', 'no solution'],
  [
    'a .puz filled with X',
    puz([/GHOST.{20}/, (grid) => grid.replace(/\w/g, 'X')], [/GRBS.*/s, '']),
    'no-solution',
    'no solution',
  ],
  ['a .puz with too few clues', puzWith(0x2e, 4), 'bad-puz', '4 clues for 5 words'],
  ['a .puz cut in its clues', PUZ.subarray(0, 200), 'bad-puz', 'before its last clue'],
  ['a .puz cut in its circles', PUZ.subarray(0, -9), 'bad-puz', 'inside GEXT'],
  ['a .puz read as text', PUZ.toString(), 'unknown-format', 'Give its bytes'],
  ['an .ipuz sudoku', ipuz((data) => (data.kind = ['http://ipuz.org/sudoku#1'])), 'variety', 'sudoku'],
  ['an .ipuz acrostic', ipuz(({ kind }) => kind.push('http://ipuz.org/acrostic#1')), 'variety', 'acrostic'],
  ['an .ipuz with diagonals', ipuz(({ clues }) => (clues.Diagonal = [[1, 'Slant']])), 'variety', 'Diagonal'],
  [
    'an .ipuz with jumbled down clues',
    ipuz((data) => (data.fakecluegroups = ['Down'])),
    'variety',
    'not tied',
  ],
  ['an .ipuz with no clues', ipuz((data) => delete data.clues), 'no-clues', 'no clues'],
  ['an .ipuz with a blank', ipuz(({ solution }) => (solution[4][1] = 0)), 'no-solution', 'row 5, column 2'],
  ['an .ipuz with a stray clue', ipuz(({ clues }) => clues.Down.push([9, 'Lost'])), 'bad-entry', '9 down'],
  [
    'an .ipuz with a clue the wrong way',
    ipuz(({ clues }) => clues.Down.push([4, 'Lost'])),
    'bad-entry',
    '4 down',
  ],
  ['an .ipuz larger than it says', ipuz((data) => (data.dimensions.width = 4)), 'bad-grid', '4 by 5'],
  ['a .jpz codeword', jpz([/crossword>/g, 'coded>']), 'variety', 'coded'],
  ['a .jpz that runs backwards', jpz(['Across', 'Inward'], ['"1-5"', '"5-1"']), 'variety', 'Inward'],
  [
    'a .jpz word through a block',
    jpz(['y="1-3"', 'y="1-4"']),
    'bad-entry',
    '2 down runs through row 4, column 3',
  ],
  ['a .jpz clue with no word', jpz(['word="5"', 'word="6"']), 'bad-entry', '3 Down'],
  ['a .jpz cell given twice', jpz(['x="2" y="1"', 'x="1" y="1"']), 'bad-grid', 'twice'],
  ['a .jpz with a tag left open', jpz(['</creator>', '']), 'bad-xml', 'line 9'],
  ['a .jpz cut short', jpz([/<clues>[^]*/, '']), 'bad-xml', 'cut short'],
  ['an .xd whose answer disagrees', xd(['~ GRAVE', '~ BRAVE']), 'bad-crossing', '1 down on line 18'],
  ['an .xd with a clue missing', xd([/D2.*\n/, '']), 'bad-entry', '2 down is missing'],
  ['an .xd with a stray clue', xd(['D3.', 'D9.']), 'bad-entry', '9 down on line 20 has no word'],
  ['an .xd with a short row', xd(['V###B', 'V##B']), 'bad-grid', 'Line 11'],
  ['an .xd with an unknown letter', xd(['A#T', '.#T']), 'no-solution', 'row 3, column 1'],
  ['an .xd with no clues', xd([/A1[^]*/, '']), 'no-clues', 'no clues'],
  ['a zip whose checksum is wrong', spoiled, 'bad-zip', 'damaged'],
  ['a zip cut short', sample('owlet.zipped.jpz').subarray(0, 300), 'bad-zip', 'cut short'],
  ['a zip with a password', zip({ 'a.xml': JPZ }, { flags: 1 }), 'bad-zip', 'password'],
  ['a zip of two puzzles', zip({ 'a.xml': JPZ, 'b.puz': PUZ }), 'bad-zip', 'b.puz'],
  [
    'a workbook',
    zip({ '[Content_Types].xml': '', 'xl/workbook.xml': '' }),
    'unknown-format',
    'Save it as CSV',
  ],
  ['a PDF', Buffer.from('%PDF-1.7\n\xe2\xe3', 'latin1'), 'unknown-format', 'a PDF'],
  ['other XML', '<?xml version="1.0"?><Error>NoSuchKey</Error>', 'unknown-format', 'NoSuchKey'],
  ['an error page', '\n<!DOCTYPE html><title>Not Found</title>', 'html-page', 'HTML page, "Not Found"'],
]) {
  test(`${what} is refused by name`, () => assertRefused(input, code, words));
}
