/** One game in two tabs, and in the back/forward cache. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  blogging,
  choose,
  clickPart,
  flat,
  inGame,
  move,
  reload,
  savedIn,
  show,
  workIn,
} from '../support/blog.mjs';
import { TAGS, twoFrames } from '../support/visit.mjs';

/* global document, window */

const blog = blogging();

/** A tab that hears no news, as when its window is beside the other's and a move comes before the storage event. */
const unaware = (tab) =>
  tab.evaluateOnNewDocument(() => {
    Object.defineProperty(document, 'hidden', { value: false });
    for (const type of ['storage', 'visibilitychange'])
      window.addEventListener(type, (event) => event.stopImmediatePropagation(), true);
  });

/** Gives an older tab, and a newer that is in front. */
async function twoTabs(markup, prepare) {
  blog.markup = markup;
  const older = await blog.open('/post', { prepare });
  return [older, await blog.open('/post', { beside: older })];
}

/** Storage reaches another tab a little later, and in order. */
async function arrived(from, to) {
  const mark = await from.evaluate(() => (localStorage.mark = `${Math.random()}`));
  await to.waitForFunction((mark) => localStorage.mark === mark, { polling: 20 }, mark);
}

async function turnTo(tab, from) {
  await arrived(from, tab);
  return show(tab);
}

/** Does something at another address of the page, and comes back to the page as it was kept. */
async function meanwhile(tab, act) {
  await tab.evaluate(() => (window.kept = true));
  await blog.go(tab, '/post?utm_source=feed');
  const result = await act();
  await tab.goBack();
  assert.equal(await tab.evaluate(() => window.kept), true, 'The page came from the cache.');
  await twoFrames(tab);
  return result;
}

const startOver = (tab) => choose(tab, 'menu', 'Start over', 'Start over');
const takeIn = async (tab) => (await savedIn(tab)).position.belongings.take;

async function record(tab) {
  await choose(tab, 'Studio', 'Record');
  await move(tab);
  await choose(tab, 'Stop', 'Close');
  assert.match(await takeIn(tab), /^wb1-/);
  return takeIn(tab);
}

for (const tag of TAGS) {
  test(`<${tag}> takes up another tab's work and level when shown, and calls it no move or change`, async () => {
    const [older, newer] = await twoTabs(flat(tag));
    assert.equal(await older.evaluate(() => document.hidden), true);
    await inGame(older, (game) =>
      game.addEventListener('game-change', () => window.seen.moves.push('change')),
    );
    const first = await move(newer);
    assert.deepEqual(await workIn(await turnTo(older, newer)), first);
    await inGame(await show(newer), (game) => game.next());
    const second = await move(await show(newer));
    assert.deepEqual(await workIn(await turnTo(older, newer)), second);
    assert.deepEqual(await older.evaluate(() => window.seen.moves), []);
  });

  test(`<${tag}> adds a move to another tab's work that it has not heard of, and stays on its level`, async () => {
    const [older, newer] = await twoTabs(flat(tag), unaware);
    await move(newer, 1);
    await move(newer, 2);
    await inGame(newer, (game) => game.next());
    const next = await move(await show(newer));
    const own = await move(await turnTo(older, newer), 6);
    assert.deepEqual([own.level, (await savedIn(older)).moves], [next.level - 1, 3]);
    assert.deepEqual(await workIn(await reload(await turnTo(newer, older))), own);
    await inGame(newer, (game) => game.next());
    assert.deepEqual(await workIn(newer), next);
  });

  test(`<${tag}> takes up newer work when it comes back from the back/forward cache`, async () => {
    blog.markup = flat(tag);
    const tab = await blog.open('/post');
    await move(tab);
    const work = await meanwhile(tab, () => move(tab, 6));
    assert.deepEqual(await workIn(tab), work);
    assert.equal((await savedIn(await reload(tab))).moves, 2);
  });

  test(`<${tag}> starts over when another tab does, but not when a page clears its storage`, async () => {
    const [older, newer] = await twoTabs(flat(tag));
    const untouched = await workIn(newer);
    const work = await move(newer);
    await turnTo(older, newer);
    await older.evaluate(() => localStorage.clear());
    assert.deepEqual([await workIn(await turnTo(newer, older)), await workIn(older)], [work, work]);
    await move(newer, 6);
    await turnTo(older, newer);
    await startOver(await show(newer));
    assert.deepEqual(await workIn(await turnTo(older, newer)), untouched);
    assert.deepEqual(await workIn(await reload(older)), untouched);
  });
}

