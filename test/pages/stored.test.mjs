/** What a browser holds in version 2 of the storage must open in every later release. The sample is never rewritten. */
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, test } from 'node:test';
import { shownIn, storedSite } from '../support/stored-visit.mjs';
import { hosting } from '../support/visit.mjs';

/* global window */

const sample = (name) => JSON.parse(readFileSync(new URL(`../samples/${name}`, import.meta.url)));
const host = hosting({ shell: true });
const site = await storedSite();
after(() => site.close());

/** `now`, less any fields that have been added since `then`. */
function asThen(now, then) {
  if (!now || !then || typeof then !== 'object') return now;
  if (Array.isArray(now)) return now.map((each, index) => asThen(each, then[index]));
  return Object.fromEntries(Object.keys(then).map((key) => [key, asThen(now[key], then[key])]));
}

for (const { name, shown, ...visit } of sample('v2/storage.json'))
  test(`${name} opens whole, from storage and from its save`, async () => {
    const page = await host.visit(`${site.origin}/empty.html`, {
      prepare: (page) => page.emulateTimezone('Europe/Berlin'),
    });
    await site.come(page, visit);
    assert.deepEqual(asThen(await shownIn(page), shown), shown);

    await site.come(page, { ...visit, storage: {} });
    await page.evaluate((save) => window.game.restore(JSON.stringify(save)), shown.save);
    const { state, results, save } = shown;
    assert.deepEqual(asThen(await shownIn(page), { state, results, save }), { state, results, save });
  });

test("a maker's link opens whole, with the pupil's letters", async () => {
  const { link, storage, attributes, ending, state } = sample('maker.link.v1.json');
  const page = await host.visit(`${site.origin}/empty.html`);
  await page.evaluate((storage) => Object.assign(window.localStorage, storage), storage);
  await page.goto(site.origin + link);
  const game = await page.waitForSelector('creepy-crossword');
  const shown = await game.evaluate(async (game) => {
    await game.ready;
    const attributes = Object.fromEntries([...game.attributes].map(({ name, value }) => [name, value]));
    return JSON.stringify({ attributes, ending: game.textContent, state: game.state });
  });
  assert.deepEqual(asThen(JSON.parse(shown), { attributes, ending, state }), { attributes, ending, state });
});
