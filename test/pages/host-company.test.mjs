import assert from 'node:assert/strict';
import { test } from 'node:test';
import {
  allPlay,
  boxOf,
  CLASSIC,
  contextsIn,
  games,
  gamesIn,
  hosting,
  isDrawn,
  plays,
  reach,
  TAGS,
  twoFrames,
} from '../support/visit.mjs';

/* global document, window, requestAnimationFrame, WebGL2RenderingContext */

const host = hosting();
const TINY = { width: 280, height: 480 };

test('each of 51 games shows its board when scrolled to, on one WebGL context, and they play', async () => {
  const page = await host.visit(CLASSIC + games('storage="none"').repeat(17), {
    viewport: { width: 300, height: 520 },
  });
  const all = await gamesIn(page);
  for (const game of all) {
    await reach(game);
    assert.ok(await isDrawn(game));
  }
  for (const game of [...all.slice(-3), ...all.slice(0, 3)]) await plays(game);
  assert.equal(await contextsIn(page), 1);
});

test('adding and removing games 200 times leaves no context, GPU resource, listener or heap behind', async () => {
  const page = await host.visit(CLASSIC, { viewport: TINY });
  await page.evaluate(() => {
    window.held = 0;
    const gl = WebGL2RenderingContext.prototype;
    for (const kind of ['Buffer', 'Texture', 'Program', 'Framebuffer', 'VertexArray']) {
      for (const [verb, by] of [
        ['create', 1],
        ['delete', -1],
      ]) {
        const original = gl[verb + kind];
        gl[verb + kind] = function (...args) {
          window.held += by;
          return original.apply(this, args);
        };
      }
    }
  });
  // Drawing in software is slow, so one game in seven stays until it is in 3D and the rest go at once.
  const churn = (times) =>
    page.evaluate(
      async (tags, times) => {
        for (let round = 0; round < times; round++) {
          const game = document.body.appendChild(document.createElement(tags[round % 3]));
          await game.ready;
          while (round % 7 === 0 && game.matches(':state(flat)')) await new Promise(requestAnimationFrame);
          game.remove();
        }
      },
      TAGS,
      times,
    );
  const client = await page.createCDPSession();
  const measure = async () => {
    await twoFrames(page);
    for (let pass = 0; pass < 3; pass++) await client.send('HeapProfiler.collectGarbage');
    const { JSEventListeners: listeners, Nodes: nodes, JSHeapUsedSize: heap } = await page.metrics();
    return {
      heap,
      counts: {
        listeners,
        nodes,
        held: await page.evaluate(() => window.held),
        contexts: await contextsIn(page),
      },
    };
  };
  await churn(42);
  const before = await measure();
  await churn(210);
  const after = await measure();
  assert.deepEqual(after.counts, before.counts);
  // One game holds over 100 KB, so a leak would be tens of megabytes. Optimised code accounts for the rest.
  assert.ok(after.heap - before.heap < 2e6, `The heap grew by ${after.heap - before.heap} bytes.`);
});

for (const where of ['a frame', 'another window']) {
  test(`moved into ${where} and back, a game keeps its play and its styles`, async () => {
    const blank = host.site.addPage('<body>');
    const page = await host.visit(
      `${CLASSIC}${games()}<iframe src="${blank}" style="display: block; border: 0; width: 100%; height: 100vh"></iframe>`,
    );
    let there = await page.waitForFrame(blank);
    if (where === 'another window') {
      [there] = await Promise.all([
        new Promise((resolve) => page.once('popup', resolve)),
        page.evaluate((blank) => void (window.other = window.open(blank)), blank),
      ]);
      await there.waitForFunction(
        (blank) => document.URL === blank && document.readyState === 'complete',
        {},
        blank,
      );
      await there.setViewport(page.viewport());
      await page.bringToFront();
    }
    await allPlay(page);
    const move = (out) =>
      page.evaluate(
        (tags, out) => {
          const other = (window.other ?? window.frames[0]).document;
          const [from, to] = out ? [document, other] : [other, document];
          if (!other.defaultView.seen) {
            other.defaultView.seen = { moves: [] };
            other.addEventListener('game-move', ({ detail }) =>
              other.defaultView.seen.moves.push(detail.game),
            );
          }
          return [...from.querySelectorAll(tags.join())].every((game) => {
            const { state } = game;
            to.body.append(game);
            return game.state === state;
          });
        },
        TAGS,
        out,
      );
    assert.ok(await move(true));
    await there.bringToFront?.();
    await allPlay(there);
    await page.bringToFront();
    assert.ok(await move(false));
    await allPlay(page);
  });
}

