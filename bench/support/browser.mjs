import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, transformSync } from 'esbuild';
import { rewrite } from '../../scripts/build/syntax.mjs';
import { ROOT } from '../../scripts/run.mjs';
import { probe } from '../../test/support/probe.js';
import { launchChromium, PATIENCE_MS, startSite } from '../../test/support/site.mjs';

export const TAGS = ['the-black', 'whitney-box', 'creepy-crossword'];
export const PHONE = { width: 390, height: 844, deviceScaleFactor: 1 };
export const SLOWDOWN = 4;

const zipped = new Map();

function compress({ body, headers }) {
  const key = body.toString();
  if (!zipped.has(key)) zipped.set(key, gzipSync(body, { level: 9 }));
  return { body: zipped.get(key), headers: { ...headers, 'content-encoding': 'gzip' } };
}

/** Runs `measure(open, site)`. `open(markup, use, options)` gives what `use(page)` does, on a fresh page. */
export async function inBrowser(measure) {
  const [browser, site] = await Promise.all([launchChromium(), startSite(compress)]);
  const open = async (markup, use, { viewport = PHONE, prepare } = {}) => {
    const context = await browser.createBrowserContext();
    const page = await context.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    page.on('pageerror', console.error);
    await page.setViewport(viewport);
    await page.evaluateOnNewDocument(probe);
    await prepare?.(page);
    // Isolation gives the page a finer clock.
    const isolated = {
      'cross-origin-opener-policy': 'same-origin',
      'cross-origin-embedder-policy': 'require-corp',
    };
    await page.goto(site.addPage(`<body style="margin: 0">${markup}`, isolated));
    return use(page).finally(() => context.close());
  };
  try {
    await measure(open, site);
  } finally {
    site.close();
    await browser.close();
  }
}

/**
 * A script tag for the games built with one file changed, for a figure that the product has no switch for.
 * `change` gives the new text of any node of the file's syntax tree that is to be replaced.
 */
export async function variant(site, filter, change) {
  const load = ({ path }) => {
    const { code: source } = transformSync(readFileSync(path, 'utf8'), { loader: 'ts' });
    const contents = rewrite(source, change);
    if (contents === source) throw new Error(`${path} no longer has what the benchmark changes.`);
    return { contents };
  };
  const plugins = [{ name: 'variant', setup: ({ onLoad }) => onLoad({ filter }, load) }];
  const { outputFiles } = await build({
    entryPoints: [join(ROOT, 'src/index.ts')],
    bundle: true,
    write: false,
    plugins,
  });
  return `<script src="${site.add(outputFiles[0].text, 'text/javascript; charset=utf-8')}"></script>`;
}

/** A slow phone: 1.6 Mbit/s, 150 ms a round trip, and a quarter of this CPU. */
export async function slowDown(page) {
  await page.emulateNetworkConditions({ download: 1.6e6 / 8, upload: 0.75e6 / 8, latency: 150 });
  await page.emulateCPUThrottling(SLOWDOWN);
}

/** Gives a function that reads the page's metrics. Its durations are the main thread's CPU time, in seconds. */
export async function metricsOf(page) {
  const session = await page.createCDPSession();
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  return async () => {
    const { metrics } = await session.send('Performance.getMetrics');
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
}
