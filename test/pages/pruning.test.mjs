import assert from 'node:assert/strict';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { ROOT } from '../../scripts/run.mjs';
import { atRest, CLASSIC, hosting, reach } from '../support/visit.mjs';

const host = hosting();
const levels = (...numbers) => numbers.map((level) => `game.goTo(${level})`);

/** What is done to each game, with a picture after each step. Between them they use every material and shape. */
const SCENES = {
  'the-black': ['game.hint()', "game.variant = 'shapes'", "game.variant = 'shades'", 'game.gridSize = 9'],
  'whitney-box': ['game.turn(15.1)', ...levels(7, 8)],
  'creepy-crossword': ["game.reveal('word')", ...levels(2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13)],
};

async function pictures(script, tag) {
  const complaints = [];
  const page = await host.visit(`${script}<${tag} style="height: 480px"></${tag}>`, {
    viewport: { width: 300, height: 500 },
    async prepare(page) {
      await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
      page.on(
        'console',
        (message) =>
          /THREE|plays flat|WebGL:|GL_INVALID/.test(message.text()) && complaints.push(message.text()),
      );
    },
  });
  const game = await page.$(tag);
  const taken = [];
  for (const step of ['', ...SCENES[tag]]) {
    await game.evaluate(new Function('game', `${step}; return game.ready`));
    await reach(game);
    await atRest(page);
    taken.push(await game.evaluate(({ shadowRoot }) => shadowRoot.querySelector('canvas').toDataURL()));
  }
  assert.deepEqual(complaints, []);
  return taken;
}

for (const tag of Object.keys(SCENES)) {
  test(`<${tag}> draws the same pixels with the pruned three as with the whole one`, async () => {
    const [{ text }] = buildSync({
      entryPoints: [`${ROOT}dist/lib/${tag}/index.js`],
      bundle: true,
      write: false,
    }).outputFiles;
    const whole = await pictures(`<script src="${host.site.add(text, 'text/javascript')}"></script>`, tag);
    const pruned = await pictures(CLASSIC, tag);
    assert.equal(new Set(whole).size, whole.length, 'Each step changes the picture.');
    assert.deepEqual(
      ['at the start', ...SCENES[tag]].filter((_, index) => pruned[index] !== whole[index]),
      [],
    );
  });
}
