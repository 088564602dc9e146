import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { PuzzleError, readPuzzle } from '../../../src/puzzles.js';
import { jumbled } from '../../../src/puzzles/formats/word-list/jumble.js';
import { readTable, readWordList, reviewing } from '../../../src/puzzles/formats/word-list/word-list.js';
import { inSlices } from '../../../src/core/job.js';
import { assertRefused } from '../../support/puzzle-files.mjs';

const CONTEXT = { seed: '', lang: null, warn() {} };
const REST = 'owl,Night bird that hoots\nbat,Flier that hangs about\nimp,Very small devil';
const TYPED = REST.replaceAll(',', ': ');
const PLAYED = ['BAT', 'IMP', 'OWL'];

const reviewList = async (list, context) => inSlices(reviewing(await readTable(list), context));
const problemsIn = async (list) => (await reviewList(list, CONTEXT)).problems;
const answersIn = async (list) =>
  (await readWordList(list, CONTEXT)).words.map(({ words }) => words.flat().join('')).sort();

/** The list with the header that a message puts in quotes. */
function headed(list, message, names) {
  const header = new RegExp(`"(${names.replace(' ', '\\W+')})"`).exec(message);
  assert.ok(header, `${message} offers no header`);
  return `${header[1]}\n${list}`;
}

for (const [first, rest, answer] of [
  ['Halloween,Things that go bump\n', REST, 'HALLOWEEN'],
  ['Halloween,Our spooky words', REST, 'HALLOWEEN'],
  ['Halloween: Unit 3', TYPED, 'HALLOWEEN'],
  ['Unit 3: Halloween', TYPED, 'UNIT3'],
  ['Class 1999: a film', TYPED, 'CLASS1999'],
  ['Title: Spooky', TYPED, 'TITLE'],
  ['Spooky: things', TYPED.replace(/^/gm, '• '), 'SPOOKY'],
  ...['answer', 'Words', 'Our spellings', 'Week 3', 'Boo!', 'Black bird', 'NIGHT'].map((line) => [
    line,
    'owl\nbat\nimp',
    line.toUpperCase().replace(/\W/g, ''),
  ]),
]) {
  test(`${JSON.stringify(first)} could be a title or a word, and is either once the advice is taken`, async () => {
    const list = `${first}\n${rest}`;
    const [{ line, kind, why }, ...others] = await problemsIn(list);
    assert.deepEqual([line, kind, others], [1, 'title', []]);
    assert.match(why, /start it with "#"/);
    assert.deepEqual(await answersIn(`# ${list}`), PLAYED);
    assert.deepEqual(await answersIn(headed(list, why, 'answer clue')), [...PLAYED, answer].sort());
  });
}

for (const first of [
  'Spanish,English',
  'Front,Back',
  'Animal,Clue',
  'Word,Opposite',
  'word,explanation',
  'Word,Example sentence',
  'Creature,Riddle',
  'creature,riddle',
  'CREATURE,RIDDLE',
]) {
  test(`${first} could be a header or a word, and is either once the advice is taken`, async () => {
    for (const title of ['', '# Spooky\n']) {
      const [{ line, kind, why }, ...others] = await problemsIn(`${title}${first}\n${REST}`);
      assert.deepEqual([line, kind, others], [title ? 2 : 1, 'header', []]);
      assert.deepEqual(await answersIn(title + headed(REST, why, 'answer clue')), PLAYED);
      assert.equal((await answersIn(title + headed(`${first}\n${REST}`, why, 'answer clue'))).length, 4);
    }
  });
}

for (const [list, answers] of [
  ['Night bird,Owl\nNight flier,Bat\nSmall devil,Imp', PLAYED],
  ['a bird of the night\towl\nit hangs about\tbat\nsprite\timp', PLAYED],
  ['What hoots, mostly?,owl\nA ___ hangs about,bat\nSprite?,imp', PLAYED],
  ['2 x 6 = 12\n5 x 7 = 35', ['12', '35']],
  ['Hooter: OWLET\nFlier: BAT', ['BAT', 'OWLET']],
  ['It hoots - owl\nIt hangs - bat\nIt teases - imp', PLAYED],
  ['夜里会叫的一种鸟;猫头鹰\n倒挂着睡觉的动物;蝙蝠', ['猫头鹰', '蝙蝠']],
]) {
  test(`${JSON.stringify(list.split('\n')[0])} is not turned round until a header says so`, async () => {
    const [{ line, kind, why }, ...others] = await problemsIn(list);
    assert.deepEqual([line, kind, others], [1, 'order', []]);
    assert.deepEqual(await answersIn(headed(list, why, 'clue answer')), answers);
  });
}

