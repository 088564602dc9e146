/** A friend opens a link to a piece, in a tab of its own. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { ROOT } from '../../scripts/run.mjs';
import { moduleOf } from '../support/costs.mjs';
import { serveFolder } from '../support/site.mjs';
import { hosting } from '../support/visit.mjs';

/* global document, window */

const sample = JSON.parse(readFileSync(new URL('../samples/whitney-box.recording.v2.json', import.meta.url)));
const GAP = '<div style="height: 4000px"></div>';
const box = (attributes = '') => `<whitney-box view="flat" mute ${attributes}></whitney-box>`;

const host = hosting({ shell: true });
const demo = await serveFolder(ROOT);
after(() => demo.close());

const postWith = (markup) => host.site.addPage(moduleOf('whitney-box') + GAP + markup + GAP);
const textsOf = (page, selector) =>
  page.$$eval(`whitney-box >>> ${selector}`, (all) => all.map(({ textContent }) => textContent.trim()));
const shows = (page, selector) =>
  page.waitForFunction(
    (selector) => document.querySelector('whitney-box').shadowRoot?.querySelector(selector),
    {},
    selector,
  );
const inView = (page) =>
  page.$$eval('whitney-box', (boxes) =>
    boxes.map((each) => Math.abs(each.getBoundingClientRect().top) < window.innerHeight / 4),
  );

for (const [where, address, shown] of [
  ['far down a page', () => postWith(box('level="3"') + GAP + box()), [true, false]],
  ['in the iframe page', () => `${demo.origin}/demo/embed.html?game=whitney-box&view=flat&mute`, [true]],
]) {
  test(`a link to a box ${where} opens as a gift, which Enter plays`, async () => {
    const page = await host.visit(`${address()}#recording=${sample.text}`);
    await shows(page, '[role="dialog"] :focus');
    assert.deepEqual(await textsOf(page, ':is(.title, .about, .body button)'), [
      'A piece was sent to you',
      '0:01 · Bells · Harmonic',
      'Play',
      'Save WAV',
      'Save MIDI',
      'Share',
    ]);
    assert.deepEqual(await inView(page), shown);
    await page.evaluate(() => {
      window.notes = [];
      document.addEventListener('game-note', ({ detail }) =>
        window.notes.push([detail.sphere, Math.round(detail.frequency)]),
      );
    });
    await page.keyboard.press('Enter');
    await page.waitForFunction(
      () => window.notes.length > 0 && !document.querySelector('whitney-box').state.playing,
    );
    assert.deepEqual(await page.evaluate(() => window.notes), sample.notes);

    await page.locator('whitney-box >>> [aria-label="Studio"]').click();
    await shows(page, 'fieldset');
    assert.deepEqual(await textsOf(page, '.actions button'), ['The piece you were sent', 'Record']);
  });

  test(`a damaged link to a box ${where} says so, and the box plays`, async () => {
    const page = await host.visit(`${address()}#recording=${sample.text.slice(0, -3)}`);
    await shows(page, '.toast');
    assert.match(
      (await textsOf(page, '.toast')).join(),
      /^The piece in this link is damaged\. [^,]*, [^,]*$/,
    );
    assert.deepEqual([await inView(page), await textsOf(page, '[aria-label="Replay"]')], [shown, []]);
    await page.click('whitney-box >>> [aria-label="Turn forwards"]');
    assert.deepEqual(await page.evaluate(() => window.seen.moves), ['whitney-box']);
  });
}
