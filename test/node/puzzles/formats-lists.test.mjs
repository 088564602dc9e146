import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { readPuzzle } from '../../../src/puzzles.js';
import {
  answerTo,
  assertRefused,
  cluesOf,
  rowsOf,
  sample,
  watchWarnings,
} from '../../support/puzzle-files.mjs';

const PAIRS = [
  ['black cat', 'Unlucky; crosses paths, slowly: beware'],
  ['café', 'Where “spirits” = coffee - sadly | mostly'],
  ['ghost', '"Boo!" says this one'],
];
const CLUES = { BLACKCAT: PAIRS[0][1], CAFÉ: PAIRS[1][1], GHOST: PAIRS[2][1] };
const lines = (write) => PAIRS.map(([answer, clue], index) => write(answer, clue, index + 1)).join('\n');
const quoted = (field) => `"${field.replaceAll('"', '""')}"`;
const LIST = lines((answer, clue) => `${answer}: ${clue}`);
const CSV = lines((answer, clue) => `${answer},${quoted(clue)}`);
const utf16 = (text) => Buffer.from(text, 'utf16le');
const windows1252 = (text) => Buffer.from(text.replace('“', '\x93').replace('”', '\x94'), 'latin1');

const FORMS = {
  ...Object.fromEntries(
    [
      ':',
      ' : ',
      '\t',
      ',',
      ', ',
      ';',
      '|',
      ' | ',
      '=',
      ' => ',
      ' - ',
      '- ',
      ' – ',
      '—',
      ' -- ',
      '：',
      ':- ',
      '    ',
    ].map((gap) => [
      `with ${JSON.stringify(gap)} between its fields`,
      lines((answer, clue) => answer + gap + clue),
    ]),
  ),
  ...Object.fromEntries(
    [
      '#. ',
      '#) ',
      '(#) ',
      '#.',
      '# ',
      '#.\t',
      '- ',
      '-',
      '* ',
      '• ',
      '•\t',
      '– ',
      'a) ',
      '\t\t',
      '#.- ',
      '#.) ',
      '# Across. ',
      'o\t',
      '§\t',
      '\uf0d8\t',
      '➢ ',
      '☐ ',
      '- [ ] ',
    ].map((marker) => [
      `with ${JSON.stringify(marker)} before each line`,
      lines((answer, clue, number) => `${marker.replace('#', number)}${answer}: ${clue}`),
    ]),
  ),
  'with lettered lines': lines((answer, clue, number) => `${'abc'[number - 1]}. ${answer}: ${clue}`),
  'with lengths after its answers': lines((answer, clue) => `${answer} (5, 3): ${clue}`),
  'with its colons in bold': lines((answer, clue, number) => `${number}. **${answer}:** ${clue}`),
  'under Across and Down': `ACROSS\n${LIST.replace('\n', '\n\nDown:\n')}`,
  'under a worksheet’s blanks': `Name: ______  Date: ____\n\u200b\n${LIST}`,
  'under Anki’s settings': `#separator:tab\n#html:false\n${lines((answer, clue) => `${answer}\t${clue}`)}`,
  'from one column of a spreadsheet': lines((answer, clue) => quoted(`${answer}: ${clue}`)),
  'with a longer header': `Timestamp,Your clue,Vocab word\n${lines((answer, clue) => `9:05,${quoted(clue)},${answer}`)}`,
  'with languages for a header': `French,English\n${CSV}`,
  'with a header that names only the clue': `Meaning\tFrench\n${lines((answer, clue) => `${clue}\t${answer}`)}`,
  'with the clue first and the answer in capitals': lines(
    (answer, clue) => `${clue}\t${answer.toUpperCase()}`,
  ),
  'in Mac OS Roman': Buffer.from(
    CSV.replace('é', '\x8e').replace('“', '\xd2').replace('”', '\xd3'),
    'latin1',
  ),
  'with a separator that changes': lines(
    (answer, clue, number) => answer + [': ', ' = ', ': '][number - 1] + clue,
  ),
  'with another separator on every line': lines((answer, clue, number) => answer + ';\t,'[number - 1] + clue),
  'with quoted clues': CSV,
  'with every field quoted': lines((...pair) => pair.slice(0, 2).map(quoted).join(';')),
  'with spaces round quoted fields': lines((answer, clue) => `${quoted(answer)} , ${quoted(clue)} `),
  'with a clue of two lines': CSV.replace('paths, ', 'paths,\r\n'),
  'with a header': `Answer,Clue\n${CSV}`,
  'with a header and a colon': `Word: Definition\n${LIST}`,
  'with the clue first': `"Clue"\t"Answer"\n${lines((answer, clue) => `${clue}\t${answer}`)}`,
  'with the clue first and its commas unquoted': `clue,word\n${lines((answer, clue) => `${clue},${answer}`)}`,
  'with a column of numbers': lines((answer, clue, number) => `${number},${answer},${quoted(clue)}`),
  'with a headed column of numbers': `#,Word,Hint\n${lines((answer, clue, n) => `${n},${answer},${quoted(clue)}`)}`,
  'with empty rows and columns': `,,,\n${lines((answer, clue) => `,${answer},${quoted(clue)},\n,,,`)}`,
  'with Excel’s line that names the separator': `sep=,\r\n${CSV}`,
  'as a Markdown table': `| Word | Clue |\n|---|---|\n${lines((answer, clue) => `| **${answer}** | ${clue} |`)}`,
  'in a Markdown fence': `\`\`\`csv\n${CSV}\n\`\`\`\n`,
  'with blank lines and a comment': `\n\n${LIST.replace('\n', '\n\n# harder from here\n')}\n\n`,
  'with CRLF, a BOM and Ctrl-Z': Buffer.from(`\uFEFF${LIST.replaceAll('\n', '\r\n')}\r\n\x1a`),
  'with CR alone': LIST.replaceAll('\n', '\r'),
  'with no-break spaces': LIST.replaceAll(' ', '\xa0'),
  'with a zero-width space and loose accents': LIST.replace('café', 'ca\u200bfe\u0301'),
  'in UTF-16': utf16(`\uFEFF${LIST}`),
  'in UTF-16 with no BOM': utf16(LIST),
  'in big-endian UTF-16': utf16(`\uFEFF${LIST}`).swap16(),
  'in Windows-1252': windows1252(CSV),
};
for (const [form, input] of Object.entries(FORMS)) {
  test(`a word list is read ${form}`, async (context) => {
    watchWarnings(context);
    const puzzle = await readPuzzle(input);
    assert.deepEqual([cluesOf(puzzle), puzzle.title], [CLUES, '']);
  });
}

