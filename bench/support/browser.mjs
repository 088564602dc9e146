import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, transformSync } from 'esbuild';
import { rewrite } from '../../scripts/build/syntax.mjs';
import { mustRun, ROOT } from '../../scripts/run.mjs';
import { probe } from '../../test/support/probe.js';
import { launchChromium, PATIENCE_MS, startSite } from '../../test/support/site.mjs';

export const TAGS = ['the-black', 'whitney-box', 'creepy-crossword'];
export const PHONE = { width: 390, height: 844, deviceScaleFactor: 1 };
const MODEL_VIEWER = '4.4.0';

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

function cube() {
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((corner) => [corner & 1, (corner >> 1) & 1, corner >> 2]);
  const points = [...'021123456574015504267732046620137751'].flatMap((corner) => corners[corner]);
  const data = Buffer.from(new Float32Array(points).buffer);
  return JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [
      { bufferView: 0, componentType: 5126, count: 36, type: 'VEC3', min: [0, 0, 0], max: [1, 1, 1] },
    ],
    bufferViews: [{ buffer: 0, byteLength: data.length }],
    buffers: [
      { byteLength: data.length, uri: `data:application/octet-stream;base64,${data.toString('base64')}` },
    ],
  });
}

/** The markup of model-viewer showing a cube, and its gzipped size. It wants another three, so it is installed apart. */
export function modelViewer(site) {
  const prefix = join(ROOT, '.cache', `model-viewer-${MODEL_VIEWER}`);
  const file = join(prefix, 'node_modules/@google/model-viewer/dist/model-viewer.min.js');
  const flags = ['--no-save', '--legacy-peer-deps', '--ignore-scripts', '--no-audit', '--no-fund'];
  if (!existsSync(file))
    mustRun('npm', ['install', '--prefix', prefix, ...flags, `@google/model-viewer@${MODEL_VIEWER}`]);
  const script = readFileSync(file);
  return {
    bytes: gzipSync(script, { level: 9 }).length,
    markup: `<script type="module" src="${site.add(script, 'text/javascript')}"></script>
      <model-viewer src="${site.add(cube(), 'model/gltf+json')}" style="width: 100%; height: 580px"></model-viewer>`,
  };
}
