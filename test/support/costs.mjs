/** What a game costs its page, in counts. The tests guard these, and the benchmark prints them. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { ROOT } from '../../scripts/run.mjs';

/* global document, window */

export const moduleOf = (tag) => `<script type="module" src="/dist/cdn/${tag}.js"></script>`;
export const gzipped = (path) => gzipSync(readFileSync(join(ROOT, path)), { level: 9 }).length;

/** The smallest and the largest that each game can be. */
export const EXTREMES = {
  'the-black': ['grid-size="3"', 'grid-size="9" level="30"'],
  'whitney-box': ['grid-size="96"', 'level="16"'],
  'creepy-crossword': ['level="13"', 'grid-size="50" level="99"'],
};

/** Waits for the page's first game: until it is playable or, unless `flat`, until it is at rest in 3D. */
export async function settled(page, { flat = false } = {}) {
  await page.waitForFunction(
    () => (window.game = document.querySelector('the-black, whitney-box, creepy-crossword')).state,
  );
  if (!flat) await page.waitForFunction(() => !window.game.matches(':state(flat)'));
  await page.evaluate(() => window.work.rest());
}

/** The gzipped size of the scripts that the page has fetched. */
export async function bytesFetched(page) {
  const addresses = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => name),
  );
  const paths = addresses
    .map((address) => new URL(address).pathname)
    .filter((path) => path.startsWith('/dist/'));
  return paths.reduce((sum, path) => sum + gzipped(path), 0);
}

/** Makes this many moves, some frames apart, and gives the frames that were drawn. */
export function play(page, moves, framesApart = 4) {
  return page.evaluate(
    async (moves, framesApart) => {
      const { game, work } = window;
      const MOVES = {
        'the-black'(count) {
          game.press(count % 3, (2 * count + 1) % 3);
          game.hint();
        },
        'whitney-box': () => game.play(),
        'creepy-crossword': (count) => (count % 4 === 3 ? game.reveal('word') : game.type('x')),
      };
      work.frames.length = 0;
      for (let count = 0; count < moves; count++) {
        if (game.state.won) game.reset();
        MOVES[game.localName](count);
        for (let frame = 0; frame < framesApart; frame++) await work.nextFrame();
      }
      game.pause?.();
      return work.frames.filter(({ draws, milliseconds }) => draws > 0 && milliseconds !== undefined);
    },
    moves,
    framesApart,
  );
}

/** The frame callbacks, timers and draw calls that come while this many frames go by. */
export function idleWork(page, frames) {
  return page.evaluate(async (frames) => {
    const { work } = window;
    const total = () => work.callbacks + work.timers + work.draws;
    const before = total();
    for (let frame = 0; frame < frames; frame++) await work.nextFrame();
    return total() - before;
  }, frames);
}

/** Makes the page believe that its tab is hidden, while its frames go on, so that any it asks for are counted. */
export function hide(page) {
  return page.evaluate(async () => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
    await window.work.nextFrame();
  });
}