test('the samples of a list and of CSV are the same puzzle', async () => {
  const puzzle = await readPuzzle(sample('list.txt'));
  assert.deepEqual(await readPuzzle(sample('list.csv')), puzzle);
  assert.deepEqual([puzzle.entries.length, cluesOf(puzzle).GHOST], [6, 'One who says "Boo!"']);
});

test('a first line with no clue is the title', async () => {
  for (const [input, title] of [
    [`Spooky\n${LIST}`, 'Spooky'],
    [`Things, mostly spooky\n${LIST}`, 'Things, mostly spooky'],
    [`Spooky things:\n\n${LIST}`, 'Spooky things'],
    [`# Spooky\n${LIST}`, 'Spooky'],
    [`Title: Spooky\n${LIST}`, 'Spooky'],
    [`Title: Spooky\nAuthor: Class 4\n\n${LIST}`, 'Spooky'],
    [`Week 12: Halloween\n\n${LIST}`, 'Week 12: Halloween'],
    [`Unit 3: Halloween\n${LIST}`, 'Unit 3: Halloween'],
    [`Halloween: a crossword\n\n${LIST}`, 'Halloween: a crossword'],
    [`Our class – October\n\n${LIST}`, 'Our class – October'],
    [`Mrs Owl’s class – October\n${LIST}`, 'Mrs Owl’s class – October'],
    [`Class 4: Halloween\n${CSV}`, 'Class 4: Halloween'],
    [`Spooky,,\n,,\n${CSV}`, 'Spooky'],
    [`"Spooky, too",\nanswer,clue\n${CSV}`, 'Spooky, too'],
  ]) {
    const puzzle = await readPuzzle(input);
    assert.deepEqual([puzzle.title, cluesOf(puzzle)], [title, CLUES]);
  }
  assert.equal((await readPuzzle(`Spooky\nBy Class 4\nanswer,clue\n${CSV}`)).notes, 'By Class 4');
  assert.equal((await readPuzzle(`Spooky\nBy Class 4\n\n${LIST}`)).author, 'Class 4');
});

