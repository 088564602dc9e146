/** Runs every check, and every test but the hosts'. With --quick it starts no browser and builds nothing. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isBuilt } from './fingerprint.mjs';
import { inLanes, main, ROOT } from './run.mjs';
import { ensureBrowser } from './setup/browser.mjs';
import { ensurePackages } from './setup/packages.mjs';
import { check, nodeSuite, report, suite } from './tally.mjs';

const NEEDS_BUILD = join('test', 'node', 'built');

function testsIn(folder) {
  return readdirSync(join(ROOT, folder), { recursive: true })
    .filter((file) => /\.test\.(ts|m?js)$/.test(file))
    .map((file) => join(folder, file))
    .sort();
}

function inNode(title, files, ...options) {
  return nodeSuite(title, ['--import=./scripts/typescript/register.mjs', ...options, ...files]);
}

async function lint() {
  await check('ESLint', 'eslint', ['.', '--max-warnings', '0']);
  await check('tsc on the maker', 'tsc', ['--project', 'demo']);
  await check('Prettier', 'prettier', ['--check', '.']);
}

async function quickTests() {
  await lint();
  await check('tsc', 'tsc', ['--noEmit']);
  const built = isBuilt(ROOT);
  const files = testsIn('test/node').filter((file) => built || !file.startsWith(NEEDS_BUILD));
  await inNode('Tests in Node', files);
  if (!built) console.log(`The tests in ${NEEDS_BUILD} were left out: they need "npm run build" first.`);
}

async function allTests() {
  await ensureBrowser();
  const [built] = await Promise.all([check('tsc and the build', 'node', ['scripts/build.mjs']), lint()]);
  if (!built) return;
  // Two lanes drive a browser each, and spend much of their time waiting for it. The tests in Node fill the gaps.
  await Promise.all([
    inLanes(2, [
      () => suite('Tests in the browser', 'web-test-runner', []),
      ...testsIn('test/pages').map((file) => () => inNode(file, [file])),
    ]),
    inNode('Tests in Node', testsIn('test/node'), '--test-concurrency=1'),
  ]);
}

await main(async () => {
  ensurePackages();
  await (process.argv.includes('--quick') ? quickTests() : allTests());
  await check('The manifest is current', 'node', ['scripts/manifest.mjs', '--check']);
  report();
});
