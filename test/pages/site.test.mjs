/** The built site, in a subfolder of a host and on a disk. */
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../../scripts/run.mjs';
import { SITE } from '../../scripts/site/files.mjs';
import { serveFolder } from '../support/site.mjs';
import { hosting, TAGS } from '../support/visit.mjs';

/* global window, document, HTMLCanvasElement */

const host = hosting({ shell: true });
const server = await serveFolder(ROOT);
after(() => server.close());
const HOSTED = `${server.origin}/site/`;
const NARROWEST = { width: 320, height: 640 };

/** Drawing three scenes in software would take most of these tests' time, and other tests do that. */
const withoutWebGL = (page) =>
  page.evaluateOnNewDocument(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind.startsWith('webgl') ? null : getContext.call(this, kind, options);
    };
  });

const playableIn = (page) =>
  page.$$eval(TAGS.join(), async (games) => {
    await Promise.all(games.map((game) => game.ready));
    return games.filter((game) => game.state && game.offsetHeight > 300).map((game) => game.localName);
  });

for (const [where, folder] of [
  ['in a subfolder', HOSTED],
  ['on a disk', `${pathToFileURL(SITE)}/`],
]) {
  test(`${where}, the gallery shows three games and asks for nothing outside the site`, async () => {
    const faults = [];
    const prepare = (page) => {
      page.on(
        'request',
        (request) =>
          [folder, 'data:'].some((start) => request.url().startsWith(start)) || faults.push(request.url()),
      );
      page.on('requestfailed', (request) => faults.push(request.url()));
      page.on('response', (response) => response.ok() || faults.push(response.url()));
      return withoutWebGL(page);
    };
    const page = await host.visit(`${folder}index.html`, { prepare });
    assert.deepEqual(await playableIn(page), TAGS);
    assert.deepEqual(faults, []);
  });
}

for (const path of ['index.html', 'manual/index.html', 'manual/endings.html', 'downloads.html']) {
  test(`${path} fits 320 px, and gives axe nothing to find`, async () => {
    const page = await host.visit(HOSTED + path, { viewport: NARROWEST, prepare: withoutWebGL });
    await playableIn(page);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), NARROWEST.width);
    await page.addScriptTag({ path: join(ROOT, 'node_modules/axe-core/axe.min.js') });
    const found = await page.evaluate(async () => {
      const { violations } = await window.axe.run({ rules: { 'target-size': { enabled: true } } });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    });
    assert.deepEqual(found, []);
  });
}