for (const [list, ...expected] of [
  [`mars\n${TYPED}`, '1 title'],
  [`mars\n\n${TYPED.replaceAll('\n', '\n\n')}`, '1 title'],
  [`mars:\n${TYPED}`, '1 title'],
  [`mars,\n${REST}`, '1 title'],
  [`Title: Night\nAuthor: Class 4\n${TYPED}`, '1 title', '2 title'],
  [`ant,Small worker\nanswer,clue\n${REST}`, '2 header'],
  [`${REST}\n\nWord,Meaning\nelf,Helper`, '5 header'],
  ['cat: Purrer\ndog\ncow: Mooer', '2 no-clue'],
  ['cat: Purrer\ndog: A pet that\nbarks, mostly\ncow: Mooer', '3 no-clue'],
  ['answer,clue\ndog,\ncow,Mooer', '2 no-clue'],
  ['cat: Purrer\n: Barker', '2 no-answer'],
  ['cat,Purrer\n,Barker', '2 no-answer'],
  ['cat\tPurrer\n\tBarker\ncow\t', '2 no-answer', '3 no-clue'],
  ['cat\nrat\nbat\nBonus word: owl', '4 title'],
  ['cat\tPurrer\teasy\ncow\tMooer', '1 column'],
  ['Pets\tcat\tPurrer\n\tdog\tBarker', '1 column', '2 column'],
  ['cat\t\teasy\ncow\tMooer\t', '1 column'],
  ['Hund\tdog\tnoun\nlaufen\trun\tverb', '1 column', '2 column'],
  ['Hund, dog, noun\nKatze, cat, noun', '1 column', '2 column'],
  [`cat,It purrs,easy\n${REST}`, '1 column'],
  [`answer,clue\ncat,It purrs,2\n${REST}`, '2 column'],
  ['answer;clue;\ncat;It purrs;easy\ncow;It moos;', '2 column'],
  ['cat | It purrs | easy\ncow | It moos | easy\nowl | It hoots | hard', '1 column', '2 column', '3 column'],
  ['because, ice cream, to', '1 column'],
  ['cat    dog    owl\nbat    elf    imp', '1 column', '2 column'],
  ['ghost,"Boo\nruler,12"\nowl,Hooter', '1 separator'],
  ['cat, a pet: small\ndog, a beast: big', '1 separator'],
  ['perro dog\ngato cat\ncasa house', '1 separator', '2 separator', '3 separator'],
  ['perro-dog\ngato-cat', '1 separator', '2 separator'],
  ['кот cat\nсова\nмышь mouse', '1 separator', '3 separator'],
  ['cat a pet that purrs\ndog a pet that barks', '1 separator', '2 separator'],
  ['cat\nPet that purrs\ndog\nPet that barks\ncow\nMooer', '2 separator', '4 separator'],
  ['cat: Purrer dog: Barker cow: Mooer', '1 separator'],
  ['cat: Purrer\ndog - Barker: loud\ncow: Mooer', '2 separator'],
  ['7 cat: Purrer\n8 dog: Barker', '1 separator', '2 separator'],
  ['owl: Hooter\n1. Mai: Labour Day\nbat: Flier', '2 separator'],
  ['nuevo, nueva: new\nviejo, vieja: old', '1 forms', '2 forms'],
  ['Nuevo, nueva\tNew\nbig, large\tHuge\ngo; went\tLeave', '1 forms', '2 forms', '3 forms'],
  ['owl;Hooter\nein/e;a\nhe / she;one', '2 forms', '3 forms'],
  ...[
    '2.75',
    '-40',
    '−40',
    '+44',
    '.25',
    '1,500',
    '3/4',
    '10:30',
    '9-5',
    '50%',
    '6!',
    'R&B',
    'C++',
    '°C',
  ].map((answer) => [`owl\tHooter\n${answer}\tThe sum\nbat\tFlier`, '2 sign']),
  ['10:30: half past\n11:45: a quarter to', '1 sign', '2 sign'],
  ['2,5;half of five\n3,5;half of seven', '1 sign', '2 sign'],
  ['- 15: less\n20: a score\n12: a dozen', '1 sign'],
  ['?aba;frog\nkot;cat\nko?;horse\nszko?a;school', '1 sign', '3 sign', '4 sign'],
  ['th?;tea\nlait;milk\npain;bread', '1 sign'],
  [
    'answer: clue\n1. April: A fool’s day\n6. Januar: A king’s day\n31. Juli: A hot day',
    '2 separator',
    '3 separator',
    '4 separator',
  ],
  ['Week 1\nowl\nbat\nWeek 2\nimp\nelf', '1 title', '4 title'],
  ['# Ours\nowl\nbat\nBonus:\nimp\nHarder words\nelf', '4 title', '6 title'],
  [`${TYPED}\nUnit 2: Helpers\nelf: A helper`, '4 title'],
  ['言葉,英語\nねこ,cat\nいぬ,dog', '1 header'],
  ['| Beast | Cry |\n|---|---|\n| Owl | Hoot |\n| Cow | Moo |', '1 header'],
  ['big, large, huge\nsmall, tiny, wee', '1 column', '2 column'],
  ['owl\nIt hoots\nbat\nIt hangs', '2 separator', '4 separator'],
  ['uno = one, dos = two\ntres = three, diez = ten', '1 separator', '2 separator'],
  ['Word: owl\nClue: It hoots\nWord: bat\nClue: It hangs', '1 separator'],
  [
    '老师 lǎoshī\tteacher\nami·e\tfriend\nMg(OH)2\ta base\nowl\thooter\nbat\tflier',
    '1 forms',
    '2 forms',
    '3 sign',
  ],
  ['der Tag, -e day\ndie Uhr, -en clock', '1 separator', '2 separator'],
  ['owl: Hooter\nI: Me\n猫: cat', '2 short', '3 short'],
]) {
  test(`${JSON.stringify(list)} has the problems ${expected.join(', ')}`, async () => {
    assert.deepEqual(
      (await problemsIn(list)).map(({ line, kind }) => `${line} ${kind}`),
      expected,
    );
  });
}

