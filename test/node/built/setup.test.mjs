import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../../scripts/run.mjs';
import { serve } from '../../../scripts/serve.mjs';
import { findBrowser } from '../../../scripts/setup/browser.mjs';

test('the browser is looked for in CHROME_PATH, then on PATH, then in the usual places', (context) => {
  const folder = mkdtempSync(join(tmpdir(), 'browsers-'));
  context.after(() => rmSync(folder, { recursive: true }));
  const [chosen, onPath, usual] = ['chosen', 'chromium', 'usual'].map((name) => join(folder, name));
  for (const path of [chosen, onPath, usual]) writeFileSync(path, '', { mode: 0o755 });

  assert.equal(findBrowser({ CHROME_PATH: chosen, PATH: folder }, [usual]), chosen);
  assert.equal(findBrowser({ PATH: folder }, [usual]), onPath);
  assert.equal(findBrowser({}, [usual]), usual);
  assert.equal(findBrowser({}, []), undefined);
  assert.throws(() => findBrowser({ CHROME_PATH: folder }), /CHROME_PATH is .* not a program/);
});

test('the demo is served on loopback, with its script and no other file of the project', async (context) => {
  const server = await serve(0);
  context.after(() => server.close());
  const { address: host, port } = server.address();
  const statusOf = (path) =>
    new Promise((resolve, reject) => {
      get({ host, port, path, agent: false }, (response) => resolve(response.resume().statusCode)).on(
        'error',
        reject,
      );
    });

  assert.equal(host, '127.0.0.1');
  const paths = [
    '/',
    '/demo/',
    '/dist/parlour-games.min.js',
    '/package.json',
    '/demo/../package.json',
    '/dist/none.js',
  ];
  assert.deepEqual(await Promise.all(paths.map(statusOf)), [302, 200, 200, 404, 404, 404]);
});

test('npm start names a bad PORT', () => {
  const options = { cwd: ROOT, env: { ...process.env, PORT: 'eighty' }, encoding: 'utf8' };
  const { status, stderr } = spawnSync(process.execPath, ['scripts/start.mjs'], options);
  assert.equal(status, 1);
  assert.match(stderr, /PORT must be a number .* not "eighty"/);
});
