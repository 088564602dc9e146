import assert from 'node:assert/strict';
import { test } from 'node:test';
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
      ' :: ',
      '\t-\t',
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
  ...Object.fromEntries(
    [
      ['I. ', 'II. ', 'III. '],
      ['①', '②', '③'],
      ['1️⃣ ', '2️⃣ ', '3️⃣ '],
      ['१. ', '२. ', '३. '],
      ['\u200f1- ', '\u200f2- ', '\u200f3- '],
      ['1、', '2、', '3、'],
      ['(a) ', '(b) ', '(c) '],
      ['7. ', '2. ', '15. '],
    ].map((marks) => [
      `numbered ${marks.join('')}`,
      lines((answer, clue, number) => `${marks[number - 1]}${answer}: ${clue}`),
    ]),
  ),
  'under Across and Down, with their numbers': `Across\n${lines((answer, clue, n) => `${n > 2 ? 'Down\n' : ''}${[1, 4, 2][n - 1]}. ${answer}: ${clue}`)}`,
  'with lettered lines': lines((answer, clue, number) => `${'abc'[number - 1]}. ${answer}: ${clue}`),
  'with lengths after its answers': lines((answer, clue) => `${answer} (5, 3): ${clue}`),
  'with its colons in bold': lines((answer, clue, number) => `${number}. **${answer}:** ${clue}`),
  'under Across and Down': `ACROSS\n${LIST.replace('\n', '\n\nDown:\n')}`,
  'under a worksheet’s blanks': `Name: ______  Date: ____\n\u200b\n${LIST}`,
  'under Anki’s settings': `#separator:tab\n#html:false\n${lines((answer, clue) => `${answer}\t${clue}`)}`,
  'from one column of a spreadsheet': lines((answer, clue) => quoted(`${answer}: ${clue}`)),
  'with a longer header': `Timestamp,Your clue,Vocab word\n${lines((answer, clue) => `9:05,${quoted(clue)},${answer}`)}`,
  'with a header that has another separator': `answer,clue\n${lines((answer, clue) => `${answer}\t${clue}`)}`,
  'with its header repeated': `Word,Hint\n${CSV.replace('\n', '\nWord,Hint\n')}`,
  'with a column that has no name, for numbers': `,word,clue\n${lines((answer, clue, n) => `${n + 6},${answer},${quoted(clue)}`)}`,
  'with its clues lined up by tabs': lines((answer, clue, n) => answer + '\t'.repeat(n) + clue),
  'with a colon and a tab': lines((answer, clue) => `${answer}:\t${clue}`),
  'with a tab and a dash': lines((answer, clue) => `${answer}\t- ${clue}`),
  'indented by tabs, between tabs': lines((answer, clue) => `\t\t${answer}\t${clue}`),
  'with an empty line after the first': LIST.replace('\n', '\n\n'),
  'with an empty line after each': LIST.replaceAll('\n', '\n\n'),
  'with a separator that changes': lines(
    (answer, clue, number) => answer + [': ', ' = ', ': '][number - 1] + clue,
  ),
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
  'in big-endian UTF-16': utf16(`\uFEFF${LIST}`).swap16(),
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