test('a refusal names every faulty line, and gives each reason once', async () => {
  const list = 'Arzt/Ärztin;doctor\n"Eule";"owl,\na bird"\ny;a letter\n\nIgel;\nder/die;the';
  await assert.rejects(readPuzzle(list), {
    code: 'bad-entry',
    message: [
      'In the list:',
      'line 1 ("Arzt/Ärztin") has more than one form. Put the others in brackets after the one to be typed, as in "alto (alta)". The same goes for line 7 ("der/die").',
      'line 4 ("y") needs two letters or more. Take the line out.',
      'line 6 ("Igel") has no clue. Add one, after the separator that the other lines have; or, if it is a heading, start it with "#".',
    ].join('\n\n• '),
  });
});

test('a review gives the rows, problems and warnings of a list that is refused', async () => {
  const review = await reviewList(
    '# Work\nword;meaning;page\nKoch/Köchin;cook;12\ndie Tür, -en;door;13',
    CONTEXT,
  );
  assert.deepEqual(
    review.rows.map(({ line, answer, clue }) => [line, answer, clue]),
    [
      [3, 'Koch/Köchin', 'cook'],
      [4, 'die Tür, -en', 'door'],
    ],
  );
  assert.deepEqual(review.rows[1].word.words, [[...'DIE'], [...'TÜR']]);
  assert.deepEqual(
    review.problems.map(({ line, kind }) => [line, kind]),
    [[3, 'forms']],
  );
  assert.deepEqual([review.title, review.warnings.length], ['Work', 1]);
});

for (const [input, code, words] of [
  ['cat: Purrer\ndog\ncow', 'bad-entry', 'line 2 ("dog") has no clue'],
  ['cat: Purrer\nR&B: Music', 'bad-entry', 'line 2 ("R&B") has "&"'],
  ['cat: Purrer\ncafÃ©: Diner', 'bad-encoding', 'meta charset'],
  ['404: Not Found', 'unknown-format', 'a server’s error message'],
  ['cat: Purrer\nI: Me', 'short-word', 'line 2 ("I")'],
  ['answer,clue\n', 'empty', 'no words'],
  [' \n', 'empty', 'empty'],
  ['cat: Purrer\ndog: \x1b[32mBarker', 'unknown-format', 'line 2 has the control code'],
  [Buffer.from('cat: Purrer\0\ndog: Barker\n\n'), 'unknown-format', 'line 1 has the control code'],
  [Buffer.from('cat: Purrer\ndog: \xcc\xf3\xf0\xeb', 'latin1'), 'bad-encoding', 'line 2'],
  [Buffer.from('cat,Purrer\ncaf\xe9,Diner', 'latin1'), 'bad-encoding', 'UTF-8'],
]) {
  test(`a word list is refused with ${code}: ${words}`, () => assertRefused(input, code, words));
}

