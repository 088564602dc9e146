/** A 15×15 cryptic on paper, beside the Guardian's crossword: bytes and time until playable, and the cost of a key. */
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { moduleOf } from '../test/support/costs.mjs';
import { answerOf } from '../test/support/crosswords.js';
import { CRYPTIC } from '../test/support/whole-puzzles.js';
import { inBrowser, metricsOf, PHONE, slowDown } from './support/browser.mjs';
import { kilobytes, median, rounded } from './support/figures.mjs';
import { guardianCrossword } from './support/peers.mjs';
import { guardianOf, puzOf } from '../test/support/publishers-files.mjs';

/* global document, window, MutationObserver */

/** Each figure is the median of this many. */
const [LOADS, ROUNDS] = [5, 3].map((usual) => Number(process.env.RUNS ?? usual));
const SCREENS = { phone: PHONE, desktop: { width: 1280, height: 800, deviceScaleFactor: 1 } };
/** Long enough for each key to be painted by itself, as a player's is. */
const KEY_MS = 40;
/** The first words are not timed, as the code is still being compiled. */
const WARM_WORDS = 4;

const { puzzle } = CRYPTIC;
const ACROSS = puzzle.entries.filter(({ direction }) => direction === 'across');
const TYPED = ACROSS.map((entry) => answerOf(puzzle, entry)).join('');

/** What the browser alone costs: a key writes its letter and moves the focus, with no rules, clues, labels or saving. */
const BARE_GRID = `<style>
    [role=grid] { display: flex; flex-wrap: wrap; width: 375px }
    b { width: 23px; height: 23px; border: 1px solid; contain: strict; text-align: center }
    b:focus { background: gold }
  </style>
  <div role="grid" onkeydown="event.preventDefault(); event.target.append(event.key.toUpperCase()); event.target.nextSibling.focus()"
  >${'<b tabindex="-1"></b>'.repeat(puzzle.width * puzzle.height)}</div>`;

/** Runs in the page. Either is playable at the first paint after its grid is there. */
function watchForGrid() {
  window.playable = new Promise((resolve) => {
    document.addEventListener('game-start', () => resolve(performance.now()));
    const observer = new MutationObserver(() => {
      if (!document.querySelector('[role=grid] :is(input, b)')) return;
      observer.disconnect();
      resolve(performance.now());
    });
    observer.observe(document, { childList: true, subtree: true });
  }).then(async (started) => {
    await window.work.nextFrame();
    await window.work.sleep(0);
    return { started, painted: performance.now() };
  });
}

async function load(page) {
  const { started, painted } = await page.evaluate(() => window.playable);
  // A file is listed only once it has come.
  await page.waitForNetworkIdle({ idleTime: 100 });
  const files = await page.evaluate(() =>
    ['navigation', 'resource'].flatMap((type) =>
      performance.getEntriesByType(type).map((file) => file.toJSON()),
    ),
  );
  return {
    painted,
    files: files.filter(({ startTime, name }) => startTime < started && !name.endsWith('.ico')),
  };
}

/** Types every answer across, and gives the milliseconds of a key. Going to a word's first cell is not timed. */
async function type(page, { cellAt, letters, saved }) {
  await page.evaluate(() => window.playable);
  await page.waitForNetworkIdle({ idleTime: 300 });
  const read = await metricsOf(page);
  const sums = { keys: 0, all: 0, layout: 0 };
  for (const [index, entry] of ACROSS.entries()) {
    await cellAt(page, entry, index);
    await sleep(2 * KEY_MS);
    const before = await read();
    for (const letter of answerOf(puzzle, entry).toLowerCase()) {
      await page.keyboard.press(letter);
      await sleep(KEY_MS);
    }
    const after = await read();
    if (index < WARM_WORDS) continue;
    const spent = (name) => 1000 * (after[name] - before[name]);
    sums.keys += entry.cells.length;
    sums.all += spent('TaskDuration') - spent('DevToolsCommandDuration');
    sums.layout += spent('RecalcStyleDuration') + spent('LayoutDuration');
  }
  assert.equal(await page.evaluate(letters), TYPED, 'The grid does not show what was typed.');
  if (saved) {
    await page.reload();
    await page.evaluate(() => window.playable);
    assert.equal(await page.evaluate(letters), TYPED, 'What was typed was not saved.');
  }
  return { all: sums.all / sums.keys, layout: sums.layout / sums.keys };
}

