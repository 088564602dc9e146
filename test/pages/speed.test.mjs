/** What keeps loading and typing quick, in counts. `bench/` has the times. */
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { moduleOf, settled } from '../support/costs.mjs';
import { probe } from '../support/probe.js';
import { puzOf } from '../support/publishers-files.mjs';
import { hosting, TAGS } from '../support/visit.mjs';
import { CRYPTIC } from '../support/whole-puzzles.js';

/* global document, window, MutationObserver */

const host = hosting();
const visit = (markup, ...scripts) =>
  host.visit(markup, {
    prepare: (page) => Promise.all([probe, ...scripts].map((each) => page.evaluateOnNewDocument(each))),
  });

/** Runs in the page. Each pause for another task is one message. */
function countPauses() {
  const pauses = (window.pauses = { count: 0 });
  const { postMessage } = MessagePort.prototype;
  MessagePort.prototype.postMessage = function (message) {
    pauses.count++;
    pauses.listener?.();
    postMessage.call(this, message);
  };
  document.addEventListener('game-start', () => (pauses.beforeStart ??= pauses.count));
}

/** Runs in the page. Each look at the clock takes 5 ms, so that a slice holds one step on any machine. */
function slowClock() {
  const now = performance.now.bind(performance);
  let looks = 0;
  performance.now = () => now() + 5 * looks++;
}

/** A step of each scene's `build`, and two more for the renderer. */
const LEAST_SLICES = { 'the-black': 6, 'whitney-box': 10, 'creepy-crossword': 1000 };

for (const tag of TAGS)
  test(`<${tag}> opens in a task of its own, and builds its scene in slices`, async () => {
    const page = await visit(`${moduleOf(tag)}<${tag}></${tag}>`, countPauses, slowClock);
    await settled(page);
    const { beforeStart, count } = await page.evaluate(() => window.pauses);
    assert.equal(beforeStart, 1);
    assert.ok(count - beforeStart >= LEAST_SLICES[tag], `${count - beforeStart} slices`);
  });

test('a scene that is half built lets the game be played, and is dropped quietly when the view turns flat', async () => {
  const page = await visit(
    `${moduleOf('the-black')}<the-black view="flat"></the-black>`,
    countPauses,
    slowClock,
  );
  const warnings = [];
  page.on('console', (message) => warnings.push(message.text()));
  await settled(page, { flat: true });
  const seen = await page.evaluate(async ({ game, pauses, work } = window) => {
    const third = pauses.count + 3;
    game.view = 'auto';
    await new Promise((resolve) => (pauses.listener = () => pauses.count === third && resolve()));
    game.press(0, 0);
    game.view = 'flat';
    await work.rest();
    return { moves: game.state.moves, draws: work.draws, slices: pauses.count - third };
  });
  assert.deepEqual([seen, warnings], [{ moves: 1, draws: 0, slices: 0 }, []]);
  await page.evaluate(() => (window.game.view = 'auto'));
  await settled(page);
});

test('a letter on paper is one render, one write and one layout, and changes two cells', async () => {
  const src = host.site.add(puzOf(CRYPTIC.puzzle), 'application/x-crossword');
  const page = await visit(
    `${moduleOf('creepy-crossword')}<creepy-crossword theme="paper" src="${src}"></creepy-crossword>`,
  );
  // A running clock would add renders of its own.
  await page.evaluate(() => localStorage.setItem('parlour-games:crossword:v1:clock', 'false'));
  await settled(page, { flat: true });
  await page.waitForNetworkIdle({ idleTime: 100 });
  await page.focus('creepy-crossword >>> [role=gridcell]');
  await page.keyboard.type('fu');
  await page.evaluate(async ({ game, work } = window) => {
    await work.rest();
    const seen = (window.key = { renders: 0, writes: 0, changes: [] });
    game.addController({ hostUpdated: () => seen.renders++ });
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (...args) {
      seen.writes++;
      setItem.apply(this, args);
    };
    const all = { subtree: true, childList: true, attributes: true, characterData: true };
    new MutationObserver((records) =>
      seen.changes.push(...records.map(({ target }) => target.closest?.('.cell')?.dataset.cell ?? '')),
    ).observe(game.shadowRoot, all);
  });
  const before = await page.metrics();
  await page.keyboard.press('l');
  const { renders, writes, changes } = await page.evaluate(() => window.work.rest().then(() => window.key));
  const layouts = (await page.metrics()).LayoutCount - before.LayoutCount;
  const cells = [...new Set(changes.filter(Boolean))].sort();
  assert.deepEqual(
    { renders, writes, layouts, cells },
    { renders: 1, writes: 1, layouts: 1, cells: ['0,2', '0,3'] },
  );
  assert.ok(changes.length <= 16, `${changes.length} changes to the DOM`);
});