test('a title is marked, or set apart', async () => {
  for (const [input, title] of [
    [`Spooky\n\n${LIST}`, 'Spooky'],
    [`Spooky\n======\n${LIST}`, 'Spooky'],
    [`Things, mostly spooky\n\n${LIST}`, 'Things, mostly spooky'],
    [`Spooky things:\n\n${LIST}`, 'Spooky things'],
    [`Spooky things:\n${CSV}`, 'Spooky things'],
    [`**Spooky**\n${LIST}`, 'Spooky'],
    [`# Spooky\n${LIST}`, 'Spooky'],
    [`# Halloween: things, mostly\n# a comment\n${CSV}`, 'Halloween: things, mostly'],
    [`"# Spooky, too",\n${CSV}`, 'Spooky, too'],
    [`# The "best" words\n${LIST}`, 'The "best" words'],
    [`Title: Spooky\n${CSV}`, 'Spooky'],
    [`Title: Spooky\nAuthor: Class 4\n\n${LIST}`, 'Spooky'],
    [`# Title: Spooky\n# Author: Class 4\n${LIST}`, 'Spooky'],
    [`Week 12: Halloween\n\n${LIST}`, 'Week 12: Halloween'],
    [`Our class – October\n\n${LIST}`, 'Our class – October'],
    [`Spooky\n\n\n${LIST.replaceAll('\n', '\n\n')}`, 'Spooky'],
    [`Spooky\n\n${LIST.replace('\n', '\n\n')}`, 'Spooky'],
    [`Spooky\n${lines((answer, clue, n) => `${n}. ${answer}: ${clue}`)}`, 'Spooky'],
    [`Spooky\nAcross\n${LIST.replace('\n', '\nDown\n')}`, 'Spooky'],
    [`Spooky,,\n,,\n${CSV}`, 'Spooky'],
    [`"Spooky, too",\nanswer,clue\n${CSV}`, 'Spooky, too'],
    [`Spooky, too\nanswer,clue\n${CSV}`, 'Spooky, too'],
    [`Unit 3: Halloween\nword: meaning\n${LIST}`, 'Unit 3: Halloween'],
  ]) {
    const puzzle = await readPuzzle(input);
    assert.deepEqual([puzzle.title, cluesOf(puzzle)], [title, CLUES], input);
  }
  assert.equal((await readPuzzle(`Spooky\nFor Friday\nanswer,clue\n${CSV}`)).notes, 'For Friday');
  for (const heading of [
    'Spooky\nBy Class 4\n',
    'Title: Spooky\nAuthor: Class 4\n',
    '# Spooky\n# Author: Class 4',
  ])
    assert.equal((await readPuzzle(`${heading}\n${LIST}`)).author, 'Class 4');
});