test('what only looks like a header, a title, a number or a quote is an answer or a clue', async () => {
  for (const [input, clues] of [
    ['word: A unit\nclue: A hint', { WORD: 'A unit', CLUE: 'A hint' }],
    ['cat,Purrer\nsolution,hint', { CAT: 'Purrer', SOLUTION: 'hint' }],
    ['Title: A name\nAuthor: A writer', { TITLE: 'A name', AUTHOR: 'A writer' }],
    ['title: A name\ntale: A story', { TITLE: 'A name', TALE: 'A story' }],
    ['French: français\nGerman: allemand', { FRENCH: 'français', GERMAN: 'allemand' }],
    ['Year 1: First\nYear 2: Second', { YEAR1: 'First', YEAR2: 'Second' }],
    ['1. across: Over, say\n2. down: Not up, say', { ACROSS: 'Over, say', DOWN: 'Not up, say' }],
    ['Japan,JPN\nNew Zealand,NZL', { JAPAN: 'JPN', NEWZEALAND: 'NZL' }],
    ['el gato,cat\n¿qué?,what', { ELGATO: 'cat', QUÉ: 'what' }],
    ['1066: Hastings\n1666: Fire', { 1066: 'Hastings', 1666: 'Fire' }],
    ['E. coli: A bug\nX-ray: A look inside', { ECOLI: 'A bug', XRAY: 'A look inside' }],
    ['ghost: "Boo!"\nowl: "Who?"', { GHOST: '"Boo!"', OWL: '"Who?"' }],
    ['“ghost”,“Boo, he said”\n“owl”,“Hoot”', { GHOST: 'Boo, he said', OWL: 'Hoot' }],
    ['ghost,"Boo\nowl,"Who" it says', { GHOST: '"Boo', OWL: '"Who" it says' }],
    ['ghost,"Boo\nowl,"Who, it says"', { GHOST: '"Boo', OWL: 'Who, it says' }],
    ['rain: 3, 4\nruler: 12"', { RAIN: '3, 4', RULER: '12"' }],
    ['tag: <b>bold</b> &amp; co', { TAG: '<b>bold</b> &amp; co' }],
    [
      'Hello, world: First words\nbye: Last word\nhi: Short',
      { HELLOWORLD: 'First words', BYE: 'Last word', HI: 'Short' },
    ],
  ]) {
    const puzzle = await readPuzzle(input);
    assert.deepEqual([cluesOf(puzzle), puzzle.title], [clues, '']);
  }
});

test('an aside in brackets after an answer goes before its clue', async () => {
  assert.deepEqual(cluesOf(await readPuzzle('haunt (v.): Visit\nimp: Sprite')), {
    HAUNT: '(v.) Visit',
    IMP: 'Sprite',
  });
});

test('questions and sentences with blanks are clues, even when they come first', async (context) => {
  watchWarnings(context);
  for (const header of ['', 'Front,Back\n']) {
    const puzzle = await readPuzzle(`${header}What purrs, mostly?,cat\nA ___ barks,dog`);
    assert.deepEqual(cluesOf(puzzle), { CAT: 'What purrs, mostly?', DOG: 'A ___ barks' });
  }
});

test('a guess about a header is named in a warning', async (context) => {
  const warnings = watchWarnings(context);
  for (const [first, count] of [
    ['Spanish,English', 2],
    ['Animal,Cry', 3],
    ['owl,hoot', 3],
  ])
    assert.equal((await readPuzzle(`${first}\ncat,mew\ncow,moo`)).entries.length, count);
  assert.equal(warnings().length, 2);
  assert.match(warnings().join(), /"Spanish,English" is read as a header.*"Animal"\) is played as a word/);
});

const REST = 'owl,Night bird that hoots\nbat,Flier that hangs about\nimp,Very small devil';

/** Reads a list, and gives its clues and all that was said of it. */
async function readAloud(context, input) {
  const warnings = watchWarnings(context);
  const clues = cluesOf(await readPuzzle(input));
  const said = warnings().join('\n');
  context.mock.restoreAll();
  return { clues, said };
}