test('a jumble never spells a rude word, nor the answer', () => {
  const rude = /SHIT|CUNT|ARSE|PISS|CRAP|ANUS|PENIS|SLUT|TWAT|PUTA|MERDE|KURWA|TIT|FART/;
  for (const word of 'THIS HITS UNCUT EARS SIPS CARP SAUN SPINE LUST WATT TAPU DERME WARKU LITTLE RAFT'.split(
    ' ',
  )) {
    for (let seed = 0; seed < 200; seed++) {
      const clue = jumbled([...word], `${seed}`).split(' ');
      assert.deepEqual([...clue].sort(), [...word].sort());
      assert.ok(!rude.test(clue.join('')) && clue.join('') !== word, `${word} is ${clue} with seed ${seed}`);
    }
  }
});

const quoted = (field) => `"${field.replaceAll('"', '""')}"`;

test('any clue comes back from a spreadsheet, whether it quotes every cell or only those it must', async () => {
  const clues = fc
    .string({ unit: fc.constantFrom(...'ab !",;|:#-'), maxLength: 8 })
    .map((text) => `${text}a`);
  const needed = (field) => (/[",;|]/.test(field) ? quoted(field) : field);
  const property = fc.asyncProperty(
    fc.tuple(clues, clues),
    fc.constantFrom(...'\t,;'),
    fc.constantFrom(quoted, needed),
    async (written, gap, write) => {
      const rows = [
        ['answer', 'clue'],
        ['ghost', written[0]],
        ['owl', written[1]],
      ];
      const { words } = await readWordList(rows.map((row) => row.map(write).join(gap)).join('\n'), CONTEXT);
      assert.deepEqual(
        words.map(({ clue }) => clue),
        written.map((clue) => clue.trim().replace(/ +/g, ' ')),
      );
    },
  );
  await fc.assert(property, { seed: 1313, numRuns: 500 });
});

test('however its lines are written, a list is refused or loses none of its words', async () => {
  const gaps = fc.constantFrom(
    ...'\t,;: |-"(',
    ', ',
    ': ',
    ' - ',
    '  ',
    '\t\t',
    ') ',
    '", "',
    ',,',
    '…',
    '/',
  );
  const line = fc.tuple(
    fc.constantFrom('', '', '', '\n', '\t', ',', '"', '- ', '1. '),
    fc.array(gaps, { maxLength: 3 }),
  );
  let played = 0;
  const property = fc.asyncProperty(
    fc.constantFrom('', '', 'answer,clue\n', 'clue\tanswer\n', 'word: meaning\n'),
    fc.array(line, { minLength: 1, maxLength: 4 }),
    async (header, lines) => {
      const used = [];
      const word = () => used[used.push(`${'bcdfghjklmnprstvwz'[used.length]}oxy`) - 1];
      const text = lines.map(
        ([start, between]) => start + word() + between.map((gap) => gap + word()).join(''),
      );
      const list = await readWordList(header + text.join('\n'), CONTEXT).catch((error) =>
        assert.ok(error instanceof PuzzleError, error.stack),
      );
      if (!list) return;
      played++;
      const kept = [
        list.title,
        list.notes,
        ...list.words.flatMap(({ words, clue }) => [words.flat().join(''), clue]),
      ];
      for (const each of used) assert.ok(kept.join().toLowerCase().includes(each), `${each} is lost`);
    },
  );
  await fc.assert(property, { seed: 15, numRuns: 3000 });
  assert.ok(played > 300, `only ${played} lists played`);
});

test('of three lines, the one whose separator differs is the one that is named', async () => {
  for (const odd of ['bat;Flier', 'bat: Flier', 'bat|Flier']) {
    const problems = await problemsIn(`owl,Hooter\n${odd}\nimp,Devil`);
    assert.deepEqual(
      problems.map(({ line }) => line),
      [2],
    );
  }
});

test('a Japanese dot joins no two words, and stays in a name in katakana', async () => {
  const problems = await problemsIn('うま・うし: farm beasts\nとり・bird: flier\nソフト・クリーム: cone');
  assert.deepEqual(
    problems.map(({ line, kind }) => [line, kind]),
    [
      [1, 'forms'],
      [2, 'forms'],
    ],
  );
});
