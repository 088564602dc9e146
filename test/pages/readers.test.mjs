import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { moduleOf } from '../support/costs.mjs';
import { CLASSIC, hosting } from '../support/visit.mjs';

/* global document */

const host = hosting({ shell: true });
const MODULE = moduleOf('creepy-crossword');
const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url));
const READER = /\/(word-list|level-json|json-text|guardian|i?puz|jpz|xd|zip|all-references)-[\w-]{8}\.js$/;

const gameOf = (file) =>
  `<creepy-crossword view="flat" src="${host.site.add(file, 'application/octet-stream')}"></creepy-crossword>`;

async function outcomeOf(page) {
  const settled = await page.waitForFunction(() => {
    const { state, error } = document.querySelector('creepy-crossword');
    return error?.code ?? (state && 'plays');
  });
  return settled.jsonValue();
}

const FILES = [
  ['a word list', sample('list.txt'), ['word-list']],
  ['level JSON', sample('level.v1.json'), ['json-text', 'level-json']],
  ['the Guardian’s JSON', sample('guardian.json'), ['guardian', 'json-text']],
  ['a .puz', sample('owlet.puz'), ['puz']],
  ['an .ipuz', sample('owlet.ipuz'), ['ipuz', 'json-text']],
  [
    'an .ipuz with &eacute;',
    `${sample('owlet.ipuz')}`.replace('é', '&eacute;'),
    ['all-references', 'ipuz', 'json-text'],
  ],
  ['a .jpz with &#233;', `${sample('owlet.jpz')}`.replace('é', '&#233;'), ['jpz']],
  ['a zipped .jpz', sample('owlet.zipped.jpz'), ['jpz', 'zip']],
  ['an .xd', sample('owlet.xd'), ['xd']],
];

for (const [what, file, readers] of FILES) {
  test(`${what} fetches no reader but ${readers.join(', ')}`, async () => {
    const page = await host.visit(MODULE + gameOf(file));
    assert.equal(await outcomeOf(page), 'plays');
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    assert.deepEqual(fetched.flatMap((name) => READER.exec(name)?.[1] ?? []).sort(), readers);
  });
}

for (const [build, script] of [
  ['classic script', CLASSIC],
  ['module build', MODULE],
]) {
  test(`under a strict policy, the ${build} reads every format and adds no global`, async () => {
    const policy =
      "default-src 'none'; script-src 'self'; connect-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";
    const page = await host.visit(script + FILES.map(([, file]) => gameOf(file)).join(''), {
      headers: { 'content-security-policy': policy },
    });
    const outcomes = await page.$$eval('creepy-crossword', (games) =>
      Promise.all(games.map((game) => game.ready.then(() => game.error?.message ?? 'plays'))),
    );
    assert.deepEqual(outcomes, Array(FILES.length).fill('plays'));
    const added = await page.evaluate('Object.keys(window).filter((name) => !seen.globals.includes(name))');
    assert.deepEqual(
      added.filter((name) => !/^(ParlourGames$|lit|reactiveElement|__aria)/.test(name)),
      [],
    );
  });
}

test('a reader that cannot be fetched is a network error, and Try again loads it', async () => {
  let down = true;
  const prepare = async (page) => {
    await page.setRequestInterception(true);
    page.on('request', (request) =>
      down && READER.test(request.url()) ? request.abort() : request.continue(),
    );
  };
  const page = await host.visit(MODULE + gameOf(sample('owlet.puz')), { prepare });
  assert.equal(await outcomeOf(page), 'network');
  down = false;
  await page.locator('creepy-crossword >>> ::-p-text(Try again)').click();
  assert.equal(await outcomeOf(page), 'plays');
});