test('what only looks like a header, a title, a number or a quote is an answer or a clue', async (context) => {
  const warnings = watchWarnings(context);
  for (const [input, clues] of [
    ['word: A unit\nclue: A hint', { WORD: 'A unit', CLUE: 'A hint' }],
    ['cat,Purrer\nsolution,hint', { CAT: 'Purrer', SOLUTION: 'hint' }],
    ['tale: A story\ntitle: A name', { TITLE: 'A name', TALE: 'A story' }],
    ['French: français\nGerman: allemand', { FRENCH: 'français', GERMAN: 'allemand' }],
    ['Year 1: First\nYear 2: Second', { YEAR1: 'First', YEAR2: 'Second' }],
    ['1. across: Over, say\n2. down: Not up, say', { ACROSS: 'Over, say', DOWN: 'Not up, say' }],
    ['Japan,JPN\nNew Zealand,NZL', { JAPAN: 'JPN', NEWZEALAND: 'NZL' }],
    ['el gato,cat\n¿qué?,what', { ELGATO: 'cat', QUÉ: 'what' }],
    [
      'la casa,house\nsich freuen,rejoice\nto run,correr',
      { LACASA: 'house', SICHFREUEN: 'rejoice', TORUN: 'correr' },
    ],
    ['học sinh: pupil\nbàn ghế: furniture', { HỌCSINH: 'pupil', BÀNGHẾ: 'furniture' }],
    ['Apollo 11,Eagle\nApollo 13,Aquarius', { APOLLO11: 'Eagle', APOLLO13: 'Aquarius' }],
    [
      'Dracula,Count with an overbite\nowl,Hooter\nbat,Flier',
      { DRACULA: 'Count with an overbite', OWL: 'Hooter', BAT: 'Flier' },
    ],
    ['Hund;dog\nlaufen;run\ngehen;walk', { HUND: 'dog', LAUFEN: 'run', GEHEN: 'walk' }],
    ['1066: Hastings\n1666: Fire', { 1066: 'Hastings', 1666: 'Fire' }],
    ['10,ten\n11,eleven', { 10: 'ten', 11: 'eleven' }],
    ['clue,answer\n1,uno\n2,dos', { UNO: '1', DOS: '2' }],
    ['clue\tanswer\n🐈\tcat\n#f00\tred\n- 5\tless', { CAT: '🐈', RED: '#f00', LESS: '- 5' }],
    [
      'question,answer\n1 + 1,two\n2 more than 1,three\n# of paws,four',
      { TWO: '1 + 1', THREE: '2 more than 1', FOUR: '# of paws' },
    ],
    [
      'answer: clue\n1 Kings: A book\n2 Peter: A letter\nRuth: A tale',
      { '1KINGS': 'A book', '2PETER': 'A letter', RUTH: 'A tale' },
    ],
    ['wake up: despertar\nsit down: sentarse', { WAKEUP: 'despertar', SITDOWN: 'sentarse' }],
    ['Why?: asks a reason\nWo?: asks a place in Bonn', { WHY: 'asks a reason', WO: 'asks a place in Bonn' }],
    ['E. coli: A bug\nX-ray: A look inside', { ECOLI: 'A bug', XRAY: 'A look inside' }],
    ['ghost: "Boo!"\nowl: "Who?"', { GHOST: '"Boo!"', OWL: '"Who?"' }],
    ['“ghost”,“Boo, he said”\n“owl”,“Hoot”', { GHOST: 'Boo, he said', OWL: 'Hoot' }],
    ['ghost,"Boo\nowl,"Who" it says', { GHOST: '"Boo', OWL: '"Who" it says' }],
    ['ghost,"Boo\nowl,"Who, it says"', { GHOST: '"Boo', OWL: 'Who, it says' }],
    ['ghost, It says, "Boo"\nowl, "Hoots"', { GHOST: 'It says, "Boo"', OWL: 'Hoots' }],
    [
      'cow,Moos, mostly\nant,One of 1,000\nbee,Hums',
      { COW: 'Moos, mostly', ANT: 'One of 1,000', BEE: 'Hums' },
    ],
    ['cat,Pet: purrs\ndog,Pet: barks', { CAT: 'Pet: purrs', DOG: 'Pet: barks' }],
    ['rain: 3, 4\nruler: 12"', { RAIN: '3, 4', RULER: '12"' }],
    ['tag: <b>bold</b> &amp; co', { TAG: '<b>bold</b> &amp; co' }],
    [
      'Yes, please\tA polite wish\nOh, no!\tA cry of woe',
      { YESPLEASE: 'A polite wish', OHNO: 'A cry of woe' },
    ],
    [
      'Hello, world: First words\nbye: Last word\nhi: Short',
      { HELLOWORLD: 'First words', BYE: 'Last word', HI: 'Short' },
    ],
  ]) {
    const puzzle = await readPuzzle(input);
    assert.deepEqual([cluesOf(puzzle), puzzle.title], [clues, ''], input);
  }
  assert.deepEqual(warnings(), []);
});

test('between tabs or bars, a clue keeps the quotes that no spreadsheet would have added', async () => {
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
    ['ghost,"Boo!\n\n# 1. It says"', 'Boo! # 1. It says'],
  ])
    assert.deepEqual(cluesOf(await readPuzzle(line)), { GHOST: clue });
});

test('an empty cell keeps its column, and a column that is not read is named in a warning', async (context) => {
  const warnings = watchWarnings(context);
  for (const gap of '\t;,') {
    const rows = ['Topic,Clue,Answer,Level', 'Farm,Mooer,cow,easy', ',Purrer,cat,', ',Barker,dog,hard'];
    const puzzle = await readPuzzle(rows.join('\n').replaceAll(',', gap));
    assert.deepEqual(cluesOf(puzzle), { COW: 'Mooer', CAT: 'Purrer', DOG: 'Barker' });
  }
  assert.match(warnings()[0], /Topic.*Level/);
});