test('a first line that may be a title is played with a warning, until a # settles it', async (context) => {
  for (const input of [
    `Halloween,Things that go bump\n\n${REST}`,
    `Halloween - things that go bump\n${REST.replaceAll(',', ': ')}`,
    `Halloween,Our spooky words\n${REST}`,
    `Halloween: Unit 3\n${REST.replaceAll(',', ': ')}`,
  ]) {
    const { clues, said } = await readAloud(context, input);
    assert.ok(clues.HALLOWEEN, input);
    assert.match(
      said,
      /line 1 \("Halloween"\) is played as a word. If it is the title, start it with "#"/,
      input,
    );
    const marked = await readAloud(context, `# ${input}`);
    assert.deepEqual([Object.keys(marked.clues).sort(), marked.said], [['BAT', 'IMP', 'OWL'], '']);
  }
});

test('phrases before single words are answers, with a warning, until a header settles it', async (context) => {
  for (const list of ['Black bird,Raven\nNight flier,Bat', 'black bird\traven\nnight flier\tbat']) {
    const { clues, said } = await readAloud(context, list);
    assert.deepEqual(Object.keys(clues).sort(), ['BLACKBIRD', 'NIGHTFLIER']);
    assert.match(said, /line 1 \("black bird"\) is read as an answer and then its clue. Put "clue, answer"/i);
    const headed = await readAloud(context, `clue${list[10]}answer\n${list}`);
    assert.deepEqual([Object.keys(headed.clues).sort(), headed.said], [['BAT', 'RAVEN'], '']);
  }
});

test('between tabs or bars, a clue keeps the quotes that no spreadsheet would have added', async (context) => {
  for (const [line, clue] of [
    ['ghost\t"Boo!"', '"Boo!"'],
    ['ghost | "Boo!"', '"Boo!"'],
    ['clue\tanswer\n“Boo!”\tghost', '“Boo!”'],
    ['"ghost"\tBoo!', 'Boo!'],
    ['"ghost"\t"Boo!"', 'Boo!'],
    ['ghost\t"""Boo!"""', '"Boo!"'],
    ['ghost\t"Boo, it says"', 'Boo, it says'],
    ['ghost\t"Boo\nit says"', 'Boo it says'],
    ['ghost,"Boo!"', 'Boo!'],
  ])
    assert.deepEqual(await readAloud(context, line), { clues: { GHOST: clue }, said: '' });
});

