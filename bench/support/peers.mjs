/** What the games are measured against. These want another three and another React, so each is installed apart. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';
import { mustRun, ROOT } from '../../scripts/run.mjs';

const MODEL_VIEWER = ['@google/model-viewer@4.4.0'];
const GUARDIAN = [
  '@guardian/react-crossword@19.0.1',
  '@guardian/libs@33.0.0',
  '@guardian/source@13.1.0',
  '@emotion/react@11.14.0',
  'react@18.3.1',
  'react-dom@18.3.1',
];

/** The folder that has these packages. */
function installed(packages) {
  const prefix = join(ROOT, '.cache', packages[0].split('/')[1].replace('@', '-'));
  const record = join(prefix, 'installed.txt');
  if (existsSync(record) && readFileSync(record, 'utf8') === packages.join()) return prefix;
  const flags = ['--no-save', '--legacy-peer-deps', '--ignore-scripts', '--no-audit', '--no-fund'];
  mustRun('npm', ['install', '--prefix', prefix, ...flags, ...packages]);
  writeFileSync(record, packages.join());
  return prefix;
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

/** The markup of model-viewer showing a cube, and its gzipped size. */
export function modelViewer(site) {
  const script = readFileSync(
    join(installed(MODEL_VIEWER), 'node_modules/@google/model-viewer/dist/model-viewer.min.js'),
  );
  return {
    bytes: gzipSync(script, { level: 9 }).length,
    markup: `<script type="module" src="${site.add(script, 'text/javascript')}"></script>
      <model-viewer src="${site.add(cube(), 'model/gltf+json')}" style="width: 100%; height: 580px"></model-viewer>`,
  };
}

/**
 * The markup of the Guardian's crossword at its best: one minified production bundle with nothing unused, and the puzzle
 * in the page, so that it needs one request.
 */
export function guardianCrossword(site, data) {
  const contents = `
    import { Crossword } from '@guardian/react-crossword';
    import { createElement } from 'react';
    import { createRoot } from 'react-dom/client';
    const data = JSON.parse(document.querySelector('#data').text);
    createRoot(document.querySelector('#root')).render(createElement(Crossword, { data }));`;
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: installed(GUARDIAN) },
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    legalComments: 'none',
    define: { 'process.env.NODE_ENV': '"production"' },
    write: false,
  });
  return `<script type="module" src="${site.add(outputFiles[0].text, 'text/javascript')}"></script>
    <script type="application/json" id="data">${JSON.stringify(data)}</script><div id="root"></div>`;
}
