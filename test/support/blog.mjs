/** A site that answers at any address, and a visitor who has several tabs of it open. */
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { after, before } from 'node:test';
import { pageOf } from './site.mjs';
import { boxOf, hosting, TAGS, twoFrames } from './visit.mjs';

/* global document */

/** Sets up a browser and such a site for a test file. A path under `/silent/` is never answered. */
export function blogging(launching) {
  const host = hosting(launching);
  const blog = { markup: '', unanswered: new Set() };
  const server = createServer(({ url }, response) => {
    if (url.startsWith('/silent/')) {
      blog.unanswered.add(response.on('close', () => blog.unanswered.delete(response)));
      return;
    }
    const script = `<script src="${host.site.origin}/dist/parlour-games.min.js"></script>`;
    response.writeHead(200, { 'content-type': 'text/html; charset=utf-8' });
    response.end(pageOf(url === '/elsewhere' ? '' : script + blog.markup));
  });
  before(async () => {
    await once(server.listen(0, '127.0.0.1'), 'listening');
    blog.origin = `http://127.0.0.1:${server.address().port}`;
  });
  after(() => {
    server.close();
    server.closeAllConnections();
  });

  /** Opens a tab: a new visitor's first, or one more `beside` another. */
  blog.open = async (path, { beside, prepare } = {}) =>
    ready(await host.visit(blog.origin + path, { context: beside?.browserContext(), prepare }));
  blog.go = async (tab, path) => {
    await tab.goto(blog.origin + path);
    return ready(tab);
  };
  return blog;
}

export const flat = (tag, attributes = '') => `<${tag} view="flat" mute ${attributes}></${tag}>`;

/** Runs a function of the tab's game. */
export const inGame = (tab, run, ...given) => tab.$eval(TAGS.join(), run, ...given);

export async function ready(tab) {
  await tab.evaluate((tags) => document.querySelector(tags)?.ready, TAGS.join());
  return tab;
}

export async function reload(tab) {
  await tab.reload();
  return ready(tab);
}

export async function show(tab) {
  await tab.bringToFront();
  await tab.waitForFunction(() => !document.hidden);
  await twoFrames(tab);
  return ready(tab);
}

/** What the player has made of the puzzle, whatever the game. */
export function workIn(tab) {
  return inGame(tab, ({ state: { level, rows, turns, cells } }) => ({
    level,
    board: `${rows ?? turns ?? cells.map((row) => row.map((cell) => (cell ? cell.text || '.' : '#')).join(''))}`,
  }));
}

export const savedIn = (tab) => inGame(tab, (game) => JSON.parse(game.save()));

export async function clickPart(tab, part, index) {
  const { x, y } = await boxOf(await tab.$(TAGS.join()), part, index);
  await tab.mouse.click(x, y);
}

/** Makes one move by real input. In a crossword the letter goes in the cell of this index. */
export async function move(tab, index = 0) {
  const tag = await inGame(tab, (game) => game.localName);
  const before = await workIn(tab);
  if (tag === 'the-black') await clickPart(tab, 'tile', index);
  else {
    await clickPart(tab, tag === 'whitney-box' ? 'crank' : 'cell', tag === 'whitney-box' ? 0 : index);
    await tab.keyboard.press(tag === 'whitney-box' ? 'PageUp' : 'KeyQ');
  }
  const work = await workIn(tab);
  assert.notDeepEqual(work, before, 'The move changed something.');
  return work;
}

/** Presses buttons as a screen reader does, which no dialog takes for a repeat. */
export async function choose(tab, ...names) {
  const game = await tab.$(TAGS.join());
  const press = (game, name) => {
    const buttons = [...game.shadowRoot.querySelectorAll('button')];
    const button = buttons.findLast((each) => (each.ariaLabel ?? each.textContent.trim()).endsWith(name));
    button?.click();
    return Boolean(button);
  };
  for (const name of names) await tab.waitForFunction(press, {}, game, name);
  await ready(tab);
}
