import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { main, ROOT } from './run.mjs';
import { ensureBrowser } from './setup/browser.mjs';
import { ensurePackages } from './setup/packages.mjs';
import { check, nodeSuite, report, suite } from './tally.mjs';

await main(async () => {
  ensurePackages();
  const CHROME_PATH = await ensureBrowser();

  check('ESLint', 'eslint', ['.', '--max-warnings', '0']);
  check('Prettier', 'prettier', ['--check', '.']);
  if (check('tsc and the build', 'node', ['scripts/build.mjs'])) {
    const files = readdirSync(join(ROOT, 'test', 'node')).map((file) => `test/node/${file}`);
    // Each drives one browser, and spends much of its time waiting for it.
    await Promise.all([
      suite('Tests in the browser', 'web-test-runner', [], { CHROME_PATH }),
      nodeSuite('Tests in Node', ['--test-concurrency=1', ...files]),
    ]);
  }
  check('The manifest is current', 'node', ['scripts/manifest.mjs', '--check']);
  report();
});