const focusFirst = (selector) => (page, entry, index) => index === 0 && page.focus(selector);

await inBrowser(async (open, site) => {
  const src = site.add(puzOf(puzzle), 'application/x-crossword', {}, '.puz');
  const players = {
    ours: {
      markup: `${moduleOf('creepy-crossword')}<creepy-crossword theme="paper" src="${src}"></creepy-crossword>`,
      // It goes on to the next word by itself, which is timed.
      cellAt: focusFirst('creepy-crossword >>> [role=gridcell]'),
      letters: () =>
        [...document.querySelector('creepy-crossword').shadowRoot.querySelectorAll('[role=gridcell]')]
          .map((cell) => cell.textContent.trim())
          .join(''),
      saved: true,
    },
    Guardian: {
      markup: guardianCrossword(site, guardianOf(puzzle)),
      cellAt: (page, entry, index) => (index ? page.keyboard.press(']') : page.focus('[role=grid] input')),
      letters: () => [...document.querySelectorAll('[role=grid] input')].map(({ value }) => value).join(''),
      saved: true,
    },
    'a bare grid': {
      markup: BARE_GRID,
      cellAt: focusFirst('b'),
      letters: () => document.querySelector('[role=grid]').textContent,
    },
  };
  /** The players take turns, so that a change in the machine's load falls on each. */
  async function inTurn(names, count, use, { viewport, prepare }) {
    const runs = Object.fromEntries(names.map((name) => [name, []]));
    const both = (page) => Promise.all([page.evaluateOnNewDocument(watchForGrid), prepare?.(page)]);
    for (let run = 0; run < count; run++)
      for (const name of names) {
        const player = players[name];
        runs[name].push(await open(player.markup, (page) => use(page, player), { viewport, prepare: both }));
      }
    return runs;
  }

  const rows = {};
  const addRow = (label, runs, figureOf, target) => {
    const row = Object.fromEntries(
      Object.entries(runs).map(([name, each]) => [name, rounded(median(each.map(figureOf)))]),
    );
    rows[label] = { ...row, share: rounded(row.ours / row.Guardian), ...(target && { target }) };
  };

  const loads = await inTurn(['ours', 'Guardian'], LOADS, load, { prepare: slowDown });
  const bytesOf = ({ files }) => files.reduce((sum, file) => sum + file.encodedBodySize, 0);
  addRow('KB requested until playable', loads, (run) => kilobytes(bytesOf(run)));
  addRow('ms until playable, throttled', loads, ({ painted }) => painted, 0.667);
  for (const [name, runs] of Object.entries(loads)) {
    const { files, painted } = runs.find((run) => run.painted === median(runs.map((each) => each.painted)));
    console.log(`${name}, painted at ${Math.round(painted)} ms:`);
    console.table(
      files.map((file) => ({
        file: new URL(file.name).pathname,
        KB: kilobytes(file.encodedBodySize),
        'asked ms': Math.round(file.startTime),
        'came ms': Math.round(file.responseEnd),
      })),
    );
  }

  for (const [screen, viewport] of Object.entries(SCREENS)) {
    const keys = await inTurn(['ours', 'Guardian'], ROUNDS, type, { viewport });
    if (viewport === PHONE) Object.assign(keys, await inTurn(['a bare grid'], 1, type, { viewport }));
    addRow(`ms a key, ${screen}`, keys, ({ all }) => all, 0.25);
    addRow(`  of which style and layout, ${screen}`, keys, ({ layout }) => layout);
  }
  console.table(rows);
});
