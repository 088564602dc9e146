import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { runAlongside } from './run.mjs';

const total = { passed: 0, failed: 0, skipped: 0 };
/** The titles of what has failed, since its output may be far above the total. */
const failures = [];

export function countFailure(title) {
  total.failed++;
  failures.push(title);
}

/** A check that is no test counts only when it fails. */
export async function check(title, command, args) {
  console.log(`\n== ${title}`);
  const passed = await runAlongside(command, args);
  if (!passed) countFailure(title);
  return passed;
}

/** Runs a test runner that writes its counts to the file named by `TALLY_FILE`. */
export async function suite(title, command, args, env) {
  console.log(`\n== ${title}`);
  const folder = mkdtempSync(join(tmpdir(), 'parlour-games-'));
  const TALLY_FILE = join(folder, 'tally.json');
  const succeeded = await runAlongside(command, args, { ...env, TALLY_FILE });
  const tally = existsSync(TALLY_FILE)
    ? JSON.parse(readFileSync(TALLY_FILE, 'utf8'))
    : { passed: 0, failed: 0, skipped: 0 };
  rmSync(folder, { recursive: true });
  // A runner that crashed, or that ran nothing, has failed though no test did.
  if (!succeeded || tally.passed === 0) tally.failed ||= 1;
  if (tally.failed > 0) failures.push(title);
  for (const outcome of Object.keys(total)) total[outcome] += tally[outcome];
}

export function nodeSuite(title, args, env) {
  const reporters = ['spec', './test/support/runner/node-tally.mjs'].flatMap((name) => [
    `--test-reporter=${name}`,
    '--test-reporter-destination=stdout',
  ]);
  return suite(title, 'node', ['--test', ...reporters, ...args], env);
}

/** Prints the total as the last line, or hands it to the script that runs this one as a suite. */
export function report() {
  const { passed, failed, skipped } = total;
  if (failures.length > 0) console.log(`\nFailures are in: ${failures.join(', ')}.`);
  if (process.env.TALLY_FILE) writeFileSync(process.env.TALLY_FILE, JSON.stringify(total));
  else console.log(`\n${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ''}`);
  process.exitCode = failed > 0 ? 1 : 0;
}
