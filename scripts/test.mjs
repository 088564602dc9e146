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
    suite('Tests in the browser', 'web-test-runner', [], { CHROME_PATH });
    const files = readdirSync(join(ROOT, 'test', 'node')).map((file) => `test/node/${file}`);
    nodeSuite('Tests in Node', files);
  }
  check('The manifest is current', 'node', ['scripts/manifest.mjs', '--check']);
  report();
});
