import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { ROOT } from '../../scripts/run.mjs';
import { pageOf, startSite } from '../support/site.mjs';
import {
  allPlay,
  CLASSIC,
  contextsIn,
  games,
  gamesIn,
  hosting,
  MODULES,
  reach,
  plays,
} from '../support/visit.mjs';

/* global document, window */

const host = hosting({ shell: true });
const LITS_GLOBALS = [
  'litElementVersions',
  'litHtmlVersions',
  'litPropertyMetadata',
  'reactiveElementVersions',
];
const PUPPETEERS = /__ariaQuerySelector/;
const oneModule = (tag) => MODULES.replace('index', tag);

for (const [how, markup] of [
  ['at the end of the page', games() + CLASSIC],
  ['async', CLASSIC.replace('src', 'async src') + games()],
  ['in the head and again at the end', CLASSIC + games() + CLASSIC],
  ['in both builds at once', oneModule('whitney-box') + CLASSIC.replace('src', 'defer src') + games()],
]) {
  test(`loaded ${how}, the games play on one WebGL context`, async () => {
    const page = await host.visit(markup);
    await allPlay(page);
    assert.equal(await contextsIn(page), 1);
  });
}

test("each build adds no global but its own and lit's bookkeeping", async () => {
  for (const [script, own] of [
    [CLASSIC, ['ParlourGames']],
    [MODULES, []],
  ]) {
    const page = await host.visit(script + games());
    for (const game of await gamesIn(page)) await reach(game);
    const added = await page.evaluate(() =>
      Object.keys(window).filter((name) => !window.seen.globals.includes(name)),
    );
    assert.deepEqual(added.filter((name) => !PUPPETEERS.test(name)).sort(), [...own, ...LITS_GLOBALS].sort());
  }
});

test('a page with an AMD loader, and its own lit and three, is left alone', async () => {
  const contents = `import { LitElement, html } from 'lit'; import { REVISION } from 'three';
    customElements.define('own-element', class extends LitElement { render() { return html\`three \${REVISION}\`; } });
    window.define = Object.assign(() => { throw new Error('An AMD module was defined.'); }, { amd: {} });
    window.require = window.define;`;
  const [{ text }] = buildSync({
    stdin: { contents, resolveDir: ROOT },
    bundle: true,
    write: false,
  }).outputFiles;
  const warnings = [];
  const page = await host.visit(
    `<script src="${host.site.add(text, 'text/javascript')}"></script>${CLASSIC}${games()}<own-element></own-element>`,
    {
      prepare: (page) =>
        page.on('console', (message) => /multiple/i.test(message.text()) && warnings.push(message.text())),
    },
  );
  await allPlay(page);
  assert.match(await page.$eval('own-element', ({ shadowRoot }) => shadowRoot.textContent), /^three \d+$/);
  // Each copy of lit signs this list: the page's, and ours.
  assert.deepEqual([warnings, await page.evaluate(() => window.litHtmlVersions.length)], [[], 2]);
});

test('from file://, in a page that is not UTF-8, the classic script plays with its text intact', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-games-'));
  const textOf = (page) =>
    page.$$eval('body > *', (all) => all.map(({ shadowRoot }) => shadowRoot.textContent).join());
  try {
    const script = `<script src="${pathToFileURL(join(ROOT, 'dist/parlour-games.min.js'))}"></script>`;
    writeFileSync(join(folder, 'page.html'), pageOf(`<meta charset="shift_jis">${script}${games()}`));
    const expected = await textOf(await host.visit(CLASSIC + games()));
    const page = await host.visit(pathToFileURL(join(folder, 'page.html')).href);
    assert.equal(await page.evaluate(() => document.characterSet), 'Shift_JIS');
    assert.match(expected, /\u00b7/);
    assert.equal(await textOf(page), expected);
    await allPlay(page);
  } finally {
    rmSync(folder, { recursive: true });
  }
});

