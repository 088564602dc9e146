import { chromeLauncher } from '@web/test-runner';
import { launchOptions, TEST_FLAGS } from '../../../scripts/setup/browser.mjs';

/** A launcher that gives each test file a new tab, one at a time: input and frames go only to the tab in front. */
export async function chrome(...flags) {
  const options = await launchOptions({ shell: true, args: [...TEST_FLAGS, ...flags] });
  // The runner has no use for Puppeteer's report of each request.
  const launcher = chromeLauncher({ concurrency: 1, launchOptions: { ...options, networkEnabled: false } });
  const stop = launcher.stopSession.bind(launcher);
  launcher.stopSession = async (id) => {
    const result = await stop(id);
    // A tab that has had a two-finger touch drops injected touches once it has gone to another page.
    for (const { puppeteerPage } of launcher.inactivePages.splice(0)) await puppeteerPage.close();
    return result;
  };
  return launcher;
}
