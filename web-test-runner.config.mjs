import { esbuildPlugin } from '@web/dev-server-esbuild';
import { defaultReporter } from '@web/test-runner';
import { browserTally } from './test/support/runner/browser-tally.mjs';
import { chrome } from './test/support/runner/chrome.mjs';
import { inputPlugin } from './test/support/runner/input-plugin.mjs';
import { freePort, LOOPBACK, loopbackOnly } from './test/support/runner/loopback.mjs';
import { keptScripts, plainPages, sharedData } from './test/support/runner/pages.mjs';

export default {
  hostname: LOOPBACK,
  port: await freePort(),
  nodeResolve: { exportConditions: ['browser', 'production'] },
  files: ['test/browser/**/*.test.{js,ts}', '!test/browser/no-webgl/**'],
  browsers: [await chrome()],
  groups: [
    {
      name: 'no-webgl',
      files: 'test/browser/no-webgl/**/*.test.{js,ts}',
      browsers: [await chrome('--disable-3d-apis')],
    },
  ],
  concurrentBrowsers: 1,
  plugins: [loopbackOnly(), esbuildPlugin({ ts: true, target: 'es2022' }), inputPlugin()],
  middleware: [keptScripts, plainPages, sharedData],
  reporters: [defaultReporter({ reportTestProgress: false }), browserTally()],
  // These only end a hang. Drawing may be in software, on a busy machine.
  testFramework: { config: { timeout: 120_000 } },
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
};
