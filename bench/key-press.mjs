/** The main thread's CPU time for one real key press in a crossword, saving included. */
import { moduleOf, settled } from '../test/support/costs.mjs';
import { answerOf, denseGrid, puzzleOf, saveOf } from '../test/support/crosswords.js';
import { inBrowser, metricsOf } from './support/browser.mjs';
import { median, rounded } from './support/figures.mjs';

const SIDES = [15, 50];
const ROUNDS = 3;
const [WARM_KEYS, TIMED_KEYS] = [40, 100];

async function typeIn(page, puzzle, flat) {
  const read = await metricsOf(page);
  await settled(page, { flat });
  await page.$eval(
    'creepy-crossword',
    async (game, save) => {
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
  const each = (name) => ((after[name] - before[name]) * 1000) / TIMED_KEYS;
  return { script: each('ScriptDuration'), 'with layout and paint': each('TaskDuration') };
}

await inBrowser(async (open) => {
  const rows = {};
  for (const view of ['flat', 'auto']) {
    const markup = `${moduleOf('creepy-crossword')}<creepy-crossword view="${view}" no-music></creepy-crossword>`;
    const runs = SIDES.map(() => []);
    for (let round = 0; round < ROUNDS; round++) {
      for (const [index, side] of SIDES.entries())
        runs[index].push(
          await open(markup, (page) => typeIn(page, puzzleOf(denseGrid(side)), view === 'flat')),
        );
    }
    for (const figure of Object.keys(runs[0][0])) {
      const [small, large] = runs.map((each) => median(each.map((run) => run[figure])));
      rows[`${view}, ${figure}`] = {
        '15x15 ms': rounded(small),
        '50x50 ms': rounded(large),
        ratio: rounded(large / small),
      };
    }
  }
  console.table(rows);
});
