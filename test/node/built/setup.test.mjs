import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { ROOT } from '../../../scripts/run.mjs';
import { serve } from '../../../scripts/serve.mjs';
import { findBrowser, findShell } from '../../../scripts/setup/browser.mjs';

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

test('the headless shell is taken from PATH, unless CHROME_PATH has chosen the browser', (context) => {
  const folder = mkdtempSync(join(tmpdir(), 'browsers-'));
  context.after(() => rmSync(folder, { recursive: true }));
  assert.equal(findShell({ PATH: folder }), undefined);
  const shell = join(folder, 'chromium-headless-shell');
  writeFileSync(shell, '', { mode: 0o755 });
  assert.equal(findShell({ PATH: folder }), shell);
  assert.equal(findShell({ PATH: folder, CHROME_PATH: shell }), undefined);
});

test('the site is served on loopback, and no other file of the project', async (context) => {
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
  const statuses = {
    '/': 200,
    '/manual/index.html': 200,
    '/demo/embed.html': 200,
    '/dist/parlour-games.min.js': 200,
    '/package.json': 404,
    '/../package.json': 404,
    '/demo/../../package.json': 404,
    '/__wds-outside-root__/1/package.json': 404,
    '/dist/lib/index.js': 404,
  };
  for (const [path, status] of Object.entries(statuses)) assert.equal(await statusOf(path), status, path);
});

test('npm start names a bad PORT', () => {
  const options = { cwd: ROOT, env: { ...process.env, PORT: 'eighty' }, encoding: 'utf8' };
  const { status, stderr } = spawnSync(process.execPath, ['scripts/start.mjs'], options);
  assert.equal(status, 1);
  assert.match(stderr, /PORT must be a number .* not "eighty"/);
});