test('from another origin, chunks are found beside the script', async () => {
  const other = await startSite();
  try {
    const page = await host.visit(MODULES.replace('/dist', `${other.origin}/dist`) + games());
    await allPlay(page);
    const fetched = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => name),
    );
    assert.deepEqual(
      fetched.filter((name) => !name.startsWith(other.origin) && !name.endsWith('.ico')),
      [],
    );
  } finally {
    other.close();
  }
});

test('a chunk that fails leaves the flat game', async () => {
  let refused = 0;
  const prepare = async (page) => {
    await page.setRequestInterception(true);
    page.on('request', (request) =>
      request.url().includes('/scene-') && ++refused ? request.abort() : request.continue(),
    );
  };
  await allPlay(await host.visit(MODULES + games(), { prepare }), { flat: true });
  assert.ok(refused >= 3);
});

const winTiles = (game) =>
  game.evaluate(async (game) => {
    for (let tile; (tile = game.hint());) game.press(tile.row, tile.col);
    await game.ready;
  });

test('without its dialogs and its sounds, a game still leads to the next level', async () => {
  const prepare = async (page) => {
    await page.setRequestInterception(true);
    page.on('request', (request) =>
      /\/(ending|sounds)-/.test(request.url()) ? request.abort() : request.continue(),
    );
  };
  const page = await host.visit(`${MODULES}<the-black view="flat"></the-black>`, { prepare });
  const [game] = await gamesIn(page);
  await plays(game, { flat: true });
  await winTiles(game);
  assert.equal(await page.$('the-black >>> [part="dialog"]'), null);
  await page.click('the-black >>> [part="next"]');
  assert.equal(await game.evaluate((game) => game.state.level), 2);
});

test('a game far below the fold has its dialogs offline, once the visitor has begun to scroll', async () => {
  const page = await host.visit(
    `${MODULES}<div style="height: 5000px"></div><the-black view="flat"></the-black>`,
  );
  const [game] = await gamesIn(page);
  await page.waitForFunction((game) => game.state, {}, game);
  await page.mouse.wheel({ deltaY: 100 });
  await page.waitForFunction(() => window.scrollY > 0);
  await page.waitForNetworkIdle();
  await page.setOfflineMode(true);
  await winTiles(game);
  assert.ok(await page.$('the-black >>> [part="dialog"]'));
});

test('offline, once a game has loaded, every kind of built-in level still plays', async () => {
  const page = await host.visit(MODULES + games());
  for (const game of await gamesIn(page)) await reach(game);
  await page.setOfflineMode(true);
  await page.setCacheEnabled(false);
  for (const game of await gamesIn(page)) {
    const levels = await game.evaluate(async (game) => {
      const first = game.state.level;
      const opened = [];
      for (let level = 1; level <= 20; level++) {
        game.goTo(level);
        await game.ready;
        opened.push(game.state?.level);
      }
      game.goTo(first);
      return opened;
    });
    assert.deepEqual(
      levels,
      Array.from({ length: 20 }, (_, index) => index + 1),
    );
  }
  await allPlay(page);
});

for (const [build, script] of [
  ['classic script', CLASSIC],
  ['module build', MODULES],
]) {
  test(`under the strictest policy, the ${build} plays in 3D with no violation`, async () => {
    const policy =
      "default-src 'none'; script-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";
    const page = await host.visit(script + games(), { headers: { 'content-security-policy': policy } });
    await allPlay(page);
    for (const game of await gamesIn(page)) {
      await game.evaluate(async (game) => {
        game.goTo(8);
        await game.ready;
        game.shadowRoot.querySelector('[part~="level"]').click();
        await game.updateComplete;
      });
    }
  });
}

test('in a sandboxed frame, where storage throws, the games play', async () => {
  const inner = host.site.addPage(CLASSIC + games());
  const page = await host.visit(
    `<iframe sandbox="allow-scripts" src="${inner}" style="position: fixed; inset: 0; width: 100%; height: 100%; border: 0"></iframe>`,
  );
  const frame = await page.waitForFrame(inner);
  await assert.rejects(frame.evaluate(() => typeof localStorage));
  // The frame runs in a process of its own, which may start before the watcher is in place.
  await frame.goto(inner);
  await allPlay(frame);
});
