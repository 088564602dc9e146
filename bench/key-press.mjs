/** The main thread's CPU time for one real key press in a crossword, saving included. Run `npm run build` first. */
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import puppeteer from 'puppeteer-core';
import { ensureBrowser, isRoot } from '../scripts/setup/browser.mjs';
import { answerOf, denseGrid, puzzleOf, saveOf } from '../test/support/crosswords.js';
import { median, rounded } from './support/figures.mjs';

const SIDES = [15, 50];
const ROUNDS = 5;
const [WARM_KEYS, TIMED_KEYS] = [40, 100];
const PAGE = '<!doctype html><script src="/games.js"></script><creepy-crossword view="flat" no-music>';

const script = readFileSync(new URL('../dist/parlour-games.min.js', import.meta.url));
const server = createServer(({ url }, response) => {
  const [type, body] = url === '/games.js' ? ['javascript', script] : ['html', PAGE];
  response.setHeader('content-type', `text/${type}; charset=utf-8`).end(body);
});
await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
const browser = await puppeteer.launch({
  executablePath: await ensureBrowser(),
  args: ['--disable-background-networking', '--mute-audio', ...(isRoot ? ['--no-sandbox'] : [])],
  defaultViewport: { width: 390, height: 844 },
});

async function measure(side, round) {
  const page = await browser.newPage();
  const session = await page.createCDPSession();
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async () =>
    Object.fromEntries(
      (await session.send('Performance.getMetrics')).metrics.map(({ name, value }) => [name, value]),
    );

  const puzzle = puzzleOf(denseGrid(side));
  await page.goto(`http://127.0.0.1:${server.address().port}/${side}/${round}`);
  await page.$eval(
    'creepy-crossword',
    async (game, save) => {
      await game.ready;
      game.restore(save);
      await game.ready;
      game.shadowRoot.querySelector('[role="gridcell"]').focus();
    },
    saveOf(puzzle),
  );
  // The first word is the whole top row, whose length would differ.
  await page.keyboard.press('Enter');
  const text = puzzle.entries
    .slice(1)
    .map((entry) => answerOf(puzzle, entry))
    .join('');
  await page.keyboard.type(text.slice(0, WARM_KEYS));
  const before = await read();
  await page.keyboard.type(text.slice(WARM_KEYS, WARM_KEYS + TIMED_KEYS));
  const after = await read();
  await page.close();
  const each = (name) => ((after[name] - before[name]) * 1000) / TIMED_KEYS;
  return { side, script: each('ScriptDuration'), all: each('TaskDuration') };
}

try {
  const runs = [];
  for (let round = 0; round < ROUNDS; round++)
    for (const side of SIDES) runs.push(await measure(side, round));
  const usual = (side, figure) =>
    rounded(median(runs.filter((run) => run.side === side).map((run) => run[figure])));
  console.table(
    SIDES.map((side) => ({
      side,
      'script ms': usual(side, 'script'),
      'with layout and paint': usual(side, 'all'),
    })),
  );
} finally {
  await browser.close();
  server.close();
}
