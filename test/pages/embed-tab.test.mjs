/** The iframe page in a tab of its own, as a class opens it. */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { deflateSync } from 'node:zlib';
import { ROOT } from '../../scripts/run.mjs';
import { serveFolder } from '../support/site.mjs';
import { hosting, plays } from '../support/visit.mjs';

/* global window, document */

const host = hosting({ shell: true });
const site = await serveFolder(ROOT);
after(() => site.close());

const LIST =
  '# Night things\nbroom: Sweeping transport\nraven: Black bird\nmoon: Night light\nbat: Furry flier';
const linkTo = (parameters) =>
  `${site.origin}/demo/embed.html?game=creepy-crossword&theme=paper&view=flat&mute#z=` +
  deflateSync(`${new URLSearchParams(parameters)}`).toString('base64url');

async function open(link, options) {
  const page = await host.visit(link, options);
  await page.waitForFunction(() => document.querySelector('creepy-crossword')?.state);
  return page;
}

const sharedFrom = (page) =>
  page.$eval('creepy-crossword', async (game) => {
    window.navigator.share = async (given) => (window.shared = given);
    game.reveal('puzzle');
    await game.ready;
    game.shadowRoot.querySelector('.dialog [part~="share"]').click();
    return window.shared.url ?? null;
  });

test('Share gives a packed link whole, unless the owner chose an address or answers stand beside it', async () => {
  const link = linkTo({ puzzle: LIST });
  assert.equal(await sharedFrom(await open(link)), link);
  const owners = 'https://example.org/a';
  assert.equal(await sharedFrom(await open(linkTo({ puzzle: LIST, 'share-url': owners }))), owners);
  assert.equal(await sharedFrom(await open(`${linkTo({})}&puzzle=${encodeURIComponent(LIST)}`)), null);
});

test('each packed link keeps its own progress, even for the same words, unless they have one id', async () => {
  const first = await open(linkTo({ puzzle: LIST }));
  const context = first.browserContext();
  const lettersIn = async (parameters, typed = '') =>
    (await open(linkTo({ puzzle: LIST, ...parameters }), { context })).$eval(
      'creepy-crossword',
      (game, typed) => {
        if (typed) game.type(typed);
        return game.state.cells.flatMap((row) => row.map((cell) => cell?.text ?? '')).join('');
      },
      typed,
    );
  assert.equal(await lettersIn({}, 'q'), 'Q');
  assert.equal(await lettersIn({ 'ending-code': '1331' }), '');
  assert.equal(await lettersIn({}), 'Q');
  assert.equal(await lettersIn({ id: 'week-3' }, 'x'), 'X');
  assert.equal(await lettersIn({ id: 'week-3', accent: 'red' }), 'X');
});

test("the page fetches only its game's script, or else the one with every game, or says that it has neither", async () => {
  const visit = async (...missing) => {
    const asked = [];
    const page = await host.visit(`${site.origin}/demo/embed.html?game=the-black&view=flat`, {
      async prepare(page) {
        await page.setRequestInterception(true);
        page.on('request', (request) => {
          const [, name] = /([\w-]+)\.min\.js$/.exec(request.url()) ?? [];
          if (name) asked.push(name);
          return missing.includes(name) ? request.respond({ status: 404 }) : request.continue();
        });
      },
    });
    const shown = await page.waitForSelector('#stage > :not(noscript)');
    return [
      asked,
      await shown.evaluate(async (shown) => (await shown.ready, shown.state?.level ?? shown.textContent)),
    ];
  };
  const both = ['the-black', 'parlour-games'];
  assert.deepEqual(await visit(), [['the-black'], 1]);
  assert.deepEqual(await visit('the-black'), [both, 1]);
  assert.deepEqual(await visit(...both), [both, 'The game could not load ../dist/the-black.min.js.']);
});

test('it plays from a disk, and follows its fragment to another game', async () => {
  const page = await host.visit(`${pathToFileURL(join(ROOT, 'demo/embed.html'))}?view=flat#game=the-black`);
  await plays(await page.waitForSelector('the-black'), { flat: true });
  await page.evaluate(() => (window.location.hash = 'game=creepy-crossword'));
  await plays(await page.waitForSelector('creepy-crossword'), { flat: true });
});

test("an ending's link is live only if it stays on this site", async () => {
  const endingFor = async (link) =>
    (await open(linkTo({ puzzle: LIST, 'ending-link': link }))).$eval('[slot="ending"]', (ending) => [
      ending.textContent,
      ending.querySelector('a')?.href ?? null,
    ]);
  assert.deepEqual(await endingFor('https://example.org/'), ['example.org', null]);
  assert.deepEqual(await endingFor('/next'), [`${new URL(site.origin).host}/next`, `${site.origin}/next`]);
});