test('Anki’s settings are obeyed', async (context) => {
  watchWarnings(context);
  for (const input of [
    '#separator:Semicolon\n#html:true\nlobo;"<i>wolf</i><div>a&nbsp;hunter</div>"\n<b>oso</b>;bear[sound:oso.ogg]',
    '#separator:Pipe\n#guid column:1\n#tags column:4\n#x9|lobo|wolf a hunter|wild\n1)b|oso|bear|',
    '#separator:tab\n#deck:Zoo\n#tags:wild\n#notetype:Basic\n#columns:Meaning\tWord\nwolf a hunter\tlobo\nbear\toso',
    '#separator:comma\n#deck column:1\n#columns:Deck,Front,Back\nZoo,lobo,wolf a hunter\nZoo,oso,bear',
    '#separator:tab\n#deck column:1\nclue,answer\nZoo\twolf a hunter\tlobo\nZoo\tbear\toso',
    '#separator:Space\nlobo "wolf a hunter"\noso bear',
    '#separator:Colon\nlobo:"wolf a hunter"\noso:bear',
  ]) {
    const puzzle = await readPuzzle(input);
    assert.deepEqual([cluesOf(puzzle), puzzle.title], [{ LOBO: 'wolf a hunter', OSO: 'bear' }, ''], input);
  }
  assert.deepEqual(
    cluesOf(await readPuzzle('#html:true\nnine\t3<sup>2</sup>\n<ruby>先生<rt>せんせい</rt></ruby>\tteacher')),
    { NINE: '3²', 先生: '[せんせい] teacher' },
  );
  assert.equal(cluesOf(await readPuzzle('#html:false\nbold\t<b> makes it')).BOLD, '<b> makes it');
});

test('what takes no cell in a dictionary’s notation goes before the clue', async () => {
  for (const [written, answer, notes] of [
    ['haunt (v.)', 'HAUNT', '(v.)'],
    ['(sich) freuen (auf + Akk.)', 'FREUEN', '(sich) (auf + Akk.)'],
    ['Schloss(2)', 'SCHLOSS', '(2)'],
    ['Schloss²', 'SCHLOSS', '(²)'],
    ['petit(e)', 'PETIT', '(-e)'],
    ['(Fahr-)Rad', 'RAD', '(Fahr-)'],
    ['der Baum, -¨e', 'DERBAUM', '(-¨e)'],
    ['die Mutter, ¨', 'DIEMUTTER', '(¨)'],
    ['das Fenster, -', 'DASFENSTER', '(-)'],
    ['Tisch, der, -e', 'TISCH', '(der, -e)'],
    ['rosa, -ae f.', 'ROSA', '(-ae f.)'],
    ['chaise nf', 'CHAISE', '(nf)'],
    ['книга, ж.', 'КНИГА', '(ж.)'],
    ['danken +D', 'DANKEN', '(+D)'],
    ['［お］ちゃ', 'ちゃ', '［お］'],
    ['maison f.', 'MAISON', '(f.)'],
    ['sing (sang, sung)', 'SING', '(sang, sung)'],
    ['Kind (die Kinder)', 'KIND', '(die ___er)'],
    ['weder … noch', 'WEDERNOCH', '(___ … ___)'],
    ['ne...pas', 'NEPAS', '(___...___)'],
    ['～さま', 'さま', '(～___)'],
    ['先生[せんせい]', '先生', '[せんせい]'],
    ['thought /θɔːt/', 'THOUGHT', '/θɔːt/'],
    ['to give sth. up', 'TOGIVEUP', '(sth.)'],
    ['mit + Dativ', 'MIT', '(+ Dativ)'],
    ['gehen*', 'GEHEN', '(*)'],
    ['lolly 🍭', 'LOLLY', '(🍭)'],
  ]) {
    for (const gap of ['\t', ';', ': ', ' - ', ' = ']) {
      const input = `${written}${gap}what it means\nowl${gap}hooter`;
      const { OWL, ...rest } = cluesOf(await readPuzzle(input));
      assert.deepEqual([OWL, rest], ['hooter', { [answer]: `${notes} what it means` }], input);
    }
  }
  assert.deepEqual(cluesOf(await readPuzzle('an|rufen\tcall\nit´s\tit is\nowl (3)\thooter')), {
    ANRUFEN: 'call',
    ITS: 'it is',
    OWL: 'hooter',
  });
});

