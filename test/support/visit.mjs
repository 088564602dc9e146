/** Visits host pages as a player would. Any uncaught error, or breach of a page's policy, fails the test. */
import assert from 'node:assert/strict';
import { after, afterEach, before } from 'node:test';
import { PAGE_FLAGS } from '../../scripts/setup/browser.mjs';
import { launchChromium, PATIENCE_MS, startSite } from './site.mjs';

/* global document, window, HTMLCanvasElement, requestAnimationFrame, OffscreenCanvas, AudioContext */

export const TAGS = ['the-black', 'whitney-box', 'creepy-crossword'];
export const CLASSIC = '<script src="/dist/parlour-games.min.js"></script>';
export const classicOf = (tag) => CLASSIC.replace('parlour-games', tag);
export const MODULES = '<script type="module" src="/dist/cdn/index.js"></script>';
export const games = (attributes = '') => TAGS.map((tag) => `<${tag} ${attributes}></${tag}>`).join('');
/** A small window keeps drawing in software quick. */
const WINDOW = { width: 360, height: 640 };

/** Runs in each frame before anything else. */
function watch() {
  const seen = {
    moves: [],
    contexts: new Set(),
    audio: [],
    violations: [],
    frames: 0,
    globals: Object.keys(window),
  };
  Object.defineProperty(window, 'seen', { value: seen });
  document.addEventListener('game-move', ({ detail }) => seen.moves.push(detail.game));
  document.addEventListener('securitypolicyviolation', (event) =>
    seen.violations.push(event.violatedDirective),
  );
  const ask = requestAnimationFrame.bind(window);
  seen.nextFrame = () => new Promise(ask);
  window.requestAnimationFrame = (callback) => (seen.frames++, ask(callback));
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    const context = getContext.call(this, kind, options);
    if (kind.startsWith('webgl')) seen.contexts.add(context);
    return context;
  };
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      seen.audio.push(this);
    }
  };
}

/** Sets up a browser and a site for a test file. `visit` opens an address, or a page made of some markup. */
export function hosting(launching) {
  const host = {};
  let open = [];
  before(async () => {
    [host.browser, host.site] = await Promise.all([
      launchChromium({ args: PAGE_FLAGS, ...launching }),
      startSite(),
    ]);
  });
  after(async () => {
    host.site.close();
    await host.browser.close();
  });
  afterEach(async () => {
    const visits = open;
    open = [];
    for (const { context, page, errors } of visits) {
      errors.push(...(await page.evaluate(() => window.seen.violations)));
      await context.close();
    }
    assert.deepEqual(
      visits.flatMap(({ errors }) => errors),
      [],
    );
  });

  host.visit = async (what, { headers, viewport = WINDOW, prepare, context } = {}) => {
    const own = context ? null : await host.browser.createBrowserContext();
    const page = await (context ?? own).newPage();
    const errors = [];
    open.unshift({ context: own ?? page, page, errors });
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => errors.push(String(error)));
    await page.setViewport(viewport);
    await page.evaluateOnNewDocument(watch);
    await prepare?.(page);
    await page.goto(/^(http|file):/.test(what) ? what : host.site.addPage(what, headers));
    return page;
  };
  return host;
}

/** Scrolls a game into view, and waits until it shows in 3D or, if `flat`, as the flat game. */
export async function reach(game, { flat = false } = {}) {
  await game.frame.waitForFunction((game) => game.state, {}, game);
  await game.evaluate((game) => game.scrollIntoView({ block: 'center' }));
  await game.frame.waitForFunction((game, flat) => game.matches(':state(flat)') === flat, {}, game, flat);
  await twoFrames(game);
}

export function twoFrames(where) {
  return where.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
  );
}

/** Waits until the page lets ten frames go by without asking for one. */
export function atRest(page) {
  return page.evaluate(async ({ seen } = window) => {
    for (let [quiet, count] = [0, seen.frames]; quiet < 10; count = seen.frames) {
      await seen.nextFrame();
      quiet = seen.frames === count ? quiet + 1 : 0;
    }
  });
}

/** Where a frame's viewport begins, in the coordinates of real input. */
async function originOf(frame) {
  const holder = await frame.frameElement();
  if (!holder) return { x: 0, y: 0 };
  const { content } = await holder.boxModel();
  await holder.dispose();
  return content[0];
}

