/** How long opening crosswords holds the main thread: ten of them, far below the fold, at a first visit and a second. */
import { moduleOf } from '../test/support/costs.mjs';
import { WORD_LISTS } from '../test/support/word-lists.js';
import { inBrowser } from './support/browser.mjs';
import { median, rounded } from './support/figures.mjs';

/* global document, window */

const GAMES = 10;
const RUNS = 3;
const WORDS = Object.values(WORD_LISTS).flat();
const list = (index) =>
  [...new Set(WORDS.slice(20 * index, 20 * index + 20))].map((word) => `${word}: A clue`).join('\n');
const KINDS = {
  '20-word lists': (index) => `<creepy-crossword id="g${index}">${list(index)}</creepy-crossword>`,
  'endless levels': (index) => `<creepy-crossword level="${30 + index}"></creepy-crossword>`,
};

/** Runs in the page, and notes the long tasks. */
function watchTasks() {
  window.long = [];
  new PerformanceObserver((tasks) =>
    window.long.push(...tasks.getEntries().map(({ duration }) => duration)),
  ).observe({
    type: 'longtask',
  });
}

function opened(page) {
  return page.evaluate(async () => {
    await window.customElements.whenDefined('creepy-crossword');
    const games = [...document.querySelectorAll('creepy-crossword')];
    await Promise.all(games.map((game) => game.ready));
    const [ready, long] = [performance.now(), window.long];
    await new Promise((resolve) => setTimeout(resolve, 200));
    const figures = {
      'long tasks': long.length,
      'longest ms': Math.max(0, ...long),
      'ms until all ready': ready,
    };
    for (const game of games) game.type('x');
    return figures;
  });
}

await inBrowser(async (open) => {
  const rows = {};
  for (const [kind, gameAt] of Object.entries(KINDS)) {
    const games = Array.from({ length: GAMES }, (_, index) => gameAt(index)).join('');
    const markup = `${moduleOf('creepy-crossword')}<div style="height: 5000px"></div>${games}`;
    const runs = [];
    for (let run = 0; run < RUNS; run++) {
      const twice = async (page) => [await opened(page), await page.reload().then(() => opened(page))];
      runs.push(await open(markup, twice, { prepare: (page) => page.evaluateOnNewDocument(watchTasks) }));
    }
    ['first visit', 'saved'].forEach((visit, index) => {
      const names = Object.keys(runs[0][index]);
      rows[`${kind}, ${visit}`] = Object.fromEntries(
        names.map((name) => [name, rounded(median(runs.map((run) => run[index][name])))]),
      );
    });
  }
  console.table(rows);
});
