/** The script time of a real key press in a small crossword and in the largest, with every cell in use. */
import { moduleOf, settled } from '../test/support/costs.mjs';
import { inBrowser } from './support/browser.mjs';
import { median, rounded } from './support/figures.mjs';

/* global window */

const KEYS = 60;

/** A grid of five-letter words each way, with no gaps. */
function fullGrid(side) {
  const letter = (row, col) => String.fromCharCode(65 + ((row * 7 + col * 3) % 23));
  const entries = [];
  for (let line = 0; line < side; line++) {
    for (let start = 0; start < side; start += 5) {
      const along = [0, 1, 2, 3, 4].map((step) => start + step);
      const clue_text = `A clue of a usual length, for line ${line} from ${start}`;
      entries.push(
        {
          grid_position: [line, start],
          direction: 'across',
          clue_text,
          answer_string: along.map((col) => letter(line, col)).join(''),
        },
        {
          grid_position: [start, line],
          direction: 'down',
          clue_text,
          answer_string: along.map((row) => letter(row, line)).join(''),
        },
      );
    }
  }
  return JSON.stringify(entries);
}

await inBrowser(async (open) => {
  const rows = {};
  for (const view of ['flat', 'auto']) {
    const times = [];
    for (const side of [15, 50]) {
      const markup = `${moduleOf('creepy-crossword')}<creepy-crossword view="${view}" mute puzzle='${fullGrid(side)}'></creepy-crossword>`;
      times.push(
        await open(markup, async (page) => {
          await settled(page, { flat: view === 'flat' });
          await page.evaluate(() => {
            window.game.shadowRoot.querySelector('[part~="cell"][tabindex="0"]').focus();
            window.times = [];
            let start;
            window.addEventListener('keydown', () => (start = performance.now()), true);
            // Listeners on one node each run after the microtasks of the one before, in which lit renders.
            window.game.shadowRoot
              .querySelector('.frame')
              .addEventListener('keydown', () => window.times.push(performance.now() - start));
          });
          for (let key = 0; key < KEYS; key++) {
            await page.keyboard.press('KeyZ');
            if (key % 4 === 3)
              await page.evaluate(({ game } = window, row = Math.floor(Math.random() * 15)) =>
                game.select(row, 0, 'across'),
              );
            await page.evaluate(() => window.work.nextFrame());
          }
          return median(await page.evaluate(() => window.times));
        }),
      );
    }
    rows[view] = {
      '15x15 ms': rounded(times[0]),
      '50x50 ms': rounded(times[1]),
      ratio: rounded(times[1] / times[0]),
    };
  }
  console.table(rows);
});
