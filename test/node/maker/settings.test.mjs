/** The fields that the manifest comes to, and what is made of them. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { blankDraft, withValues } from '../../../demo/maker/draft/draft.js';
import { homeOf } from '../../../demo/maker/forms/home.js';
import { obstacleTo } from '../../../demo/maker/forms/obstacles.js';
import { fieldsOf } from '../../../demo/maker/settings/fields.js';
import { LABELS } from '../../../demo/maker/settings/labels.js';
import { wordingFields } from '../../../demo/maker/settings/wording.js';
import { shortAddress } from '../../../demo/maker/snippets/parts.js';
import { readGames } from '../../../scripts/integrations/games.mjs';
import { stringsOf } from '../../../scripts/reference/strings.mjs';
import { draftOf, gameOf, planFor } from '../../support/drafts.mjs';

const PETS = [
  ['cat', 'It purrs'],
  ['cow', 'It moos'],
];
const planWith = (tag, values) =>
  planFor(tag === 'words' ? draftOf(PETS, values) : withValues(blankDraft(tag), values));

for (const { tagName: tag, attributes, cssProperties } of readGames())
  test(`every attribute, CSS property and text of ${tag} has a field, in an owner's words`, async () => {
    const fields = fieldsOf(gameOf(tag));
    // The table and the wording's fields stand for these. The box has no background music to turn off.
    const elsewhere = ['puzzle', 'strings', ...(tag === 'whitney-box' ? ['no-music'] : [])];
    const missing = [...attributes, ...cssProperties].filter(
      ({ name }) => !elsewhere.includes(name) && !fields.some((field) => field.name === name),
    );
    assert.deepEqual(missing, []);
    assert.deepEqual(
      fields.filter(({ name }) => !LABELS[name] && !LABELS[`${tag}.${name}`]),
      [],
    );
    const keys = new Set([...(await stringsOf('core')), ...(await stringsOf(tag))].map(({ key }) => key));
    assert.deepEqual(new Set(wordingFields(gameOf(tag), {}).map(({ phrase }) => phrase.key)), keys);
  });

test('an attribute that is new to the manifest is offered in its words', () => {
  const game = gameOf('the-black');
  const added = { name: 'sparkle', kind: 'boolean', label: 'Sparkle', help: 'It sparkles.' };
  const { label, hint, group } = fieldsOf({ ...game, settings: [...game.settings, added] }).find(
    ({ name }) => name === 'sparkle',
  );
  assert.deepEqual([label, hint, group], ['Sparkle', 'It sparkles.', 'rare']);
});

test('good values reach the design as the element takes them', async () => {
  const { design } = await planWith('the-black', {
    level: ' 3 ',
    'last-level': '5',
    mute: 'on',
    height: '520',
    '--game-accent': 'FFB703',
    '--game-radius': '0',
    '--game-font': 'Source Sans 3, serif',
    'ending-link': 'example.org/shop',
    'ending-code': 'A<1>',
  });
  assert.deepEqual(design.attributes, { level: 3, 'last-level': 5, mute: true });
  assert.deepEqual(design.styles, { accent: '#ffb703', radius: '0px', font: '"Source Sans 3", serif' });
  assert.deepEqual([design.height, design.ending], [520, { code: 'A<1>', link: 'https://example.org/shop' }]);
});

test('no two languages of the answers have one name', () => {
  const names = Object.values(LABELS['answer-lang'].choices);
  assert.ok(names.includes('French'));
  assert.equal(new Set(names).size, names.length);
});

test('an ending’s link is shown without a campaign’s tags', () => {
  const links = ['https://a.example/?utm_source=x&utm_id=1', 'https://a.example/shop?p=7&utm_source=x'];
  assert.deepEqual(links.map(shortAddress), ['a.example', 'a.example/shop?p=7']);
});

test('a bad value is named and left out', async () => {
  const bad = {
    'grid-size': '8',
    level: '2.5',
    theme: 'nowhere',
    'answer-lang': 'German',
    src: 'javascript:alert(1)',
    '--game-accent': 'red; display: none',
    '--game-text': '#1234567',
    '--game-font': 'a; background: url(x)',
    'ending-link': 'javascript:alert(1)',
  };
  const { design, settings } = await planWith('creepy-crossword', bad);
  assert.deepEqual([...settings.problems.keys()].sort(), Object.keys(bad).sort());
  assert.deepEqual([design.attributes, design.styles, design.ending], [{}, {}, null]);
});

for (const [tag, values, said, attributes] of [
  ['the-black', { daily: 'on', seed: 'spring' }, /seed is not used/, { seed: 'daily' }],
  ['the-black', { level: '7', 'last-level': '3' }, /past its end/, { level: 7, 'last-level': 3 }],
  ['the-black', { board: '010/111/010', level: '2' }, /only puzzle/, { board: '010/111/010' }],
  ['the-black', { 'ending-code': '1234' }, /never ends/, {}],
  ['words', { src: '/week.puz' }, /not the words/, { src: '/week.puz' }],
  ['words', { 'last-level': '4' }, /only level/, {}],
  ['words', { 'no-dialog': 'on', 'ending-code': '1234' }, /never shown/, { 'no-dialog': true }],
  ['words', { daily: 'on' }, /same words/, { seed: 'daily' }],
  ['creepy-crossword', { lang: 'de' }, /stay English/, { lang: 'de' }],
])
  test(`${JSON.stringify(values)} on ${tag} says so`, async () => {
    const { conflicts, design } = await planWith(tag, values);
    assert.equal(conflicts.length, 1);
    assert.match(conflicts[0].message, said);
    assert.deepEqual(design.attributes, attributes);
    assert.equal(design.puzzle !== null, tag === 'words' && !values.src);
  });

test('settings that agree say nothing', async () => {
  assert.deepEqual(
    (await planWith('whitney-box', { level: '1', 'last-level': '3', seed: 'x', 'ending-code': '1' }))
      .conflicts,
    [],
  );
  assert.deepEqual(
    (await planWith('words', { lang: 'de', seed: '2', 'grid-size': '12', 'ending-code': '1' })).conflicts,
    [],
  );
});

test('a plural form that is reworded keeps the other forms of its language', async () => {
  const { language } = await planWith('the-black', { lang: 'pl' });
  const { name, phrase } = wordingFields(gameOf('the-black'), {}, language).find(
    ({ form }) => form === 'few',
  );
  const { design } = await planWith('the-black', { lang: 'pl', [name]: 'Kilka', 'strings.reset': 'Od nowa' });
  const usual = { ...language.common, ...language.own }[phrase.key];
  assert.deepEqual(JSON.parse(design.attributes.strings), {
    reset: 'Od nowa',
    [phrase.key]: { ...usual, few: 'Kilka' },
  });
});

test('a form that cannot hold the game says why, and its remedy clears the way', async () => {
  for (const [form, tag, values] of [
    ['course', 'the-black', {}],
    ['course', 'whitney-box', {}],
    ['course', 'words', { daily: 'on' }],
    ['file', 'words', { src: '/week.puz' }],
  ]) {
    const { remedy } = obstacleTo(form, await planWith(tag, values));
    assert.equal(obstacleTo(form, await planWith(tag, { ...values, ...remedy.values })), undefined);
  }
  const pictured = await planFor(
    draftOf([...PETS, ['owl', 'It hoots', { image: 'https://example.org/owl.png' }]]),
  );
  assert.match(obstacleTo('file', pictured).message, /owl\.png/);
  assert.equal(obstacleTo('link', pictured), undefined);
});

test('a host is understood from any address that an owner is likely to give', () => {
  for (const ending of [
    '',
    '/',
    '/dist',
    '/dist/',
    '/demo/',
    '/demo/embed.html?game=x#y',
    '/dist/parlour-games.min.js',
    '/parlour-games.min.js',
    '/the-black.min.js',
    '/dist/cdn/the-black.js',
    '/maker.html',
  ]) {
    assert.deepEqual(homeOf(`https://school.test/games${ending}`, ''), {
      address: 'https://school.test/games/',
      problem: '',
    });
    assert.deepEqual(homeOf(`/games${ending}`, ''), { address: '/games/', problem: '' });
  }
  assert.equal(homeOf('school.test/dist/', '').address, 'https://school.test/');
  assert.equal(homeOf('https://demo/', '').address, 'https://demo/');
  assert.equal(homeOf('https://school.test/a/manual/scorm.html', '').address, 'https://school.test/a/');
  assert.equal(homeOf('', 'https://school.test/demo/maker').address, 'https://school.test/demo/');
  assert.equal(homeOf('/dist/', '').address, '/');
  assert.equal(homeOf('', 'https://school.test/a/maker.html#take').address, 'https://school.test/a/');
  for (const page of [
    'http://127.0.0.1:8000/maker.html',
    'http://localhost/maker.html',
    'file:///games/maker.html',
  ])
    assert.match(homeOf('', page).problem, /only on this computer/);
  assert.match(homeOf('games', '').problem, /https:/);
});
