/** What a page asks for until its game is playable: how much, and in how many round trips. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { LANG_FIELD } from '../../src/puzzles/formats/ipuz/extensions.js';
import { guardianOf, puzOf } from '../support/publishers-files.mjs';
import { gzipped, moduleOf } from '../support/costs.mjs';
import { gamesIn, hosting, reach, TAGS } from '../support/visit.mjs';
import { CRYPTIC } from '../support/whole-puzzles.js';

/* global document, window */

const host = hosting();
const sample = (name) => readFileSync(new URL(`../samples/${name}`, import.meta.url));
const onPaper = (file, ending) =>
  `${moduleOf('creepy-crossword')}<creepy-crossword theme="paper" src="${host.site.add(file, 'text/plain', {}, ending)}"></creepy-crossword>`;
const pathOf = (address) => new URL(address).pathname;

function noteStart() {
  window.started = new Promise((resolve) =>
    document.addEventListener('game-start', () => resolve(performance.now())),
  );
}

/** The paths that are asked for before `game-start`, by a game that is on screen. */
async function askedUntilStart(markup) {
  const page = await host.visit(markup, { prepare: (page) => page.evaluateOnNewDocument(noteStart) });
  await page.evaluate(() => window.started);
  // A file is listed only once it has come.
  await page.waitForNetworkIdle({ idleTime: 50 });
  const addresses = await page.evaluate(async () => {
    const started = await window.started;
    const files = performance.getEntriesByType('resource');
    return files.filter(({ startTime }) => startTime < started).map(({ name }) => name);
  });
  return addresses.map(pathOf).filter((path) => path !== '/favicon.ico');
}

/** Answers the game's own script alone, and waits until all of these have been asked for. */
async function allAskedAtOnce(markup, paths) {
  const missing = new Set(paths);
  let done;
  const asked = new Promise((resolve) => (done = resolve));
  const page = await host.visit('');
  await page.setRequestInterception(true);
  page.on('request', (request) => {
    const path = pathOf(request.url());
    if (request.isNavigationRequest() || /^\/dist\/cdn\/[\w-]+\.js$/.test(path)) void request.continue();
    if (missing.delete(path) && missing.size === 0) done();
  });
  await page.goto(host.site.addPage(markup), { waitUntil: 'domcontentloaded' });
  await Promise.race([
    asked,
    page.waitForFunction(() => false, { polling: 1000, timeout: 20_000 }).catch(() => {}),
  ]);
  assert.deepEqual([...missing], []);
}

for (const tag of ['the-black', 'whitney-box']) {
  test(`<${tag}> is playable after one file`, async () => {
    assert.deepEqual(await askedUntilStart(`${moduleOf(tag)}<${tag} view="flat"></${tag}>`), [
      `/dist/cdn/${tag}.js`,
    ]);
  });
}

/** HTTP/1.1 fetches six files at a time, after the script. The bytes miss their targets of 45 and 50 KB, and are held where they stand. */
const CROSSWORDS = [
  ['the graveyard', () => `${moduleOf('creepy-crossword')}<creepy-crossword></creepy-crossword>`, 4, 60_900],
  ['a .puz on paper', () => onPaper(puzOf(CRYPTIC.puzzle), '.puz'), 7, 69_500],
];

for (const [what, markupOf, files, bytes] of CROSSWORDS) {
  test(`${what} asks for all that its first move needs in one round trip, and for nothing else`, async () => {
    const markup = markupOf();
    const paths = await askedUntilStart(markup);
    const size = paths.reduce((sum, path) => sum + (path.startsWith('/dist/') ? gzipped(path) : 0), 0);
    assert.ok(paths.length <= files && size <= bytes, `${size} bytes in ${paths.join(' ')}`);
    await allAskedAtOnce(markup, paths);
  });
}

test('a word list in a file or in the page is sent for with all that lays it out', async () => {
  const inline = `${moduleOf('creepy-crossword')}<creepy-crossword view="flat">cat: Purrer\ncow: Mooer</creepy-crossword>`;
  for (const markup of [onPaper(sample('list.csv'), '.csv'), inline])
    await allAskedAtOnce(markup, await askedUntilStart(markup));
});

test('a file with a misleading name plays all the same', async () => {
  for (const [file, ending] of [
    [JSON.stringify(guardianOf(CRYPTIC.puzzle)), '.puz'],
    [sample('list.txt'), '.xd'],
    [sample('owlet.puz'), '.txt'],
  ]) {
    const page = await host.visit(onPaper(file, ending));
    const outcome = await page.$eval('creepy-crossword', (game) =>
      game.ready.then(() => game.error ?? game.state.won),
    );
    assert.equal(outcome, false);
  }
});

test('a grid that needs another alphabet has it when it starts', async () => {
  const file = `${sample('owlet.ipuz')}`.replace('{', `{"${LANG_FIELD}":"de",`);
  const paths = await askedUntilStart(onPaper(file, '.ipuz'));
  assert.ok(
    paths.some((path) => path.includes('/languages-')),
    paths.join(' '),
  );
});

test('the modules of two games on one page fetch three once', async () => {
  const page = await host.visit(
    TAGS.slice(0, 2)
      .map((tag) => `${moduleOf(tag)}<${tag}></${tag}>`)
      .join(''),
  );
  for (const game of await gamesIn(page)) await reach(game);
  const names = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  assert.equal(names.filter((name) => name.includes('/three-')).length, 1);
});