test('a list in which every answer has an ending is divided after it', async () => {
  for (const gap of ['\t', ';', ': ', ' - ', ' = ', ',']) {
    const puzzle = await readPuzzle(`der Tag, -e${gap}day\ndie Uhr, -en${gap}clock\ndas Ei, -er${gap}egg`);
    assert.deepEqual(cluesOf(puzzle), { DERTAG: '(-e) day', DIEUHR: '(-en) clock', DASEI: '(-er) egg' }, gap);
  }
});

test('a repeated answer is one entry with each of its clues', async () => {
  const puzzle = await readPuzzle(
    'bat: Flier\nowl: Hooter\nBAT: Club\nowl: Hooter\nbank(1): Shore\nbank(2): Lender',
  );
  assert.deepEqual(cluesOf(puzzle), { BAT: 'Flier / Club', OWL: 'Hooter', BANK: '(1) Shore / (2) Lender' });
  assert.equal(puzzle.entries.length, 3);
});

test('rows of single words are a spelling list', async () => {
  assert.equal((await readPuzzle('cat, rat, bat\nowl, elf, imp\ntoad, newt')).entries.length, 8);
});

test('in a spelling list every line is a word', async () => {
  for (const list of [
    'across\nunder\ndown',
    'Monday\nbecause\nword',
    'cat\n\ndog\n\nowl',
    'cat\ndog\n\nowl\nbat',
    'der Hund\ndie Katze\ndas Pferd',
    'co-operate\nre-enter\nco-own',
    'New York\nLos Angeles\nSan Diego',
    '# Ours\nword\nwork\nworm',
  ]) {
    const words = list.split(/\n+/).filter((line) => line[0] !== '#');
    const answers = words.map((word) => word.toUpperCase().replace(/\W/g, ''));
    assert.deepEqual(Object.keys(cluesOf(await readPuzzle(list))).sort(), answers.sort());
  }
});

test('in a list with no clues, each clue is its word’s letters in another order', async () => {
  for (const [input, title] of [
    ['because\nice cream\nto', ''],
    ['because, ice-cream, to', ''],
    ['Week 3 spellings\n1. because\n2. ice cream\n3. to', 'Week 3 spellings'],
    ['Week 3: hard ones\n\nbecause\nice cream\nto', 'Week 3: hard ones'],
    ['Hard ones\n\nbecause,\nice cream,\nto,', 'Hard ones'],
    ['Hard ones:\nbecause\nice cream\nto', 'Hard ones'],
    ['Title: Hard\nbecause\nice cream\nto', 'Hard'],
    ['# Hard\nbecause, ice-cream, to', 'Hard'],
    ['Hard\n1. because\t3. to\n2. ice-cream', 'Hard'],
    ['word,clue\nbecause,\nice cream,\nto,', ''],
  ]) {
    const puzzle = await readPuzzle(input);
    assert.deepEqual(
      [Object.keys(cluesOf(puzzle)).sort(), puzzle.title],
      [['BECAUSE', 'ICECREAM', 'TO'], title],
      input,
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
    ['JACKOLANTERN (4-1-7)', 'R2D2 (4)', 'SPASS (5)', 'SPØK (4)', 'ΣΚΙΆ (4)', 'ДУХ (3)'],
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
