/** Uses the built maker as an owner would. Any uncaught error fails the test. */
import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import { ROOT } from '../../scripts/run.mjs';
import { PAGE_FLAGS } from '../../scripts/setup/browser.mjs';
import { launchChromium, PATIENCE_MS, serveFolder } from './site.mjs';

/* global document, HTMLCanvasElement */

export const SITE = join(ROOT, 'site');
/** The browser takes this name to mean the test's own server on loopback, so the maker is on a public host. */
const PUBLIC_NAME = 'games.example.test';
export const PHONE = { width: 390, height: 844, hasTouch: true, isMobile: true };
const DESKTOP = { width: 1100, height: 760 };

/** The scenes are not under test, and are slow to draw in software. */
function withoutWebgl() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, options) {
    return kind.startsWith('webgl') ? null : getContext.call(this, kind, options);
  };
}

/** An owner's hands on a page of the maker. */
export function owner(page, downloaded) {
  const settled = () => page.waitForSelector('#maker[data-settled="true"]');
  const press = async (handle) => {
    await handle.evaluate((element) => element.scrollIntoView({ block: 'center' }));
    await (page.viewport().hasTouch ? handle.tap() : handle.click());
  };
  const named = (label, within) =>
    page.waitForFunction(
      (label, within) =>
        [...document.querySelectorAll(`${within} :is(button, summary, .choices label, .tick label)`)].find(
          (each) => each.checkVisibility() && each.textContent.trim().startsWith(label),
        ),
      {},
      label,
      within,
    );
  const hands = {
    page,
    settled,
    /** Presses the control whose text starts so. */
    async click(label, within = '#maker') {
      await press(await named(label, within));
      await settled();
    },
    async press(selector) {
      await press(await page.waitForSelector(selector));
      await settled();
    },
    /** Puts this text in place of a field's. */
    async fill(selector, text) {
      await page.$eval(selector, (field) => (field.focus(), field.select()));
      await (text ? page.keyboard.sendCharacter(text) : page.keyboard.press('Backspace'));
      await settled();
    },
    async choose(selector, value) {
      await page.select(selector, value);
      await settled();
    },
    /** By way of the real clipboard. */
    async paste(text, selector = '#paste', done = '#words-news:focus') {
      await page.evaluate((text) => {
        const copy = (event) => (event.clipboardData.setData('text/plain', text), event.preventDefault());
        document.addEventListener('copy', copy, { once: true });
      }, text);
      await page.focus(selector);
      await page.keyboard.press('KeyC', { commands: ['Copy'] });
      await page.keyboard.press('KeyV', { commands: ['Paste'] });
      await page.waitForSelector(done);
      await settled();
    },
    async open(path, label = 'Open a file', done = '#words-news:focus') {
      const [chooser] = await Promise.all([page.waitForFileChooser(), press(await named(label, '#maker'))]);
      await chooser.accept([path]);
      await page.waitForSelector(done);
      await settled();
    },
    /** By a button's label, or by an action. Gives `{ name, path, bytes }`. */
    async download(how) {
      const [file] = await Promise.all([downloaded(), typeof how === 'string' ? hands.click(how) : how()]);
      return file;
    },
    text: (selector) => page.$eval(selector, (element) => element.textContent.replace(/\s+/g, ' ').trim()),
    /** The rows that hold anything, as `[answer, clue]`, with `'out'` after one that is not ticked. */
    rows: () =>
      page.$$eval('.row:not(.blank)', (rows) =>
        rows.map((row) => [
          ...[...row.querySelectorAll('.cell textarea')].map(({ value }) => value),
          ...(row.querySelector(':checked') ? [] : ['out']),
        ]),
      ),
    state: () => page.$eval('#preview', (game) => game.state),
    async snippet(kind) {
      await hands.click('Snippet');
      await hands.press(`[name="kinds"][value="${kind}"]`);
      return page.$eval('#snippet', ({ textContent }) => textContent);
    },
    async reload() {
      await page.reload();
      await settled();
    },
  };
  return hands;
}

/** Sets up a browser and the built site for a test file. `pages` may be added to, by path. */
export function makerSite({ webgl = false, shell = false } = {}) {
  const site = { pages: {} };
  let [browser, server, session, folder] = [];
  const [contexts, errors] = [[], []];
  before(async () => {
    const args = PAGE_FLAGS.map((flag) => flag.replace('rules=', `rules=MAP ${PUBLIC_NAME} 127.0.0.1, `));
    [browser, server] = await Promise.all([launchChromium({ args, shell }), serveFolder(SITE, site.pages)]);
    session = await browser.target().createCDPSession();
    folder = mkdtempSync(join(tmpdir(), 'parlour-maker-'));
    site.local = server.origin;
    site.origin = server.origin.replace('127.0.0.1', PUBLIC_NAME);
  });
  afterEach(async () => {
    for (const context of contexts.splice(0)) await context.close();
    assert.deepEqual(errors.splice(0), []);
  });
  after(async () => {
    server.close();
    await browser.close();
    rmSync(folder, { recursive: true });
  });

  const downloaded = () =>
    new Promise((resolve) => {
      session.once('Browser.downloadWillBegin', ({ guid, suggestedFilename: name }) => {
        session.on('Browser.downloadProgress', (progress) => {
          if (progress.guid !== guid || progress.state !== 'completed') return;
          const bytes = readFileSync(join(folder, guid));
          resolve({ name, bytes, path: site.file(name, bytes) });
        });
      });
    });

  /** Writes a file to the disk, and gives its path. */
  site.file = (name, content) => {
    const path = join(mkdtempSync(join(folder, 'file-')), name);
    writeFileSync(path, content);
    return path;
  };

  /** A page in a browser of its own, or in another tab `beside` a page. */
  site.newPage = async ({ viewport = DESKTOP, beside } = {}) => {
    const context = beside?.browserContext() ?? (await browser.createBrowserContext());
    if (!beside) contexts.push(context);
    const behaviour = { behavior: 'allowAndName', downloadPath: folder, eventsEnabled: true };
    await session.send('Browser.setDownloadBehavior', { ...behaviour, browserContextId: context.id });
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', (error) => errors.push(String(error)));
    await page.setViewport(viewport);
    if (!webgl) await page.evaluateOnNewDocument(withoutWebgl);
    return page;
  };

  site.openMaker = async ({ address = `${site.origin}/maker.html`, prepare, ...options } = {}) => {
    const page = await site.newPage(options);
    await prepare?.(page);
    await page.goto(address);
    const hands = owner(page, downloaded);
    await hands.settled();
    return hands;
  };
  return site;
}
