/** From a pasted list to the text that a game is given. */
import fc from 'fast-check';
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { anotherSeed } from '../../../demo/maker/words/arrangement.js';
import { batchOf } from '../../../demo/maker/words/batch.js';
import { firstForm } from '../../../demo/maker/words/first-form.js';
import { fixAll, fixesFor } from '../../../demo/maker/words/fixes.js';
import { levelsIn, takeIn } from '../../../demo/maker/words/intake.js';
import { readPuzzle } from '../../../src/puzzles.js';
import { draftOf, pasted, planFor, rowsOf } from '../../support/drafts.mjs';

const sample = (name) => readFileSync(new URL(`../../samples/${name}`, import.meta.url));
const CASES = new URL('../../../../shared/data/cases/', import.meta.url);
const playOf = ({ title, author, notes, words }) => ({
  title,
  author,
  notes,
  words: words.map(({ words, enumeration, clue, explanation, picture }) => ({
    words,
    enumeration,
    clue,
    explanation,
    picture,
  })),
});

async function allFixed(draft) {
  return (await fixAll(draft, (await planFor(draft)).terms)).draft;
}

/** The draft after a click on the first row's fix whose label starts so. */
async function clicked(draft, label) {
  const { faults } = (await planFor(draft)).review;
  const row = draft.rows.find(({ id }) => faults.has(id));
  const fixes = fixesFor(draft, row, faults.get(row.id));
  const fix = fixes.find((each) => each.label.startsWith(label));
  assert.ok(fix, `${label} is among ${fixes.map((each) => each.label)}`);
  return fix.change(draft);
}

test('a vocabulary unit with a title, a header and second forms plays after Fix all', async () => {
  const draft = await allFixed(await pasted(sample('unit.csv')));
  const { review, design } = await planFor(draft);
  assert.equal(review.faults.size, 0);
  assert.deepEqual(
    rowsOf(draft).filter((row) => row[2]),
    [['€', 'euro', 'out']],
  );
  const { title, entries } = await readPuzzle(design.puzzle);
  assert.deepEqual([title, entries.length], ['Lektion 1: Erste Schritte', 56]);
  const entryOf = (clue) => entries.find((entry) => entry.clue.endsWith(clue));
  assert.deepEqual(
    [entryOf('teacher').enumeration, entryOf('teacher').explanation],
    ['3, 6', 'der Lehrer/die Lehrerin'],
  );
  assert.equal(entryOf('address').clue, '(E-Mail-) (-n) (email) address');
  assert.equal(entryOf('welcome').clue, 'please / you’re welcome');
});

test('the first form is the first whole phrase', () => {
  for (const [written, first] of [
    ['ein/e', 'ein'],
    ['Koch/Köchin', 'Koch'],
    ['der/die Schüler/in', 'der Schüler'],
    ['der Lehrer/die Lehrerin', 'der Lehrer'],
    ['le chanteur / la chanteuse', 'le chanteur'],
    ['l’ami/l’amie', 'l’ami'],
    ['have/take a shower', 'have a shower'],
    ['ice cream/ice lolly', 'ice cream'],
    ['alto, alta', 'alto'],
    ['étudiant·e', 'étudiant'],
    ['学校 xuéxiào', '学校'],
    ['うま・うし', 'うま'],
    ['とり・bird', 'とり'],
  ])
    assert.equal(firstForm(written), first);
});

const PETS = [
  ['cat', 'It purrs'],
  ['dog', 'It barks'],
  ['cow', 'It moos'],
];
const LINES = 'cat,It purrs\ndog,It barks\ncow,It moos';