test('any clue comes back from TSV, whether a program quotes every field or only those it must', async (context) => {
  watchWarnings(context);
  const clues = fc.string({ unit: fc.constantFrom(...'ab!",;|'), maxLength: 8 }).map((text) => `"${text}a"`);
  const needed = (field) => (/[",]/.test(field) ? quoted(field) : field);
  const property = fc.asyncProperty(
    clues,
    fc.boolean(),
    fc.constantFrom(quoted, needed),
    async (full, bare, write) => {
      const clue = bare ? full.slice(1, -1) : full;
      const puzzle = await readPuzzle(`answer\tclue\n${write('ghost')}\t${write(clue)}`);
      assert.deepEqual(cluesOf(puzzle), { GHOST: clue });
    },
  );
  await fc.assert(property, { seed: 1313, numRuns: 200 });
});

test('a column with no name joins its clue, with a warning', async (context) => {
  for (const [input, clue] of [
    [`cat,It purrs,easy\n${REST}`, 'It purrs,easy'],
    [`answer,clue\ncat,It purrs,2\n${REST}`, 'It purrs,2'],
    ['cat\tIt purrs\teasy\ncow\tIt moos', 'It purrs easy'],
    ['cat | It purrs | easy\ncow | It moos | easy\nowl | It hoots | hard', 'It purrs | easy'],
  ]) {
    const { clues, said } = await readAloud(context, input);
    assert.equal(clues.CAT, clue);
    assert.ok(said.includes(`("cat") has a column too many, so its clue is read as "${clue}"`), input);
  }
});

test('a header with one known name is skipped, and one with none is played, each with a warning', async (context) => {
  const turned = REST.replace(/^(\w+),(.*)$/gm, '$2,$1');
  for (const input of [
    `Animal,Clue\n${REST}`,
    `Word,Explanation\n${REST}`,
    `Riddle,Answer\n${turned}`,
    `Word,Example sentence\n${REST}`,
  ]) {
    const { clues, said } = await readAloud(context, input);
    assert.deepEqual(Object.keys(clues).sort(), ['BAT', 'IMP', 'OWL']);
    assert.match(said, /is read as a header/);
  }
  for (const input of [
    `Creature,Riddle\n${REST}`,
    `creature,riddle\n${REST}`,
    `Spooky things\nCreature,Riddle\n${REST.toUpperCase()}`,
    'Creature,Clue\nOwl,Hooter\nBat,Flier',
  ]) {
    const { clues, said } = await readAloud(context, input);
    assert.ok(clues.CREATURE, input);
    assert.match(said, /\("creature"\) is played as a word. If it is a header/i, input);
  }
});

test('an ordinary list gets no warning', async (context) => {
  for (const input of [
    sample('list.txt'),
    sample('list.csv'),
    REST,
    `Dracula,Count with a long overbite\n${REST}`,
    `cat,"Purrs, mostly"\ncow,Moos, mostly\nant,One of 1,000\n${REST}`,
    'cat\t\tIt purrs\ncauldron\tIt bubbles',
    'el gato,cat\nla casa,house\nto run,correr',
    'New Zealand,Wellington\nFrance,Paris\nPeru,Lima',
    'Apollo 11,Eagle\nApollo 13,Aquarius',
    'French: français\nGerman: allemand',
    'word: A unit\ntale: A story',
    REST.replaceAll('\n', '\n\n'),
  ])
    assert.equal((await readAloud(context, input)).said, '', String(input));
});

test('rows of single words are a spelling list, with a warning', async (context) => {
  const warnings = watchWarnings(context);
  assert.equal((await readPuzzle('cat, rat, bat\nowl, elf, imp\ntoad, newt')).entries.length, 8);
  assert.match(warnings().join(), /spelling list/);
  assert.equal(cluesOf(await readPuzzle('big,large,huge\ncat,pet\nimp,elf')).BIG, 'large,huge');
});

test('"across" and "down" are words in a spelling list', async () => {
  assert.equal((await readPuzzle('across\nunder\ndown')).entries.length, 3);
});

test('a column that is not read is named in a warning', async (context) => {
  const warnings = watchWarnings(context);
  const puzzle = await readPuzzle('Topic;Clue;Answer\nPets;Purrer;cat\nFarm;Mooer;cow');
  assert.deepEqual(cluesOf(puzzle), { CAT: 'Purrer', COW: 'Mooer' });
  assert.match(warnings().join(), /Topic/);
});

test('in a list with no clues, each clue is its word’s letters in another order', async (context) => {
  watchWarnings(context);
  for (const [input, title] of [
    ['because\nice cream\nto', ''],
    ['because, ice-cream, to', ''],
    ['Week 3 spellings\n1. because\n2. ice cream\n3. to', 'Week 3 spellings'],
    ['Hard ones\n\nbecause,\nice cream,\nto,', 'Hard ones'],
    ['# Hard\nbecause, ice-cream, to', 'Hard'],
    ['Hard\n1. because\t3. to\n2. ice-cream', 'Hard'],
    ['Hard!\nBecause\nIce cream 🍨\nTo', 'Hard!'],
    ['Mrs Owl’s Class\nbecause\nice cream\nto', 'Mrs Owl’s Class'],
    ['word,clue\nbecause,\nice cream,\nto,', ''],
  ]) {
    const puzzle = await readPuzzle(input);
    assert.deepEqual(
      [Object.keys(cluesOf(puzzle)).sort(), puzzle.title],
      [['BECAUSE', 'ICECREAM', 'TO'], title],
    );
    for (const [answer, clue] of Object.entries(cluesOf(puzzle))) {
      assert.deepEqual(clue.split(' ').sort(), [...answer].sort());
      assert.notEqual(clue.replaceAll(' ', ''), answer);
    }
  }
});

test('answers may have spaces, hyphens, digits and any alphabet', async () => {
  const puzzle = await readPuzzle('jack-o’-lantern: a\nR2D2: b\nspøk: c\nSpaß: d\nдух: e\nσκιά: f');
  assert.deepEqual(
    puzzle.entries.map((entry) => `${answerTo(puzzle, entry)} (${entry.enumeration})`).sort(),
    ['JACKOLANTERN (4, 1, 7)', 'R2D2 (4)', 'SPASS (5)', 'SPØK (4)', 'ΣΚΙΆ (4)', 'ДУХ (3)'],
  );
  assert.equal(puzzle.rightToLeft, undefined);
});

test('Hebrew and Arabic lists run right to left', async () => {
  for (const list of ['רוח: ghost\nחתול: cat', 'شبح، ghost\nبومة، owl'])
    assert.equal((await readPuzzle(list)).rightToLeft, true);
});

test('the seed chooses the layout, and gridSize bounds it', async () => {
  const laid = async (options) => rowsOf(await readPuzzle(sample('list.txt'), options));
  assert.deepEqual(await laid({ seed: 7 }), await laid({ seed: '7' }));
  const layouts = await Promise.all([1, 2, 3, 4].map((seed) => laid({ seed })));
  assert.ok(new Set(layouts.map(String)).size > 1);
  await assertRefused('poltergeist: Noisy', 'no-room', 'line 1 ("poltergeist")', { gridSize: 9 });
  await assert.rejects(laid({ gridSize: 3 }), RangeError);
});

for (const [input, code, words] of [
  ['cat: Purrer\ndog\ncow: Mooer', 'bad-entry', 'line 2 ("dog") has no clue'],
  ['cat: Purrer\ndog\ncow', 'bad-entry', 'line 2 ("dog") has no clue'],
  ['answer,clue\ndog,\ncow,Mooer', 'bad-entry', 'line 2 ("dog") has no clue'],
  ['cat: Purrer\n: Barker', 'bad-entry', 'line 2 (": Barker") has no answer'],
  ['cat,Purrer\n,Barker', 'bad-entry', 'line 2 ("Barker") has no clue'],
  ['cat: Purrer\nR&B: Music', 'bad-entry', 'line 2 ("R&B") has "&"'],
  ['A pet that purrs,cat\nA pet that barks,dog', 'bad-entry', 'looks like a clue before its answer'],
  ['Purrer?,cat\nBarker?,dog', 'bad-entry', 'line 1 ("Purrer?") looks like a clue'],
  ['Black bird,raven\nNight flyer,bat', 'bad-entry', 'line 1 ("Black bird") looks like a clue'],
  [
    'cat\nPet that purrs\ndog\nPet that barks\ncow\nMooer',
    'bad-entry',
    'line 2 ("Pet that purrs") needs a colon',
  ],
  ['cat\nrat\nbat\nBonus word: owl', 'bad-entry', 'line 4 ("Bonus word") has a clue, and no other'],
  ['cat: Purrer\ncafÃ©: Diner', 'bad-encoding', 'meta charset'],
  ['404: Not Found', 'unknown-format', 'a server’s error message'],
  ['cat-Purrer\nDOG Barker', 'bad-entry', 'line 1 ("cat-Purrer") needs a colon'],
  ['cat a pet that purrs\ndog a pet that barks', 'bad-entry', 'needs a colon'],
  ['cat: Purrer dog: Barker cow: Mooer', 'bad-entry', 'several lines run together'],
  ['cat: Purrer\ndog - Barker: loud\ncow: Mooer', 'bad-entry', 'line 2 ("dog - Barker") has two separators'],
  ['cat: Purrer\nCAT: Mouser', 'duplicate-word', 'line 2 ("CAT") repeats line 1'],
  ['cat: Purrer\nI: Me', 'short-word', 'line 2 ("I")'],
  ['answer,clue\n', 'empty', 'no words'],
  [' \n', 'empty', 'empty'],
  ['cat: Purrer\ndog: \x1b[32mBarker', 'unknown-format', 'line 2 has the control code'],
  [Buffer.from('cat: Purrer\0\ndog: Barker\n\n'), 'unknown-format', 'line 1 has the control code'],
  [Buffer.from('cat: Purrer\0\ndog: Barker\0\n'), 'unknown-format', 'the control code "\\u0000"'],
  [Buffer.from('cat: \xcc\xf3\xf0\xeb\xfb\xea\xe0', 'latin1'), 'bad-encoding', 'Save it as UTF-8'],
]) {
  test(`a word list is refused with ${code}: ${words}`, () => assertRefused(input, code, words));
}
