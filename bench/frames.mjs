/** What a frame costs in play: script time, allocations, the GPU's work, and the gain from adaptive quality. */
import { moduleOf, play, settled } from '../test/support/costs.mjs';
import { inBrowser, PHONE, TAGS, variant } from './support/browser.mjs';
import { percentile, rounded } from './support/figures.mjs';

/* global window */

const LEVELS = { 'the-black': 'level="20"', 'whitney-box': '', 'creepy-crossword': 'level="13"' };
const RETINA = { ...PHONE, deviceScaleFactor: 2 };
const gameOf = (tag) => `<${tag} ${LEVELS[tag]} storage="none"></${tag}>`;

async function frameRate(page) {
  await settled(page);
  await play(page, 5);
  const frames = await play(page, 10);
  return (1000 * (frames.length - 1)) / (frames.at(-1).at - frames[0].at);
}

await inBrowser(async (open, site) => {
  const fixed = await variant(site, /stage[\\/]quality\.ts$/, (node, parent) =>
    parent?.id?.name === 'qualityAt' && node === parent.body ? '{ return FULL_QUALITY; }' : null,
  );
  const counting = await variant(site, /three\.core\.js$/, ({ kind, value }, parent, textOf) =>
    kind === 'constructor'
      ? `constructor(${value.params.map(textOf)}) { globalThis.made = (globalThis.made ?? 0) + 1; ${textOf(value.body)} }`
      : null,
  );

  const [script, gpu] = [{}, {}];
  for (const tag of TAGS) {
    const markup = moduleOf(tag) + gameOf(tag);
    const times = await open(markup, async (page) => {
      await settled(page);
      await play(page, 8);
      return (await play(page, 30, 8)).map(({ milliseconds }) => milliseconds);
    });
    // Three objects that a move makes are counted too, so this is an upper bound.
    const made = await open(counting + gameOf(tag), async (page) => {
      await settled(page);
      await play(page, 4);
      await page.evaluate(() => (window.made = 0));
      const frames = await play(page, 4, 10);
      return (await page.evaluate(() => window.made)) / frames.length;
    });
    const adaptive = await open(markup, frameRate, { viewport: RETINA });
    const full = await open(fixed + gameOf(tag), frameRate, { viewport: RETINA });
    script[tag] = {
      'script ms, median': rounded(percentile(times, 0.5)),
      '95th percentile': rounded(percentile(times, 0.95)),
      'three objects a frame': rounded(made),
      'adaptive fps': rounded(adaptive),
      'fixed fps': rounded(full),
      ratio: rounded(adaptive / full),
    };

    gpu[tag] = await open(
      markup,
      async (page) => {
        await settled(page);
        const first = await page.evaluate(() => window.work.compiles);
        const frames = await play(page, 4);
        const most = (figure) => Math.max(...frames.map((frame) => frame[figure]));
        const [compiles, textures] = await page.evaluate(({ work } = window) => [
          work.compiles,
          [...work.textures.values()],
        ]);
        return {
          'draw calls': most('draws'),
          triangles: most('triangles'),
          pixels: most('pixels'),
          'texture MB': rounded(textures.reduce((sum, bytes) => sum + bytes, 0) / 1e6),
          'shaders at first': first,
          'shaders later': compiles - first,
        };
      },
      { viewport: RETINA },
    );
  }
  console.table(script);
  console.table(gpu);
});