for (const [list, label, rows, title = ''] of [
  [`Pets\n${LINES}`, 'This is the title', PETS, 'Pets'],
  [`Title,Pets\n${LINES}`, 'This is the title', PETS, 'Pets'],
  [`Spanish,English\n${LINES}`, 'This is a header', PETS],
  [`Spanish,English\n${LINES}`, 'It is a word', [['Spanish', 'English'], ...PETS]],
  ['It purrs,cat\nIt barks,dog\nIt moos,cow', 'Swap the columns', PETS],
  [
    'cat,It purrs\nWeek 2,\ndog,It barks\ncow,It moos',
    'This is a heading',
    PETS.toSpliced(1, 0, ['Week 2', '', 'out']),
  ],
  ['cat,It purrs,easy\ndog,It barks,easy\ncow,It moos,hard', 'Drop the rest (3 rows)', PETS],
  ['cat, It purrs, easy\ndog, It barks, easy\ncow, It moos, hard', 'Drop the rest', PETS],
  [
    'cat,It purrs,softly\ndog,It barks\ncow,It moos',
    'Add the rest',
    PETS.with(0, ['cat', 'It purrs, softly']),
  ],
  ['1 cat,It purrs\n3 dog,It barks\n7 cow,It moos', 'Take the number off', PETS],
  [
    'perro dog\ngato cat\nvaca cow',
    'The first word',
    [
      ['perro', 'dog'],
      ['gato', 'cat'],
      ['vaca', 'cow'],
    ],
  ],
  [
    'big, large: grand\nsmall, tiny: petit\nold, aged: vieux',
    'It is right',
    [
      ['big', 'large: grand'],
      ['small', 'tiny: petit'],
      ['old', 'aged: vieux'],
    ],
  ],
  [`${LINES}\nI,Myself`, 'Leave it out', [...PETS, ['I', 'Myself', 'out']]],
  [`cat,It purrs\nanswer,clue\ndog,It barks\ncow,It moos`, null, PETS],
])
  test(`${JSON.stringify(list.slice(0, 24))} needs ${label ? `only "${label}"` : 'no click'}`, async () => {
    const draft = label ? await clicked(await pasted(list), label) : await pasted(list);
    assert.deepEqual([rowsOf(draft), draft.title], [rows, title]);
    assert.equal((await planFor(draft)).review.faults.size, 0);
  });

test('a list that could be divided in two places can be divided at the other', async () => {
  const draft = await clicked(
    await pasted('big, large: grand\nsmall, tiny: petit\nold, aged: vieux'),
    'Divide',
  );
  assert.deepEqual(rowsOf(await allFixed(draft)), [
    ['big', 'grand'],
    ['small', 'petit'],
    ['old', 'vieux'],
  ]);
});

test('a third column on every line becomes the explanations', async () => {
  const { rows } = await allFixed(
    await pasted('cat\tIt purrs\tFelis\ndog\tIt barks\tCanis\ncow\tIt moos\tBos'),
  );
  assert.deepEqual(
    rows.map(({ clue, explanation }) => [clue, explanation]),
    [
      ['It purrs', 'Felis'],
      ['It barks', 'Canis'],
      ['It moos', 'Bos'],
    ],
  );
});

test('a third column hides neither a header nor columns that are the wrong way round', async () => {
  const explained = async (list) =>
    (await allFixed(await pasted(list))).rows.map(({ answer, clue, explanation }) => [
      answer,
      clue,
      explanation,
    ]);
  const expected = PETS.map((row) => [...row, 'noun']);
  assert.deepEqual(
    await explained(`English\tGerman\tNote\n${expected.map((row) => row.join('\t')).join('\n')}`),
    expected,
  );
  assert.deepEqual(
    await explained(PETS.map(([answer, clue]) => `${clue}\t${answer}\tnoun`).join('\n')),
    expected,
  );
});

test('the lines above a numbered list are its headings, and a header may name its numbers', async () => {
  const numbered = (gap, separator) =>
    PETS.map((row, at) => `${at + 1}${gap}${row.join(separator)}`).join('\n');
  for (const gap of ['\n', '\n\n']) {
    const draft = await allFixed(
      await pasted(`Vocabulary 3 – At home\nClass 7b${gap}${numbered('. ', ' – ')}`),
    );
    assert.deepEqual(
      [draft.title, rowsOf(draft)],
      ['Vocabulary 3 – At home', [['Class 7b', '', 'out'], ...PETS]],
    );
  }
  assert.deepEqual(
    rowsOf(await allFixed(await pasted(`Nr.\tEnglisch\tDeutsch\n${numbered('\t', '\t')}`))),
    PETS,
  );
});

test('a number keeps its comma when the rest joins a clue', async () => {
  const { rows } = await allFixed(await pasted(`${LINES}\nhen,It lays,1,000 a year`));
  assert.equal(rows.at(-1).clue, 'It lays, 1,000 a year');
});

test('a table with no row ticked is refused, and not played as the built-in puns', async () => {
  assert.equal(
    (await planFor(draftOf([['cat', 'It purrs', { ticked: false }]]))).refusal,
    'No row is ticked.',
  );
  assert.equal((await planFor(draftOf([['', '']]))).refusal, '');
});

test('a second list goes below the first, and its swap leaves the first alone', async () => {
  const both = await pasted(
    '# Birds\nIt hoots,owl\nIt clucks,hen\nIt quacks,duck',
    await pasted(`# Pets\n${LINES}`),
  );
  const draft = await clicked(both, 'Swap');
  assert.deepEqual(
    [draft.title, rowsOf(draft)],
    ['Pets', [...PETS, ['owl', 'It hoots'], ['hen', 'It clucks'], ['duck', 'It quacks']]],
  );
});