test('a page from the back/forward cache does not bring back what Start over cleared', async () => {
  blog.markup = flat('the-black');
  const tab = await blog.open('/post');
  const untouched = await workIn(tab);
  await move(tab);
  await meanwhile(tab, () => startOver(tab));
  assert.deepEqual(await workIn(tab), untouched);
});

test("a tap on a cell in an older tab, and closing that tab, cost none of another's letters", async () => {
  const [older, newer] = await twoTabs(flat('creepy-crossword'), unaware);
  await clickPart(newer, 'cell', 0);
  await newer.keyboard.type('qqqqqqqq');
  const [work, cursor] = [await workIn(newer), await inGame(newer, (game) => game.state.cursor)];
  await clickPart(await turnTo(older, newer), 'cell', 20);
  assert.deepEqual(await workIn(older), work);
  await blog.go(older, '/elsewhere');
  await turnTo(newer, older);
  assert.deepEqual(await inGame(newer, (game) => game.state.cursor), cursor);
  assert.deepEqual(await workIn(await reload(newer)), work);
});

test("a letter goes where the tab's own cursor is, wherever another tab has been typing", async () => {
  const [older, newer] = await twoTabs(flat('creepy-crossword'));
  await clickPart(await show(older), 'cell', 20);
  const { row, col } = await inGame(older, (game) => game.state.cursor);
  await move(await turnTo(newer, older), 1);
  await (await turnTo(older, newer)).keyboard.press('KeyZ');
  const { cells } = await inGame(older, (game) => game.state);
  assert.deepEqual([cells[row][col].text, (await savedIn(older)).moves], ['Z', 2]);
});

test('a win in one tab shows in the other, which does not report it again', async () => {
  const [older, newer] = await twoTabs(flat('creepy-crossword'));
  await inGame(older, (game) => game.addEventListener('game-win', () => window.seen.moves.push('win')));
  await choose(newer, 'Help', 'Reveal: Puzzle');
  await turnTo(older, newer);
  assert.deepEqual(await inGame(older, (game) => [game.state.won, window.seen.moves]), [true, []]);
});

test("a turn of the crank in an older tab leaves another tab's recording", async () => {
  const [older, newer] = await twoTabs(flat('whitney-box'), unaware);
  const take = await record(newer);
  await move(await turnTo(older, newer));
  assert.equal(await takeIn(await reload(await turnTo(newer, older))), take);
});

test("Start over clears the box's recording in another tab too", async () => {
  const [older, newer] = await twoTabs(flat('whitney-box'));
  await record(newer);
  await turnTo(older, newer);
  await startOver(await show(newer));
  assert.equal(await takeIn(await turnTo(older, newer)), null);
});

test("the box's recording is stored again with the next move after a page has cleared its storage", async () => {
  blog.markup = flat('whitney-box');
  const tab = await blog.open('/post');
  const take = await record(tab);
  await tab.evaluate(() => localStorage.clear());
  const work = await move(tab);
  assert.deepEqual([await workIn(await reload(tab)), await takeIn(tab)], [work, take]);
});

test('the time since the last move outlasts a reload', async () => {
  blog.markup = flat('creepy-crossword');
  const prepare = (tab) => tab.evaluateOnNewDocument(() => (performance.now = () => window.elapsed ?? 0));
  const tab = await show(await blog.open('/post', { prepare }));
  await move(tab);
  await tab.evaluate(() => (window.elapsed = 40_000));
  assert.equal((await savedIn(await reload(tab))).milliseconds, 40_000);
});
