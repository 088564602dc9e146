import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { buildSync } from 'esbuild';
import { ROOT } from '../../scripts/run.mjs';
import { blocksOf, PAGES } from '../support/manual.mjs';
import { CLASSIC, hosting, TAGS } from '../support/visit.mjs';

/** Their examples are run in the hosts that they are about. */
const RUN_ELSEWHERE = ['docs/frameworks.md', 'docs/cms.md'];

const host = hosting({ shell: true });
/** The package imports its libraries by name, so a page gets it through a bundler. */
const BUNDLED_READERS = buildSync({
  entryPoints: [join(ROOT, 'dist/lib/puzzles.js')],
  bundle: true,
  format: 'esm',
  write: false,
}).outputFiles[0].text;

/** Answers for the files that the examples name. */
async function asASite(page) {
  await page.setRequestInterception(true);
  page.on('request', (request) => {
    const { pathname } = new URL(request.url());
    if (pathname.endsWith('/index.json'))
      return request.respond({ body: blocksOf('docs/dailies.md', 'json')[0] });
    const [, extension] = /\.(puz|ipuz|jpz|xd|csv|txt)$/.exec(pathname) ?? [];
    const sample = ['csv', 'txt'].includes(extension) ? `list.${extension}` : `owlet.${extension}`;
    const built = /\/(cdn\/.*|[\w-]+\.min\.js)$/.exec(pathname)?.[1];
    const file = extension
      ? `test/samples/${sample}`
      : built
        ? `dist/${built}`
        : /^\/games\/(.*)/.exec(pathname)?.[1];
    if (!file) return request.continue();
    const contentType = { js: 'text/javascript', css: 'text/css', html: 'text/html' }[file.split('.').pop()];
    return request.respond({ body: readFileSync(join(ROOT, file)), contentType });
  });
}

for (const name of PAGES.filter((page) => !RUN_ELSEWHERE.includes(page))) {
  const [markups, scripts] = [blocksOf(name, 'html'), blocksOf(name, 'js')];
  if (markups.length + scripts.length === 0) continue;

  test(`the examples in ${name} run, with no error or warning`, async () => {
    const warnings = [];
    const prepare = (page) => {
      page.on('console', (message) => /^</.test(message.text()) && warnings.push(message.text()));
      return asASite(page);
    };
    const everyGame = `${TAGS.map((tag) => `<${tag} view="flat"></${tag}>`).join('')}<iframe></iframe>`;
    const imports = `<script type="importmap">{"imports": {"parlour-games/puzzles": "${host.site.add(BUNDLED_READERS, 'text/javascript')}"}}</script>`;
    const pages = [
      ...markups,
      ...scripts.map(
        (code) =>
          `${imports}${CLASSIC}${everyGame}<script type="module">${code}; window.ran = true;</script>`,
      ),
    ];
    for (const markup of pages) {
      const page = await host.visit(markup, { prepare });
      if (markup.includes('window.ran')) await page.waitForFunction('window.ran');
      const outcomes = await Promise.all(
        page
          .frames()
          .map((frame) =>
            frame.$$eval(TAGS.join(), (all) =>
              Promise.all(all.map((game) => game.ready.then(() => game.error?.message ?? 'plays'))),
            ),
          ),
      );
      assert.deepEqual([...new Set(outcomes.flat()), ...warnings], ['plays'], markup);
    }
  });
}