test('the account of a list names its separator, what was no word, and a column that was left out', async () => {
  const { batch } = await takeIn(
    Buffer.from('# Pets\nword;meaning;page\ncat;It purrs;4\n# Part B\ndog;It barks;5'),
    '',
  );
  assert.match(batch.account.join(' '), /divided at “;”.*“# Pets”, “word;meaning;page”, “# Part B”.*page/);
});

test('a word that is too long for the chosen grid is marked on its row', async () => {
  const { review } = await planFor(draftOf([...PETS, ['hippopotamus', 'It wallows']], { 'grid-size': '9' }));
  assert.deepEqual(
    [...review.faults].map(([id, { kind }]) => [id, kind]),
    [[4, 'long']],
  );
});

test('a plain list stays plain lines, and a spelling list stays one', async () => {
  assert.equal(
    (await planFor(draftOf(PETS, {}, { title: 'Pets' }))).design.puzzle,
    '# Pets\ncat: It purrs\ndog: It barks\ncow: It moos',
  );
  assert.equal((await planFor(draftOf([['because'], ['friend']]))).design.puzzle, 'because\nfriend');
});

test('whatever is typed, the game reads just what the table shows', async () => {
  const units = [
    '"',
    "'",
    '#',
    '//',
    ':',
    ',',
    ';',
    '\t',
    '\n',
    ' ',
    ' - ',
    '</script>',
    '&amp;',
    '{',
    '1. ',
    'A1. ',
    'é',
    'word',
    'clue',
    'Title',
    'by ',
    '\\',
    '\u0007',
    '\u00a0',
  ];
  const text = fc.string({ unit: fc.constantFrom(...units), maxLength: 5 });
  const answer = fc.constantFrom(
    'cat',
    'answer',
    'across',
    'down',
    'Title',
    'black cat',
    '(sich) freuen',
    'der Hund, -e',
    'x-ray',
    'Straße',
    '#1',
    'ein/e',
    '',
    '42',
  );
  const row = fc.tuple(
    answer,
    text,
    fc.record({ explanation: fc.oneof(fc.constant(''), fc.constant(''), text) }),
  );
  let played = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.array(row, { minLength: 1, maxLength: 5 }),
      text,
      text,
      async (rows, title, author) => {
        const { review, design } = await planFor(await allFixed(draftOf(rows, {}, { title, author })));
        assert.deepEqual([review.faults.size, review.refusal], [0, '']);
        if (!review.list) return;
        played++;
        assert.deepEqual(playOf((await levelsIn(design.puzzle))[0]), playOf(review.list));
      },
    ),
    { seed: 21, numRuns: 150 },
  );
  assert.ok(played > 100);
});

test(
  'every reference list plays after Fix all, and one that the game takes needs no fix',
  { skip: !existsSync(CASES) },
  async () => {
    const names = Object.keys(JSON.parse(readFileSync(new URL('expected.json', CASES)))).filter(
      (name) => /\.(txt|csv|tsv)$/.test(name) && !/1250/.test(name),
    );
    assert.ok(names.length > 20);
    for (const name of names) {
      const bytes = readFileSync(new URL(name, CASES));
      const [direct] = await levelsIn(bytes).catch(() => []);
      const draft = await pasted(bytes);
      if (direct) assert.deepEqual(playOf((await planFor(draft)).review.list), playOf(direct), name);
      assert.equal((await planFor(await allFixed(draft))).review.faults.size, 0, name);
    }
  },
);

test('a file with a grid stays a file, and its words can be taken out of it', async () => {
  const { file } = await takeIn(sample('owlet.puz'), 'owlet.puz');
  assert.deepEqual(Buffer.from(file.base64, 'base64'), sample('owlet.puz'));
  const grid = await readPuzzle('ice cream: Cold treat\nx-ray: See-through picture\ncar: Wheels');
  assert.deepEqual(
    batchOf(grid)
      .rows.map(({ answer }) => answer)
      .sort(),
    ['CAR', 'ICE CREAM', 'X-RAY'],
  );
});

test('another arrangement is another grid', async () => {
  const { levels, terms, design } = await planFor(await pasted(sample('list.txt')));
  const seed = await anotherSeed(levels[0], terms);
  assert.notDeepEqual(
    (await readPuzzle(design.puzzle, { seed })).cells,
    (await readPuzzle(design.puzzle)).cells,
  );
});