/**
 * The centre and the size of a game's part, in the coordinates of real input. Puppeteer's `boundingBox` will not do: it
 * tests `instanceof Element`, which an element from another window fails until its wrapper happens to be collected.
 */
export async function boxOf(game, part, index = 0) {
  const { x, y, width, height } = await game.evaluate(
    (game, part, index) =>
      game.shadowRoot.querySelectorAll(`[part~="${part}"]`)[index].getBoundingClientRect().toJSON(),
    part,
    index,
  );
  assert.ok(width > 0 && height > 0, `The part "${part}" is laid out.`);
  const origin = await originOf(game.frame);
  return { x: origin.x + x + width / 2, y: origin.y + y + height / 2, width, height };
}

const stateOf = (game) => game.evaluate((game) => game.state);

/** Each makes a move by real input, and checks that it landed on the piece that it was aimed at. */
const MOVES = {
  async 'the-black'(game, { mouse }) {
    const before = await stateOf(game);
    const { x, y } = await boxOf(game, 'tile', before.size - 1);
    await mouse.click(x, y);
    const { rows } = await stateOf(game);
    const turned = [...rows.join('')].flatMap((tile, at) => (tile === before.rows.join('')[at] ? [] : [at]));
    assert.deepEqual(turned, [before.size - 2, before.size - 1, 2 * before.size - 1]);
  },
  async 'whitney-box'(game, { mouse }) {
    const before = await stateOf(game);
    const { x, y, width } = await boxOf(game, 'crank');
    const at = (turns) => [
      x + 0.3 * width * Math.sin(2 * Math.PI * turns),
      y - 0.3 * width * Math.cos(2 * Math.PI * turns),
    ];
    await mouse.move(...at(0));
    await mouse.down();
    for (const turns of [0.25, 0.5, 0.75, 1, 1.25]) await mouse.move(...at(turns));
    const near = (game, turns) => Math.abs(game.state.turns - turns) < 0.02;
    await game.frame.waitForFunction(near, {}, game, before.turns + 1.25);
    await mouse.up();
  },
  async 'creepy-crossword'(game, { mouse, keyboard }) {
    const { cells } = await stateOf(game);
    const places = cells.flatMap((line, row) =>
      line.flatMap((cell, col) => (cell ? [{ row, col, ...cell }] : [])),
    );
    const index = places.findIndex(({ text }, at) => at > 2 && text === '');
    const { x, y } = await boxOf(game, 'cell', index);
    await mouse.click(x, y);
    await keyboard.press('KeyQ');
    assert.equal((await stateOf(game)).cells[places[index].row][places[index].col].text, 'Q');
  },
};

/** Whether the canvas has something drawn at the middle of the game's first piece. */
export function isDrawn(game) {
  return game.evaluate(({ shadowRoot }) => {
    const canvas = shadowRoot.querySelector('canvas');
    const box = canvas.getBoundingClientRect();
    const piece = shadowRoot
      .querySelector('[part~="tile"], [part~="crank"], [part~="cell"]')
      .getBoundingClientRect();
    const x = ((piece.x + piece.width / 2 - box.x) / box.width) * canvas.width;
    const y = ((piece.y + piece.height / 2 - box.y) / box.height) * canvas.height;
    const pen = new OffscreenCanvas(1, 1).getContext('2d');
    pen.drawImage(canvas, x, y, 1, 1, 0, 0, 1, 1);
    return pen.getImageData(0, 0, 1, 1).data[3] === 255;
  });
}

/** A game shows its board, and real input makes a move that the page hears of. */
export async function plays(game, { flat = false } = {}) {
  await reach(game, { flat });
  if (!flat) assert.ok(await isDrawn(game), 'the scene is drawn');
  const tag = await game.evaluate((game) => {
    window.seen.moves.length = 0;
    return game.localName;
  });
  await MOVES[tag](game, game.frame.page());
  await game.frame.waitForFunction((tag) => window.seen.moves.includes(tag), {}, tag);
}

export function gamesIn(frame) {
  return frame.$$(TAGS.join());
}

export async function allPlay(frame, options) {
  const found = await gamesIn(frame);
  assert.equal(found.length, TAGS.length);
  for (const game of found) await plays(game, options);
}

export function contextsIn(frame) {
  return frame.evaluate(() => window.seen.contexts.size);
}
