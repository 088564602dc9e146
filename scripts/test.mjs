import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { main, ROOT, run } from './run.mjs';
import { ensureBrowser } from './setup/browser.mjs';
import { ensurePackages } from './setup/packages.mjs';

const total = { passed: 0, failed: 0, skipped: 0 };

/** A check that is no test counts only when it fails. */
function check(title, command, args) {
  console.log(`\n== ${title}`);
  const passed = run(command, args);
  if (!passed) total.failed++;
  return passed;
}

/** Runs a test runner whose reporter writes its counts to the file named by `TALLY_FILE`. */
function suite(title, command, args, env) {
  console.log(`\n== ${title}`);
  const folder = mkdtempSync(join(tmpdir(), 'parlour-games-'));
  const TALLY_FILE = join(folder, 'tally.json');
  const succeeded = run(command, args, { ...env, TALLY_FILE });
  const tally =
    readdirSync(folder).length > 0
      ? JSON.parse(readFileSync(TALLY_FILE, 'utf8'))
      : { passed: 0, failed: 0, skipped: 0 };
  rmSync(folder, { recursive: true });
  // A runner that crashed, or that ran nothing, has failed though no test did.
  if (!succeeded || tally.passed === 0) tally.failed ||= 1;
  for (const outcome of Object.keys(total)) total[outcome] += tally[outcome];
}

await main(async () => {
  ensurePackages();
  const CHROME_PATH = await ensureBrowser();

  check('ESLint', 'eslint', ['.', '--max-warnings', '0']);
  check('Prettier', 'prettier', ['--check', '.']);
  if (check('tsc and the build', 'node', ['scripts/build.mjs'])) {
    suite('Tests in the browser', 'web-test-runner', [], { CHROME_PATH });
    const files = readdirSync(join(ROOT, 'test', 'node')).map((file) => `test/node/${file}`);
    const reporters = ['spec', './test/runner/node-tally.mjs'].flatMap((name) => [
      `--test-reporter=${name}`,
      '--test-reporter-destination=stdout',
    ]);
    suite('Tests in Node', 'node', ['--test', ...reporters, ...files]);
  }
  check('The manifest is current', 'node', ['scripts/manifest.mjs', '--check']);

  console.log(
    `\n${total.passed} passed, ${total.failed} failed${total.skipped ? `, ${total.skipped} skipped` : ''}`,
  );
  process.exitCode = total.failed > 0 ? 1 : 0;
});
