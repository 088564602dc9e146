/** Which addresses share a game's progress, and a `src` on a server that never answers. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setTimeout as pause } from 'node:timers/promises';
import { blogging, choose, flat, inGame, move, reload, savedIn, workIn } from '../support/blog.mjs';
import { PATIENCE_MS } from '../support/site.mjs';
import { TAGS, twoFrames } from '../support/visit.mjs';

/* global document, history, location */

const blog = blogging({ shell: true });

const movesIn = async (tab) => (await savedIn(tab)).moves;
const push = (tab, address) => tab.evaluate((address) => history.pushState(null, '', address), address);

async function follow(tab, go, ...given) {
  await tab.evaluate(go, ...given);
  await twoFrames(tab);
  await twoFrames(tab);
}

async function until(condition) {
  for (let waited = 0; !condition(); waited += 20) {
    assert.ok(waited < PATIENCE_MS, `Gave up waiting for ${condition}`);
    await pause(20);
  }
}

for (const tag of TAGS) {
  test(`<${tag}> keeps ?p=7 apart from ?p=8, where Start over leaves the other alone`, async () => {
    blog.markup = flat(tag);
    const tab = await blog.open('/?p=7');
    const work = await move(tab);
    assert.equal(await movesIn(await blog.go(tab, '/?p=8')), 0);
    await move(tab, 6);
    await choose(tab, 'menu', 'Start over', 'Start over');
    assert.deepEqual(await workIn(await blog.go(tab, '/?p=7')), work);
  });

  test(`<${tag}> switches with a route in the fragment, and not with a link within the page`, async () => {
    blog.markup = flat(tag);
    const tab = await blog.open('/app#/a');
    const first = await move(tab);
    await follow(tab, () => (location.hash = '#/b'));
    assert.equal(await movesIn(tab), 0);
    const second = await move(tab, 6);
    await follow(tab, () => history.back());
    assert.deepEqual(await workIn(tab), first);
    await follow(tab, () => history.forward());
    assert.deepEqual(await workIn(await reload(tab)), second);
    const plain = await move(await blog.go(tab, '/post'));
    await follow(tab, () => (location.hash = '#comments'));
    assert.deepEqual(await workIn(tab), plain);
  });

  test(`<${tag}> carries on after pushState, and a reload there has all of the work`, async () => {
    blog.markup = flat(tag);
    const tab = await blog.open('/drafts/1');
    await move(tab);
    await push(tab, '/post');
    const work = await move(tab, 6);
    assert.deepEqual([await workIn(await reload(tab)), await movesIn(tab)], [work, 2]);
  });

  test(`<${tag}> keeps apart from one that differs only in last-level`, async () => {
    blog.markup = flat(tag, 'last-level="2"') + flat(tag, 'last-level="5"');
    const tab = await blog.open('/post');
    await move(tab);
    await reload(tab);
    assert.deepEqual(
      await tab.$$eval(tag, (all) => all.map((game) => JSON.parse(game.save()).moves)),
      [1, 0],
    );
  });
}

test('one page has one save, however its address is spelt and however the visitor came', async () => {
  blog.markup = TAGS.map((tag) => flat(tag)).join('');
  const tab = await blog.open('/post');
  const spellings = [
    '/post/',
    '/post/index.html',
    '/post?utm_source=feed&utm_medium=email',
    '/post/?fbclid=IwAR0',
    '/post#recording=wb1-MAAg3LghHfo8xg',
  ];
  for (const [index, address] of spellings.entries()) {
    await tab.$$eval(TAGS.join(), ([tiles, box, crossword]) => {
      tiles.press(0, 0);
      box.turn(1);
      crossword.type('q');
    });
    await blog.go(tab, address);
    const moves = await tab.$$eval(TAGS.join(), (all) =>
      Promise.all(all.map((game) => game.ready.then(() => JSON.parse(game.save()).moves))),
    );
    assert.deepEqual(moves, Array(3).fill(index + 1), address);
  }
});

test('a canonical link names the page', async () => {
  const naming = (address) => `<link rel="canonical" href="${address}">${flat('the-black')}`;
  blog.markup = naming('/2031/puzzle/');
  const tab = await blog.open('/?p=7');
  const work = await move(tab);
  assert.deepEqual(await workIn(await blog.go(tab, '/amp/puzzle?session=91')), work);
  blog.markup = naming('/2031/other/');
  assert.equal(await movesIn(await reload(tab)), 0);
});

test("after pushState to a page with its own save, that save is played and the first page's is left", async () => {
  blog.markup = flat('creepy-crossword');
  const tab = await blog.open('/b');
  await move(tab, 1);
  await move(tab, 2);
  const first = await move(await blog.go(tab, '/a'), 10);
  await push(tab, '/b');
  await move(tab, 20);
  assert.equal(await movesIn(tab), 3);
  await follow(tab, () => history.back());
  assert.deepEqual(await workIn(tab), first);
});

test('a reload straight after pushState has the game that was on screen', async () => {
  blog.markup = flat('creepy-crossword');
  const tab = await blog.open('/post');
  const work = await move(tab);
  await push(tab, '/post?tab=comments');
  assert.deepEqual(await workIn(await reload(tab)), work);
});

test("an app that swaps its game along with the address keeps each page's work to itself", async () => {
  blog.markup = `<main>${flat('creepy-crossword')}</main>`;
  const tab = await blog.open('/a');
  const work = await move(tab);
  const route = async (address) => {
    await push(tab, address);
    await tab.$eval('main', (main, markup) => (main.innerHTML = markup), flat('creepy-crossword'));
    await inGame(tab, (game) => game.ready);
  };
  await route('/b');
  assert.equal(await movesIn(tab), 0);
  await route('/a');
  assert.deepEqual(await workIn(tab), work);
});

test("removed games let go of a server that never answers, so the host's own requests get through", async () => {
  blog.markup = '';
  const tab = await blog.open('/post');
  // Without timers no time limit can end the requests, so only removal does.
  await tab.evaluate(() => (globalThis.setTimeout = () => 0));
  const markup = [1, 2, 3, 4, 5, 6].map((index) => flat('creepy-crossword', `src="/silent/${index}"`));
  await tab.evaluate((markup) => (document.body.innerHTML = markup), markup.join(''));
  await until(() => blog.unanswered.size === markup.length);
  await tab.evaluate(() => document.body.replaceChildren());
  await until(() => blog.unanswered.size === 0);
  assert.equal(await tab.evaluate(async () => (await fetch('/elsewhere')).status), 200);
});
