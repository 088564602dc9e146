import { join } from 'node:path';
import { ROOT } from '../run.mjs';
import { aptInstall, hasApt } from './apt.mjs';
import { isProgram, onPath } from './programs.mjs';

const NAMES = [
  'chromium',
  'google-chrome',
  'google-chrome-stable',
  'chromium-browser',
  'chrome',
  'chrome.exe',
];
const USUAL_PLACES = [
  '/usr/bin/chromium',
  '/usr/bin/google-chrome',
  '/opt/google/chrome/chrome',
  '/snap/bin/chromium',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA']
    .filter((name) => process.env[name])
    .map((name) => join(process.env[name], 'Google', 'Chrome', 'Application', 'chrome.exe')),
];
const CACHE = join(ROOT, '.cache', 'browsers');

export const isRoot = process.getuid?.() === 0;

/** The path of Chrome or Chromium: `CHROME_PATH`, then PATH, then the usual places. `undefined` if there is none. */
export function findBrowser(env = process.env, places = USUAL_PLACES) {
  if (!env.CHROME_PATH) return onPath(NAMES, env) ?? places.find(isProgram);
  if (isProgram(env.CHROME_PATH)) return env.CHROME_PATH;
  throw new Error(`CHROME_PATH is ${env.CHROME_PATH}, which is not a program. Correct it or unset it.`);
}

/** The path of Chromium's headless shell, if it is on PATH and `CHROME_PATH` has not chosen the browser. */
export function findShell(env = process.env) {
  return env.CHROME_PATH ? undefined : onPath(['chromium-headless-shell', 'chrome-headless-shell'], env);
}

async function installWithApt() {
  console.log("No Chrome or Chromium was found. Installing Debian's chromium with apt...");
  await aptInstall(['chromium', 'fonts-liberation', 'fonts-ipafont-gothic']);
  return findBrowser();
}

async function download() {
  const { detectBrowserPlatform, getInstalledBrowsers, install, resolveBuildId } =
    await import('@puppeteer/browsers');
  const [earlier] = await getInstalledBrowsers({ cacheDir: CACHE });
  if (earlier) return earlier.executablePath;
  console.log(`No Chrome or Chromium was found. Downloading Chrome for Testing into ${CACHE}...`);
  const buildId = await resolveBuildId('chrome', detectBrowserPlatform(), 'stable');
  return (await install({ browser: 'chrome', buildId, cacheDir: CACHE })).executablePath;
}

/** The path of a browser, which is installed first if there is none. */
export async function ensureBrowser() {
  const found = findBrowser();
  if (found) return found;
  try {
    const installed = await (isRoot && hasApt() ? installWithApt() : download());
    if (!installed) throw new Error('it is not on PATH after installing.');
    return installed;
  } catch (cause) {
    throw new Error(
      `Could not install a browser: ${cause.message}\nInstall Chrome or Chromium, or set CHROME_PATH.`,
      { cause },
    );
  }
}

/** Mesa draws WebGL in software about twice as fast as Chromium's own SwiftShader. The rest of a page is quicker without it. */
const MESA_FLAGS = [
  '--use-gl=angle',
  '--use-angle=gl-egl',
  '--ignore-gpu-blocklist',
  '--disable-gpu-compositing',
  '--disable-gpu-rasterization',
  '--disable-accelerated-2d-canvas',
];

/** Flags for a Chromium that is silent, reaches nothing but this machine, and may draw in software. */
export const CHROMIUM_FLAGS = [
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--mute-audio',
  // Each new window would otherwise load two pages of Chromium's own, and start a spare process.
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess',
  ...(process.env.PARLOUR_WEBGL === 'mesa' ? MESA_FLAGS : []),
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
  ...(isRoot ? ['--no-sandbox'] : []),
];

/** For tests, and not for benchmarks. Most of their pages are gone before optimised code could pay for its compiling. */
export const TEST_FLAGS = [
  ...CHROMIUM_FLAGS,
  '--js-flags=--invocation-count-for-maglev=8000 --invocation-count-for-turbofan=60000 --single-threaded-gc',
];

/** For tests of whole pages, which ask what is drawn and not how well. In software, smooth edges are over half its cost. */
export const PAGE_FLAGS = [...TEST_FLAGS, '--webgl-antialiasing-mode=none'];

/** The shell would otherwise keep another site's frame in the page's process, and let sound start without a gesture. */
const SHELL_FLAGS = ['--site-per-process', '--autoplay-policy=document-user-activation-required'];

/**
 * Puppeteer's launch options. With `shell` it is the headless shell, where that is installed: the same engine without
 * the browser's windows, so that a visit costs far less. It has no hidden tabs and no back/forward cache.
 */
export async function launchOptions({ shell = false, args = CHROMIUM_FLAGS } = {}) {
  const found = shell && findShell();
  return {
    executablePath: found || (await ensureBrowser()),
    headless: found ? 'shell' : true,
    args: [...args, ...(found ? SHELL_FLAGS : [])],
  };
}
