/** The page at which each case of `test/samples/v2/storage.json` was played, and what the game there shows. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/run.mjs';
import { pageOf, serveFolder } from './site.mjs';
import { classicOf } from './visit.mjs';

/* global document, window */

const ISSUES = [
  { date: '2031-01-04', src: 'owlet.puz' },
  { date: '2031-01-05', src: 'gone.puz' },
  { date: '2031-01-06', src: 'owlet.ipuz' },
];

export async function storedSite() {
  const files = { '/empty.html': pageOf(''), '/puzzles/index.json': JSON.stringify(ISSUES) };
  for (const name of ['owlet.puz', 'owlet.ipuz'])
    files[`/puzzles/${name}`] = readFileSync(join(ROOT, 'test/samples', name));
  const site = await serveFolder(ROOT, files);

  /** Opens the page at noon on this date. With `storage`, that is all that the browser holds. */
  site.come = async (page, { markup, date, storage }) => {
    await page.goto(`${site.origin}/empty.html`);
    if (storage)
      await page.evaluate((storage) => (localStorage.clear(), Object.assign(localStorage, storage)), storage);
    const clock = `Date = class extends Date { constructor(...given) { super(...(given.length ? given : ['${date}T12:00'])); } }`;
    files['/post.html'] = pageOf(
      `<script>${clock}</script>${markup}${classicOf(/^<([\w-]+)/.exec(markup)[1])}`,
    );
    await page.goto(`${site.origin}/post.html?p=7`);
    await page.evaluate(() => (window.game = document.body.firstElementChild).ready);
  };
  return site;
}

export async function shownIn(page) {
  const text = await page.evaluate(async ({ game } = window) => {
    await game.ready;
    const { state, results, mute, shadowRoot } = game;
    const clock = Boolean(shadowRoot.querySelector('[part~="clock"]'));
    return JSON.stringify({ state, results, save: JSON.parse(game.save()), settings: { mute, clock } });
  });
  return JSON.parse(text);
}
