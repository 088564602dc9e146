/** Bytes, time until playable, work at rest and the cost of many games, beside model-viewer. */
import { bytesFetched, gzipped, moduleOf, settled } from '../test/support/costs.mjs';
import { inBrowser, slowDown, TAGS } from './support/browser.mjs';
import { kilobytes, median, rounded } from './support/figures.mjs';
import { modelViewer } from './support/peers.mjs';

/* global document, window */

const RUNS = 3;

async function throttle(page) {
  await slowDown(page);
  await page.evaluateOnNewDocument(() => {
    const painted = async () => {
      await window.work.nextFrame();
      await window.work.sleep(0);
      return performance.now();
    };
    window.shown = new Promise((resolve) => {
      document.addEventListener('game-start', resolve);
      document.addEventListener(
        'load',
        ({ target }) => target.localName === 'model-viewer' && resolve(),
        true,
      );
    }).then(painted);
    window.solid = window.shown.then(async () => {
      while (document.querySelector('body > :state(flat)')) await window.work.nextFrame();
      return painted();
    });
  });
}

async function callbacksASecond(page) {
  return page.evaluate(async ({ work } = window) => {
    await window.shown;
    await work.sleep(6000);
    const before = work.callbacks + work.timers;
    await work.sleep(2000);
    return (work.callbacks + work.timers - before) / 2;
  });
}

await inBrowser(async (open, site) => {
  async function times(markup) {
    const runs = [];
    for (let run = 0; run < RUNS; run++)
      runs.push(
        await open(markup, (page) => page.evaluate(() => Promise.all([window.shown, window.solid])), {
          prepare: throttle,
        }),
      );
    return [0, 1].map((index) => Math.round(median(runs.map((each) => each[index]))));
  }

  const rival = modelViewer(site);
  const [rivalTime] = await times(rival.markup);
  const rows = {
    'model-viewer': {
      '3D KB': kilobytes(rival.bytes),
      '3D ms': rivalTime,
      'callbacks/s at rest': await open(rival.markup, callbacksASecond),
    },
  };
  for (const tag of TAGS) {
    const markup = `${moduleOf(tag)}<${tag}></${tag}>`;
    const bytes = (flat) =>
      open(flat ? markup.replace(`<${tag}`, `<${tag} view="flat"`) : markup, (page) =>
        settled(page, { flat }).then(() => bytesFetched(page)),
      );
    const [playable, solid] = await times(markup);
    rows[tag] = {
      'first KB': kilobytes(
        await open(`<div style="height: 5000px"></div>${markup}`, (page) =>
          settled(page, { flat: true }).then(() => bytesFetched(page)),
        ),
      ),
      'flat KB': kilobytes(await bytes(true)),
      '3D KB': kilobytes(await bytes(false)),
      'playable ms': playable,
      "share of model-viewer's": rounded(playable / rivalTime),
      '3D ms': solid,
      'callbacks/s at rest': await open(markup, callbacksASecond),
    };
  }
  console.table(rows);
  for (const name of [...TAGS, 'parlour-games'])
    console.log(`${name}.min.js: ${kilobytes(gzipped(`dist/${name}.min.js`))} KB`);

  const crowds = {};
  for (const count of [5, 50]) {
    const games = Array.from({ length: count }, (_, index) => `<${TAGS[index % 3]}></${TAGS[index % 3]}>`);
    crowds[`${count} games`] = await open(moduleOf('index') + games.join(''), async (page) => {
      await settled(page);
      await (await page.createCDPSession()).send('HeapProfiler.collectGarbage');
      const { ScriptDuration, LayoutDuration, RecalcStyleDuration, JSHeapUsedSize, Nodes } =
        await page.metrics();
      return {
        contexts: await page.evaluate(() => window.work.contexts),
        'script, style and layout ms': Math.round(
          1000 * (ScriptDuration + LayoutDuration + RecalcStyleDuration),
        ),
        'heap MB': rounded(JSHeapUsedSize / 1e6),
        nodes: Nodes,
      };
    });
  }
  console.table(crowds);
});