test('while the WebGL context is lost play goes on flat, and 3D returns with it', async () => {
  const page = await host.visit(CLASSIC + games());
  for (const game of await gamesIn(page)) await reach(game);
  const loss = await page.evaluateHandle(() =>
    [...window.seen.contexts][0].getExtension('WEBGL_lose_context'),
  );
  await loss.evaluate((loss) => loss.loseContext());
  await allPlay(page, { flat: true });
  await loss.evaluate((loss) => loss.restoreContext());
  await allPlay(page);
});

test('back from the back/forward cache, or from a phone call, frames and sound resume', async () => {
  const page = await host.visit(CLASSIC + games());
  const running = () => page.waitForFunction(() => window.seen.audio[0].state === 'running');
  await allPlay(page);
  await page.evaluate(() => (window.kept = true));
  await page.goto(host.site.addPage('Elsewhere'));
  await page.goBack();
  assert.equal(await page.evaluate(() => window.kept), true, 'The page came from the cache.');
  for (const game of await gamesIn(page)) {
    // A call suspends the context behind the page's back.
    await page.evaluate(() => window.seen.audio[0].suspend());
    await plays(game);
    await running();
  }
});

test("the page's own fields keep their keys, and its shortcuts hear none that a game uses", async () => {
  const page = await host.visit(`${CLASSIC}<input>${games('view="flat"')}`);
  await page.evaluate(() => {
    window.heard = [];
    for (const type of ['keydown', 'keyup'])
      document.addEventListener(type, ({ key }) => window.heard.push(key));
  });
  const used = [
    ['ArrowRight', 'Enter', 'Space'],
    ['ArrowRight', 'PageUp'],
    ['KeyA', 'Space', 'Backspace', 'Enter'],
  ];
  for (const [index, game] of (await gamesIn(page)).entries()) {
    await plays(game, { flat: true });
    await page.evaluate(() => (window.heard = []));
    for (const key of [...used[index], 'F2']) await page.keyboard.press(key);
    assert.deepEqual(await page.evaluate(() => window.heard), ['F2', 'F2']);
  }
  const moves = () => page.$$eval('the-black, creepy-crossword', (all) => all.map(({ state }) => state));
  const before = await moves();
  await page.type('input', 'a b]');
  assert.deepEqual([await page.$eval('input', ({ value }) => value), await moves()], ['a b]', before]);
});

test('inside a form, no button or key submits it', async () => {
  const page = await host.visit(`${CLASSIC}<form>${games('view="flat"')}<button>Send</button></form>`);
  await page.$eval('form', (form) => {
    window.sent = 0;
    form.addEventListener('submit', (event) => (window.sent++, event.preventDefault()));
  });
  for (const game of await gamesIn(page)) {
    await plays(game, { flat: true });
    await page.keyboard.press('Enter');
    for (const part of [await game.evaluate((game) => (game.type ? 'pencil' : 'mute')), 'level']) {
      const { x, y } = await boxOf(game, part);
      await page.mouse.click(x, y);
    }
    await page.keyboard.press('Enter');
  }
  await page.click('form > button');
  assert.equal(await page.evaluate(() => window.sent), 1);
});

test('with storage that is blocked, full or damaged, the games play', async () => {
  const blocked = `Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })`;
  const full = `for (let size = 2 ** 22; size >= 1; size /= 2) try { localStorage[size] = 'x'.repeat(size); } catch {}`;
  const damaged = `Storage.prototype.getItem = () => '{"version":1,"ga'`;
  for (const script of [blocked, full, damaged])
    await allPlay(await host.visit(`<script>${script}</script>${CLASSIC}${games('view="flat"')}`), {
      flat: true,
    });
});

test('the same game in two tabs loses no best result', async () => {
  const address = host.site.addPage(`${CLASSIC}<the-black view="flat"></the-black>`);
  const one = await host.visit(address);
  const other = await host.visit(address, { context: one.browserContext() });
  const win = (page, level) =>
    page.$eval(
      'the-black',
      (game, level) => {
        game.goTo(level);
        for (let tile; (tile = game.hint());) game.press(tile.row, tile.col);
      },
      level,
    );
  const stored = (text) =>
    other.waitForFunction((text) => Object.values(localStorage).join().includes(text), {}, text);
  await win(one, 2);
  await stored('[2,2,3,3,');
  await win(other, 4);
  await other.reload();
  const results = await other.$eval('the-black', (game) => JSON.parse(game.save()).results);
  // Each ends with its time, which is the real clock's.
  assert.deepEqual(
    results.map((result) => result.slice(0, 4)),
    [[1], [2, 2, 3, 3], [3], [4, 2, 5, 5], [5]],
  );
});
