import assert from 'node:assert/strict';
import { cpSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { ROOT } from '../../scripts/run.mjs';
import { APPS, TARBALL, TOOLS } from '../../scripts/setup/hosts/places.mjs';
import { scratchFolder, succeed } from './support/processes.mjs';

const TAGS = ['the-black', 'whitney-box', 'creepy-crossword'];

/** A repository of the files as they are now, committed or not. */
async function snapshotRepository() {
  const cwd = scratchFolder();
  const listed = await succeed('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: ROOT,
  });
  for (const file of listed.split('\0').filter((file) => file && existsSync(join(ROOT, file))))
    cpSync(join(ROOT, file), join(cwd, file));
  const git = ['-c', 'user.name=test', '-c', 'user.email=test@localhost', '-c', 'commit.gpgsign=false'];
  for (const step of [['init'], ['add', '.'], ['commit', '--no-verify', '--message', 'Snapshot']])
    await succeed('git', [...git, ...step], { cwd });
  return cwd;
}

describe('The package', () => {
  it('passes publint', () => succeed(join(TOOLS, 'publint'), ['run', TARBALL, '--strict']));

  it('passes are-the-types-wrong, as ES modules', () =>
    succeed(join(TOOLS, 'attw'), [TARBALL, '--profile', 'esm-only', '--no-definitely-typed']));

  it('holds every page and picture that its README links to', async () => {
    const packed = (await succeed('tar', ['-tzf', TARBALL])).split('\n');
    const readme = readFileSync(join(ROOT, 'README.md'), 'utf8');
    const linked = [...readme.matchAll(/docs\/[\w-]+\.\w+/g)].map(([path]) => `package/${path}`);
    assert.notEqual(linked.length, 0);
    assert.deepEqual(
      linked.filter((path) => !packed.includes(path)),
      [],
    );
  });

  it('puts in a bundle only the games that the app imports', () => {
    const gamesIn = (contents) => {
      const options = { stdin: { contents, resolveDir: APPS }, external: ['react', 'three'], format: 'esm' };
      const [{ text }] = buildSync({ ...options, bundle: true, write: false }).outputFiles;
      return TAGS.filter((tag) => text.includes(`dist/lib/${tag}/element.js`));
    };
    assert.deepEqual(gamesIn("import 'parlour-games'"), TAGS);
    assert.deepEqual(gamesIn("import 'parlour-games/whitney-box'"), ['whitney-box']);
    assert.deepEqual(gamesIn("export { TheBlack } from 'parlour-games/react'"), ['the-black']);
  });

  // Outside the project, where no package that we forgot to depend on can be found in a folder above.
  it('installs from a git URL, without React, and then imports and type-checks', async () => {
    const address = `git+${pathToFileURL(await snapshotRepository())}`;
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'package.json'), '{ "type": "module" }');
    await succeed('npm', ['install', address, '--prefer-offline', '--no-audit', '--no-fund'], { cwd });
    assert.equal(existsSync(join(cwd, 'node_modules', 'react')), false);
    assert.match(
      readFileSync(join(cwd, 'node_modules/parlour-games/dist/parlour-games.min.js'), 'utf8'),
      /the-black/,
    );

    writeFileSync(
      join(cwd, 'use.ts'),
      `import { TheBlack } from 'parlour-games';
      import { readPuzzle } from 'parlour-games/puzzles';
      const { entries } = await readPuzzle('cat: Purrer\\ncow: Mooer');
      console.log(TheBlack.name, entries.length);`,
    );
    await succeed(
      join(TOOLS, 'tsc'),
      ['use.ts', '--strict', '--module', 'nodenext', '--skipDefaultLibCheck'],
      { cwd },
    );
    assert.equal(await succeed('node', ['use.js'], { cwd }), 'TheBlack 2\n');
  });
});
