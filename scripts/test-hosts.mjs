/** Installs what the host tests need, and runs them. Arguments choose among them: `npm run test:hosts -- wordpress`. */
import { main } from './run.mjs';
import { ensureBrowser } from './setup/browser.mjs';
import { installApps, installPackage, pack } from './setup/hosts/apps.mjs';
import { ensureDebianPackages, PACKAGES, unpackWordPress } from './setup/hosts/debian.mjs';
import { ensurePackages } from './setup/packages.mjs';
import { countFailure, nodeSuite, report } from './tally.mjs';

/** What each file in test/hosts needs. */
const NEEDS = {
  frameworks: ['build', 'apps', 'chromium'],
  wordpress: ['build', 'debian', 'wordpress', 'chromium'],
  package: ['build', 'apps'],
  engines: ['build', 'debian'],
  'screen-reader': ['build', 'debian', 'chromium'],
};

/** On a busy machine Orca now and then does not say a dialog that opens. */
const ONLY_BY_NAME = 'screen-reader';

/** Starts everything at once, but for the steps that wait on another. Gives a promise for each need. */
function prepare(suites) {
  const ifNeeded = async (need, work) => suites.some((suite) => NEEDS[suite].includes(need)) && work();
  const build = pack();
  const chromium = ifNeeded('chromium', ensureBrowser);
  // Only one apt can install at a time.
  const debian = Promise.allSettled([chromium]).then(() =>
    ensureDebianPackages(suites.flatMap((suite) => PACKAGES[suite] ?? [])),
  );
  const apps = ifNeeded('apps', async () => {
    await installApps();
    await build;
    await installPackage();
  });
  return { build, chromium, debian, apps, wordpress: ifNeeded('wordpress', unpackWordPress) };
}

await main(async () => {
  const suites =
    process.argv.length > 2
      ? process.argv.slice(2)
      : Object.keys(NEEDS).filter((suite) => suite !== ONLY_BY_NAME);
  const unknown = suites.find((suite) => !Object.hasOwn(NEEDS, suite));
  if (unknown)
    throw new Error(
      `There are no host tests named "${unknown}". Choose from: ${Object.keys(NEEDS).join(', ')}.`,
    );
  if (process.platform === 'win32')
    throw new Error('The host tests do not run on Windows. Use Debian, in WSL if you like.');

  ensurePackages();
  console.log('Building the package, and installing the hosts...');
  const prepared = prepare(suites);
  await Promise.allSettled(Object.values(prepared));

  const files = [];
  for (const suite of suites) {
    try {
      await Promise.all(NEEDS[suite].map((need) => prepared[need]));
      files.push(`test/hosts/${suite}.test.mjs`);
    } catch ({ message }) {
      console.error(`\nThe ${suite} tests cannot run. ${message}`);
      countFailure(suite);
    }
  }
  // The time limit is for each file, and only ends a hang.
  const options = [
    '--import=./scripts/typescript/register.mjs',
    '--test-concurrency=2',
    '--test-timeout=480000',
  ];
  if (files.length > 0) await nodeSuite('Hosts', [...options, ...files]);
  report();
});
