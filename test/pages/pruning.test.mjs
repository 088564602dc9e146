import assert from 'node:assert/strict';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { ROOT } from '../../scripts/run.mjs';
import { TEST_FLAGS } from '../../scripts/setup/browser.mjs';
import { atRest, CLASSIC, classicOf, hosting, reach } from '../support/visit.mjs';

// Edges are compared as a player sees them, with antialiasing.
const host = hosting({ shell: true, args: TEST_FLAGS });
const levels = (...numbers) => numbers.map((level) => `game.goTo(${level})`);

/** What is done to each game, with a picture after each step. Between them they use every material and shape. */
const SCENES = {
  'the-black': ['game.hint()', "game.variant = 'shapes'", "game.variant = 'shades'", 'game.gridSize = 9'],
  'whitney-box': ['game.turn(15.1)', ...levels(7, 8)],
  'creepy-crossword': ["game.reveal('word')", ...levels(2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13)],
};

const VIEWPORT = { width: 300, height: 500 };
const markupOf = (tag) => `<${tag} style="height: 480px"></${tag}>`;

/** A script for one game with the whole of three, as an app's bundler makes it. */
function wholeOf(tag) {
  const [{ text }] = buildSync({
    entryPoints: [`${ROOT}dist/lib/${tag}/index.js`],
    bundle: true,
    write: false,
  }).outputFiles;
  return `<script src="${host.site.add(text, 'text/javascript')}"></script>`;
}

async function visit(markup) {
  const complaints = [];
  const page = await host.visit(markup, {
    viewport: VIEWPORT,
    async prepare(page) {
      await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
      page.on(
        'console',
        (message) =>
          /THREE|plays flat|WebGL:|GL_INVALID/.test(message.text()) && complaints.push(message.text()),
      );
    },
  });
  return { page, complaints };
}

async function pictureAfter(step, game) {
  await game.evaluate(new Function('game', `${step}; return game.ready`));
  await reach(game);
  await atRest(game.frame);
  return game.evaluate(({ shadowRoot }) => shadowRoot.querySelector('canvas').toDataURL());
}

async function pictures(script, tag) {
  const { page, complaints } = await visit(script + markupOf(tag));
  const game = await page.$(tag);
  const taken = [];
  for (const step of ['', ...SCENES[tag]]) taken.push(await pictureAfter(step, game));
  assert.deepEqual(complaints, []);
  return taken;
}

for (const tag of Object.keys(SCENES)) {
  test(`<${tag}> draws the same pixels with the pruned three as with the whole one`, async () => {
    const whole = await pictures(wholeOf(tag), tag);
    const pruned = await pictures(CLASSIC, tag);
    assert.equal(new Set(whole).size, whole.length, 'Each step changes the picture.');
    assert.deepEqual(
      ['at the start', ...SCENES[tag]].filter((_, index) => pruned[index] !== whole[index]),
      [],
    );
  });
}

test('copies whose three is whole, or pruned and renamed, take turns on one canvas, also once it is lost and restored', async () => {
  const tags = Object.keys(SCENES);
  const takingTurns = async (scripts) => {
    const { page, complaints } = await visit(scripts + tags.map(markupOf).join(''));
    const games = await page.$$(tags.join());
    const taken = [];
    for (const game of games) taken.push(await pictureAfter('', game));
    await page.evaluate(async ({ seen } = globalThis) => {
      const [context] = seen.contexts;
      const loss = context.getExtension('WEBGL_lose_context');
      const heard = (type) =>
        new Promise((done) => context.canvas.addEventListener(type, () => setTimeout(done)));
      await Promise.all([heard('webglcontextlost'), loss.loseContext()]);
      await Promise.all([heard('webglcontextrestored'), loss.restoreContext()]);
    });
    for (const [index, game] of games.entries()) taken.push(await pictureAfter(SCENES[tags[index]][0], game));
    assert.deepEqual(
      complaints.filter((text) => !/Context (Lost|Restored)|CONTEXT_LOST/.test(text)),
      [],
    );
    return taken;
  };
  const alone = await takingTurns(CLASSIC);
  const together = await takingTurns(classicOf(tags[0]) + wholeOf(tags[1]) + CLASSIC);
  assert.equal(new Set(alone).size, alone.length, 'Each step changes the picture.');
  assert.deepEqual(
    together.map((picture, index) => picture === alone[index]),
    alone.map(() => true),
  );
});
